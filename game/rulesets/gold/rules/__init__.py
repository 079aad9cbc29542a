"""Gold's commands, events and rolls."""
