"""The files of a SQLite database. They hold invite keys, so they are their owner's alone."""

import logging
from contextlib import suppress
from pathlib import Path

log = logging.getLogger(__name__)

# SQLite keeps recent changes in files beside the database, named after it.
SIDE_FILES = ("-wal", "-shm", "-journal")


def beside(file: Path, ending: str) -> Path:
    """The path of a file's name with more on its end."""
    return file.with_name(file.name + ending)


def make_private(file: Path) -> None:
    """Create a database's file if it is missing, and close it and its side files to other users.

    Side files that SQLite makes later take the database's permissions.
    """
    # Never open one that exists: closing it would drop every lock that this process has on it.
    with suppress(FileExistsError):
        file.touch(0o600, exist_ok=False)
    for path in (beside(file, ending) for ending in ("", *SIDE_FILES)):
        try:
            path.chmod(path.stat().st_mode & 0o700)
        except FileNotFoundError:
            continue
        except PermissionError:
            log.warning("%s could not be made private: it is another user's, or has no permissions.", path)
