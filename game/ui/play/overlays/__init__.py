"""What is drawn over the table while a person gives orders."""
