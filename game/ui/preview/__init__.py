"""The Preview screen, on which bots playtest a scenario while the player watches."""
