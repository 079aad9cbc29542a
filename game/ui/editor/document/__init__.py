"""The scenario being edited, as the plain data of its file. Nothing here draws."""
