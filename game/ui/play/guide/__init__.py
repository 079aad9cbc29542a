"""Teaching: the guided first game, and one-time hints. What is taught is data, in `assets/guide`."""
