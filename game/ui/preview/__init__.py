"""The Preview screen: a scenario playtested while he watches."""
