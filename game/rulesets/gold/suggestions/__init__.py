"""Works out good orders from a seat's view. Players and bots share these."""
