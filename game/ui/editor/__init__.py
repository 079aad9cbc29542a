"""The scenario editor. It works on a file's plain data, and learns what may go where from the models."""
