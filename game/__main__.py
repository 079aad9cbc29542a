"""Lets `python -m game` run the `bandolero` command."""

from game.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
