"""Whether a database is one that this release can use."""

import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

from alembic.script import ScriptDirectory

MIGRATIONS = Path(__file__).parent / "migrations"


class Unusable(Exception):
    """The database cannot be used until the host fixes it. Retrying will not help."""

    fault: str
    remedy: str

    def __str__(self) -> str:
        return self.fault + "".join(f" ({detail})" for detail in self.args)


class Damaged(Unusable):
    fault = "is damaged"
    remedy = "Restore a backup."


class Foreign(Unusable):
    fault = "was not made by Sixscore"
    remedy = "Move it away, or restore a backup."


class Newer(Unusable):
    fault = "is from a newer Sixscore"
    remedy = "Upgrade Sixscore."


@cache
def _known_revisions() -> frozenset[str]:
    return frozenset(script.revision for script in ScriptDirectory(str(MIGRATIONS)).walk_revisions())


def check_revision(revision: str | None) -> None:
    """Raise `Newer` for a revision that none of our migrations makes."""
    if revision and revision not in _known_revisions():
        raise Newer(f"revision {revision}")


def is_damage(error: BaseException) -> bool:
    """Whether a driver's error says that what is stored is corrupt."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the higher bits only add detail
    in_postgres = getattr(error, "sqlstate", "") in ("XX001", "XX002")  # corrupt data, or a corrupt index
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or in_postgres


def check_file(file: Path, every_page: bool = True) -> str | None:
    """Give the revision of a SQLite file, or None if it holds nothing yet. Raise `Unusable` for a bad one."""
    try:
        # rw never creates a missing file. A read-only connection would leave side files behind.
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=rw", uri=True)) as connection:
            names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            if not names:
                return None
            if not {"alembic_version", "tables"} <= names:
                raise Foreign
            (revision,) = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()
            if not revision:
                raise Damaged("it has no revision")
            check_revision(revision)
            if every_page and connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise Damaged("it fails the integrity check")
            return str(revision)
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            raise Damaged(str(error)) from error
        raise
