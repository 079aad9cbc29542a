"""What all rule sets share: state, commands, events, dice, odds and the engine. It names no rule set."""
