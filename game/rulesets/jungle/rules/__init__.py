"""The jungle's commands, events and rolls."""
