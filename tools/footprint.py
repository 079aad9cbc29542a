"""The most memory that this process has held."""

import sys


def peak_memory() -> str:
    if sys.platform == "win32":
        return "not measured on Windows"
    import resource

    per_megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / per_megabyte:.0f} MB"
