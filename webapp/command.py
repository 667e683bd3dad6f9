"""The `sixscore` command."""

import gc
import logging
import socket
from dataclasses import replace
from pathlib import Path

import click
import segno
from sqlalchemy import select
from sqlalchemy.exc import ArgumentError
from waitress.server import create_server

from webapp import create_app
from webapp.settings import Settings
from webapp.tables.database import OUTAGES, Database
from webapp.tables.keys import hashed, key_path, new_key
from webapp.tables.limits import LARGEST_IMPORT
from webapp.tables.log import append
from webapp.tables.models import Entry, Table

EVERY_ADDRESS = ("0.0.0.0", "::")

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where tables are kept. [default: your data folder]",
)
public_url_option = click.option(
    "--public-url", help="The address that players reach, for links and QR codes."
)


def _settings(data: Path | None, public_url: str | None) -> Settings:
    outer = click.get_current_context().find_root().params
    try:
        return Settings.from_environment(data or outer["data"], public_url or outer["public_url"])
    except ValueError as error:
        raise click.ClickException(str(error)) from None


@click.group(invoke_without_command=True)
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="Use 0.0.0.0 to let phones on your network in."
)
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@data_option
@public_url_option
@click.pass_context
def sixscore(context: click.Context, host: str, port: int, data: Path | None, public_url: str | None) -> None:
    """Serve Sixscore."""
    if context.invoked_subcommand:
        return
    settings = _settings(data, public_url)
    listener = _listen(host, port)
    port = listener.getsockname()[1]
    reachable = network_address() if host in EVERY_ADDRESS else host
    address = f"http://{f'[{reachable}]' if ':' in reachable else reachable}:{port}"
    if host in EVERY_ADDRESS and not settings.public_url:
        settings = replace(settings, public_url=address)
    try:
        app = create_app(settings)
    except (ArgumentError, ImportError) as error:
        raise click.ClickException(
            f"SIXSCORE_DATABASE_URL cannot be used: {error}. PostgreSQL needs the postgres extra."
        ) from None

    click.echo(f"Sixscore is at {settings.public_url or address}/")
    if host in EVERY_ADDRESS:
        click.echo("Phones on this network can scan this:")
        segno.make_qr(f"{settings.public_url}/").terminal(compact=True, border=2)
    click.echo(f"Listening on {host}, port {port}. Press Ctrl+C to stop.")
    gc.freeze()  # what is loaded by now stays, so collections need not pause to look at it
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is no news
    create_server(
        app,
        sockets=[listener],
        connection_limit=1000,  # every open table page keeps one
        asyncore_use_poll=True,
        max_request_body_size=2 * LARGEST_IMPORT,
        clear_untrusted_proxy_headers=not settings.proxies,
    ).run()


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise click.ClickException(
            f"Cannot listen on {host}, port {port}: {cause}. Try another --port."
        ) from None


def network_address() -> str:
    """This machine's address on its network."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # This sends nothing: it only asks the system which address it would send from.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return "127.0.0.1"
        return str(probe.getsockname()[0])


@sixscore.command("gm-link")
@click.argument("table_id", required=False)
@data_option
@public_url_option
@click.pass_context
def gm_link(context: click.Context, table_id: str | None, data: Path | None, public_url: str | None) -> None:
    """Issue a new GM link for a table. With no TABLE_ID, list the tables."""
    settings = _settings(data, public_url)
    database = Database(settings)
    try:
        with database.session() as session:
            if not table_id:
                if not (tables := session.scalars(select(Table).order_by(Table.started)).all()):
                    raise click.ClickException("There are no tables here. Give the server’s own --data.")
                for table in tables:
                    players = ", ".join(seat.player for seat in table.seated) or "no seats"
                    click.echo(f"{table.id}  {table.started:%Y-%m-%d}  {table.name} ({players})")
                return
            if not (found := session.get(Table, table_id.strip().lower(), with_for_update=True)):
                raise click.ClickException(f"There is no table {table_id}. Leave the id out to list them.")
            key = new_key()
            found.gm_hash = hashed(key)
            session.flush()
            append(session, Entry(table_id=found.id, who="The server’s host", text="Issued a new GM link."))
            session.commit()
    except OUTAGES as error:
        raise click.ClickException(f"The database cannot be reached: {str(error).splitlines()[0]}") from None
    finally:
        database.engine.dispose()
    origin = settings.public_url or f"http://127.0.0.1:{context.find_root().params['port']}"
    click.echo(origin + key_path(found, "gm", key))
    advice = "" if settings.public_url else " If the server has another address, put that in its place."
    click.echo(f"The old GM link no longer works.{advice}", err=True)
