"""Where a base can stand and go, and by which path."""
