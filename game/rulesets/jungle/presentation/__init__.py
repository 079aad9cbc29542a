"""The jungle rules on the screen, in the log and on paper."""
