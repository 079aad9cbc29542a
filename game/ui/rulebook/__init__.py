"""The rules inside the game: the pages of `docs/rules`, typeset in the window."""
