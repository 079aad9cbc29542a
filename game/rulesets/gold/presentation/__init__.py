"""Gold on the screen, in the log and on paper."""
