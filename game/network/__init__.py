"""Play over a network. One process holds the match, and tells each guest only what his seat knows."""
