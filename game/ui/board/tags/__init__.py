"""The words on the table, and where they go so that they hide neither a man nor each other."""
