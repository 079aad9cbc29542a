"""The commands, events and rolls of the Camisards war."""
