"""Pictures of terrain, figures and effects, drawn by code. Nothing here needs a display."""
