"""Starting the app on a database that a release left behind."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from secrets import token_hex

from alembic import command
from alembic.config import Config
from sqlalchemy import JSON, MetaData, text

from tests.webapp.tables.people import Hands
from webapp import create_app
from webapp.settings import Settings
from webapp.tables.storage.database import Database
from webapp.tables.storage.soundness import MIGRATIONS

SAMPLES = Path(__file__).parents[2] / "samples"


@contextmanager
def app_on_sample(revision, postgres, data):
    with closing(sqlite3.connect(data / "tables.sqlite")) as database:
        database.executescript((SAMPLES / f"database-{revision}.sql").read_text(encoding="utf-8"))
    app = create_app(Settings(data, copy_to(postgres, data, revision) if postgres else ""))
    try:
        yield app
    finally:
        app.extensions["database"].engine.dispose()


def copy_to(postgres, data, revision):
    """The sample's rows in a new PostgreSQL database of its revision. Gives its URL."""
    name = f"sample_{token_hex(6)}"
    url = f"{postgres.url.rpartition('/')[0]}/{name}"
    with closing(Database(data, postgres.url)) as server, server.engine.connect() as connection:
        connection.execution_options(isolation_level="AUTOCOMMIT").execute(text(f"CREATE DATABASE {name}"))
    with (
        closing(Database(data)) as sample,
        closing(Database(data, url)) as copy,
        sample.engine.connect() as source,
        copy.engine.begin() as target,
    ):
        config = Config(attributes={"connection": target})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, revision)
        (schema := MetaData()).reflect(source, only=lambda table, _: table != "alembic_version")
        for table in schema.sorted_tables:
            for column in table.columns:
                if isinstance(column.type, JSON):
                    column.type.none_as_null = True
            target.execute(table.insert(), source.execute(table.select()).mappings().all())
            if table.autoincrement_column is not None:
                target.execute(text(f"SELECT setval('{table.name}_id_seq', max(id)) FROM {table.name}"))
    return url


def seat(gm, number):
    return Hands(gm.device, f"{gm.path}/seats/{number}")
