"""The table in the window: camera, scenery, figures, marks and animation."""
