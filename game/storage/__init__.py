"""Files: scenarios, saves and the folders that hold them."""
