"""What is worked out once from a layout's pieces. `TableMap` holds all of it."""
