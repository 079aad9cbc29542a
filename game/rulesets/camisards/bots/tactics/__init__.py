"""The tactician: it counts what each shot, charge and spot is worth, in men."""
