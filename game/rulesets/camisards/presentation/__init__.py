"""The Camisards war on the screen, in the log and on paper."""
