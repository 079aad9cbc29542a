"""The part of the scenario format that every rule set shares."""
