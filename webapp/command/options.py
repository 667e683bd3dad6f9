"""The options that the commands share, and the settings and database that they name."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click
from sqlalchemy.exc import ArgumentError

from webapp.settings import USUAL_DATA, Settings
from webapp.tables.storage.database import OUTAGES, Database

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help=f"Where tables are kept. [default: {USUAL_DATA}]",
)
public_url_option = click.option(
    "--public-url", help="The address that players reach, for links and QR codes."
)


def read_settings(data: Path | None, public_url: str | None = None) -> Settings:
    """The settings from a command's own options, those before its name, and the environment."""
    outer = click.get_current_context().find_root().params
    try:
        return Settings.from_environment(data or outer["data"], public_url or outer["public_url"])
    except ValueError as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def database_of(settings: Settings) -> Iterator[Database]:
    """The database, closed afterwards. Trouble with it ends the command with one line."""
    try:
        database = Database(settings.data, settings.database_url)
    except (ArgumentError, ImportError, ValueError) as error:
        raise click.ClickException(
            f"SIXSCORE_DATABASE_URL cannot be used: {error}. PostgreSQL needs the postgres extra."
        ) from None
    with closing(database):
        try:
            yield database
        except OUTAGES as error:
            raise click.ClickException(database.describe(error)) from None
