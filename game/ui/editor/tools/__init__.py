"""The editor's tools, which turn clicks and drags on the table into changes."""
