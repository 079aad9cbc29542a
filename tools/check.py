"""Runs every check, making a local environment on first use. Arguments go to pytest."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from environment import ROOT, prepare


def main() -> int:
    python = prepare("[dev]")
    # Each worker has a core to itself.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The tests launch many processes, and without bytecode each would compile the source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    pytest = ["-m", "pytest", "-q", "-n", "auto", "--dist", "loadgroup", *sys.argv[1:]]
    checks = {
        "format": ["-m", "ruff", "format", "--check"],
        "ruff": ["-m", "ruff", "check"],
        "mypy": ["-m", "mypy"],
        "import rules": ["-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"],
    }

    def run(arguments: list[str]) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(
            [python, *arguments], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )

    # These fill the core that is idle while the tests compile the geometry.
    with ThreadPoolExecutor(1) as beside:
        results = beside.map(run, checks.values())
        print("== pytest", flush=True)
        failed = ["pytest"] if subprocess.call([python, *pytest], cwd=ROOT) else []
        for name, result in zip(checks, results, strict=True):
            print(f"== {name}", flush=True)
            sys.stdout.buffer.write(result.stdout)
            failed += [name] * bool(result.returncode)
    sys.stdout.flush()
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
