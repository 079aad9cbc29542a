"""What every screen is built from: widgets, text, keys, sound and the theme."""
