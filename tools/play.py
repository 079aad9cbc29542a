"""Runs `bandolero [ARGS]`, making a local environment on first use."""

import signal
import subprocess
import sys

from environment import prepare

if __name__ == "__main__":
    game = subprocess.Popen([prepare(), "-P", "-m", "game", *sys.argv[1:]])
    # Ctrl-C reaches the game too, and it is the game's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: game.terminate())
    sys.exit(game.wait())
