"""The scenario editor. It changes a file's plain data, and asks the scenario's models what may go where."""
