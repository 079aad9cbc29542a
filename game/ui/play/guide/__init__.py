"""Teaching: each rule set's guided game, and one-time hints. What is taught is data, in `assets/guide`."""
