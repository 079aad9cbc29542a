"""The table that every rule set plays on: terrain, sight, paths and scatter, in centimetres."""
