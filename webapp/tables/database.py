"""The connection to SQLite or PostgreSQL. While it is down, everything but tables goes on working."""

import logging
import sqlite3
from collections.abc import Mapping
from pathlib import Path
from threading import Lock

from alembic import command
from alembic.config import Config
from flask import Flask, Response, current_app, g
from sqlalchemy import URL, Engine, Executable, create_engine, event, exc, make_url, text
from sqlalchemy.orm import Session

from webapp.errors import error_page
from webapp.settings import Settings

log = logging.getLogger(__name__)

TROUBLE = "The server cannot reach or write to its database just now."


class Unavailable(Exception):
    """The database is down."""


OUTAGES = (Unavailable, exc.OperationalError, exc.InterfaceError, exc.TimeoutError)


class Database:
    def __init__(self, settings: Settings) -> None:
        self.folder = None if settings.database_url else settings.data
        file = URL.create("sqlite", database=str(settings.data / "tables.sqlite"))
        self.engine = _engine(make_url(settings.database_url) if settings.database_url else file)
        self.up = False
        self._trying = Lock()

    def session(self) -> Session:
        self._come_up()
        return Session(self.engine, expire_on_commit=False)

    def scalar(self, query: Executable, values: Mapping[str, object]) -> object:
        """One value, without the cost of a session."""
        self._come_up()
        with self.engine.connect() as connection:
            return connection.scalar(query, values)

    def _come_up(self) -> None:
        if self.up:
            return
        # One thread tries at a time, so a database that hangs cannot hold them all.
        if not self._trying.acquire(timeout=0.25):
            raise Unavailable("another request is trying it")
        try:
            self.migrate()
        except OSError as error:
            raise Unavailable(str(error)) from error
        finally:
            self._trying.release()

    def migrate(self) -> None:
        if self.folder:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with self.engine.begin() as connection:
            # Several processes may start at once. They take turns.
            sqlite = self.engine.dialect.name == "sqlite"
            connection.execute(text("BEGIN IMMEDIATE" if sqlite else "SELECT pg_advisory_xact_lock(6)"))
            config = Config(attributes={"connection": connection})
            config.set_main_option(
                "script_location", str(Path(__file__).parent / "migrations").replace("%", "%%")
            )
            command.upgrade(config, "head")
        self.up = True


def _engine(url: URL) -> Engine:
    if url.get_backend_name() != "sqlite":
        options = {"connect_timeout": 3, "tcp_user_timeout": 5000}
        url = url.set(drivername="postgresql+psycopg")
        return create_engine(url, hide_parameters=True, pool_pre_ping=True, connect_args=options)
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 8})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # WAL lets polls read during a write, and FULL puts each commit on disk before we say it is saved.
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def current_database() -> Database:
    database: Database = current_app.extensions["database"]
    return database


def db() -> Session:
    """The request's session. What is not committed by its end is rolled back."""
    if "db" not in g:
        g.db = current_database().session()
    session: Session = g.db
    return session


def set_up(app: Flask, settings: Settings) -> None:
    database = app.extensions["database"] = Database(settings)
    try:
        database.migrate()
    except (*OUTAGES, OSError) as error:
        log.warning("Tables are off until the database can be reached: %s", _cause(error))

    @app.teardown_appcontext
    def close(_: BaseException | None) -> None:
        if session := g.pop("db", None):
            session.close()

    def out_of_reach(error: Exception) -> Response:
        if database.up:
            log.error("The database failed: %s", _cause(error))
        database.up = False
        return error_page(503, f"{TROUBLE} What was saved is safe.")

    for outage in OUTAGES:
        app.register_error_handler(outage, out_of_reach)

    @app.get("/health")
    def health() -> tuple[dict[str, str], int]:
        try:
            db().execute(text("SELECT 1 FROM tables LIMIT 1"))
        except OUTAGES:
            return {"builder": "up", "tables": "down"}, 503
        return {"builder": "up", "tables": "up"}, 200


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0]
