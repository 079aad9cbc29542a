"""Plain loops over arrays, which numba compiles: the inner work of paths, ground and sight in bulk.

Only the rest of `game.table` calls these. They use no trigonometry and no `fastmath`, so that every
platform rounds alike.
"""
