"""Names a folder for the tests' files: one in memory, if it has room and lets programs run."""

import os
import tempfile
from pathlib import Path

_IN_MEMORY = Path("/dev/shm")
_BYTES_NEEDED = 4 * 2**30


def scratch(folder: Path = _IN_MEMORY, needed: int = _BYTES_NEEDED) -> str:
    if hasattr(os, "ST_NOEXEC") and os.access(folder, os.W_OK):
        system = os.statvfs(folder)
        if system.f_bavail * system.f_frsize >= needed and not system.f_flag & os.ST_NOEXEC:
            return str(folder)
    return tempfile.gettempdir()


if __name__ == "__main__":
    print(scratch())
