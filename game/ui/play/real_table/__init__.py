"""The parts of the window for a game on a real table: dice, checklist, game master and second screen."""
