"""Runs every check, making a local environment on first use. Arguments go to pytest."""

import os
import subprocess
import sys

from environment import ROOT, prepare


def main() -> int:
    python = prepare("[dev]")
    # Each worker has a core to itself.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    checks = {
        "format": ["-m", "ruff", "format", "--check"],
        "ruff": ["-m", "ruff", "check"],
        "mypy": ["-m", "mypy"],
        "import rules": ["-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"],
        "pytest": ["-m", "pytest", "-q", "-n", "auto", "--dist", "loadgroup", *sys.argv[1:]],
    }
    failed = []
    for name, arguments in checks.items():
        print(f"== {name}", flush=True)
        if subprocess.call([python, *arguments], cwd=ROOT):
            failed.append(name)
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
