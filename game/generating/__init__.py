"""What the rule sets share in making a new scenario from a seed: laying out a table, and wording it."""
