"""The editor's panels round the table."""
