"""`sixscore backup` and `sixscore restore`. Each works on a copy, and puts it in place once it is checked."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from sqlalchemy import func, select

from rules.text.wording import counted
from webapp.command.options import data_option, database_of, read_settings
from webapp.settings import Settings
from webapp.tables.storage.database import Database
from webapp.tables.storage.files import SIDE_FILES, beside, make_private
from webapp.tables.storage.models import Table
from webapp.tables.storage.soundness import Unusable, check_file, is_damage

file_argument = click.argument("file", type=click.Path(dir_okay=False, path_type=Path))


@click.command()
@file_argument
@data_option
def backup(file: Path, data: Path | None) -> None:
    """Copy every table to a new FILE. The server can stay up."""
    with database_of(read_settings(data)) as database:
        source = _sqlite_file(database)
        if file.exists():
            raise click.ClickException(f"{file} exists already. Give the backup a new name.")
        if not source.is_file() or not check_file(source):
            raise click.ClickException(f"There is no database at {source}. Give the server’s own --data.")
        with _scratch_file(file) as copy:
            with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(copy)) as saved:
                live.backup(saved)
                saved.execute("PRAGMA journal_mode=DELETE")  # so that reading it makes no side files
                (tables,) = saved.execute("SELECT count(*) FROM tables").fetchone()
            copy.replace(file)
    click.echo(f"Saved {counted(tables, 'table')} to {file}. It holds invite links, so keep it private.")


@click.command()
@file_argument
@data_option
def restore(file: Path, data: Path | None) -> None:
    """Put the tables in FILE in place of those here.

    Those are kept aside. Stop the server first.
    """
    with database_of(read_settings(data)) as database:
        target = _sqlite_file(database)
    if not file.is_file():
        raise click.ClickException(f"There is no file {file}. Nothing was changed.")
    with _scratch_file(target, make_folder=True) as copy:
        # A database that was copied from a running server has its latest changes in a side file.
        for ending in ("", "-wal"):
            if beside(file, ending).exists():
                shutil.copyfile(beside(file, ending), beside(copy, ending))
        tables = _make_ready(copy, file)
        if target.exists():
            _refuse_if_in_use(target)
            if (owner := target.stat().st_uid) != copy.stat().st_uid:
                shutil.chown(copy, owner)  # root is restoring for the server's own user
        kept = _set_aside(target)
        copy.replace(target)
    click.echo(f"Restored {counted(tables, 'table')} to {target}.")
    if kept:
        click.echo(f"What was there is kept as {kept}.")


def _sqlite_file(database: Database) -> Path:
    if not database.file:
        raise click.ClickException("These tables are in PostgreSQL: use pg_dump, as docs/hosting.md shows.")
    return database.file


@contextmanager
def _scratch_file(destination: Path, make_folder: bool = False) -> Iterator[Path]:
    """A private, empty file on the destination's disk, so that moving it there is one step."""
    try:
        if make_folder:
            destination.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=destination.parent) as folder:
            make_private(copy := Path(folder, "tables.sqlite"))
            yield copy
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", None) or error
        raise click.ClickException(f"Cannot write {destination}: {cause}.") from None


def _make_ready(copy: Path, original: Path) -> int:
    """Check and migrate the copy of a backup, and count its tables."""
    try:
        if not check_file(copy):
            raise click.ClickException(f"{original} is empty. Nothing was changed.")
    except Unusable as error:
        raise click.ClickException(f"{original} {error}. Nothing was changed.") from None
    with database_of(Settings(copy.parent)) as database, database.session() as session:
        return session.scalar(select(func.count()).select_from(Table)) or 0


def _refuse_if_in_use(file: Path) -> None:
    """A server has its database open for as long as it can use it, which bars an exclusive lock."""
    try:
        with closing(sqlite3.connect(file, timeout=0.5)) as connection:
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise click.ClickException(f"{file} is in use. Stop the server, then restore.") from None
        if not is_damage(error):
            raise


def _set_aside(file: Path) -> Path | None:
    """Rename a database with its side files, which would corrupt the next one of its name."""
    kept = file.with_stem(f"{file.stem}-replaced-{datetime.now():%Y%m%d-%H%M%S-%f}")
    endings = [ending for ending in ("", *SIDE_FILES) if beside(file, ending).exists()]
    if not endings:
        return None
    for ending in endings:
        beside(file, ending).rename(beside(kept, ending))
    make_private(kept)
    return kept
