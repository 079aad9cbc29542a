"""The `bandolero` command. Each subcommand is a module with a `run`, imported only when it is wanted."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.parser import parse
from game.errors import BadInput
from game.records import reduce_garbage_collection


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command line, and returns its exit status."""
    # Our arrays are small, and a pool of maths threads in each process only slows the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    reduce_garbage_collection()
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a file or a pipe an old code page, which lacks most of the world's letters.
            usual = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if usual else "utf-8", errors="backslashreplace")
    try:
        args = parse(sys.argv[1:] if arguments is None else arguments)
        status: int = import_module(f"game.cli.{args.module}").run(args)
        sys.stdout.flush()
    except BadInput as error:
        print(f"bandolero: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if error.errno != errno.EPIPE and (error.errno, sys.platform) != (errno.EINVAL, "win32"):
            raise
        # The reader, such as `head`, has had enough. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
