"""The shapes that a rule set fills for the screen, the log and paper, and the battle report."""
