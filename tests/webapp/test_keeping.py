"""A host never loses tables: stopping, backups, and databases that cannot be used."""

import shutil
import signal
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
from click.testing import CliRunner

from tests.servers import Server
from webapp import create_app
from webapp.command import sixscore
from webapp.settings import Settings

pytestmark = pytest.mark.slow

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals or permissions.")


@contextmanager
def running(data, tables=0):
    app = create_app(Settings(data))
    with closing(app.extensions["database"]):
        client = app.test_client()
        for _ in range(tables):
            assert app.test_client().post("/tables/", data={"from": ""}).status_code == 303
        yield client


def stopped(data, tables):
    with running(data, tables):
        return data / "tables.sqlite"


def sql(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement).fetchall()


def tables_in(file):
    return len(sql(file, "SELECT id FROM tables"))


def run(data, *arguments):
    return CliRunner().invoke(sixscore, [*map(str, arguments), "--data", data], catch_exceptions=False)


def overwrite(file):
    file.write_bytes(b"Dear diary" * 1000)


def cut_short(file):
    file.write_bytes(file.read_bytes()[:9000])


def spoil_a_page(file):
    ((page,),) = sql(file, "SELECT rootpage FROM sqlite_master WHERE name = 'seats'")
    ((size,),) = sql(file, "PRAGMA page_size")
    with file.open("r+b") as raw:
        raw.seek((page - 1) * size)
        raw.write(b"\xff" * size)


def make_newer(file):
    sql(file, "UPDATE alembic_version SET version_num = '9999'")


def make_foreign(file):
    file.unlink()
    sql(file, "CREATE TABLE recipes (name)")


faults = pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (overwrite, "is damaged"),
        (cut_short, "is damaged"),
        (spoil_a_page, "is damaged"),
        (make_newer, "is from a newer Sixscore"),
        (make_foreign, "was not made by Sixscore"),
    ],
)


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_stopped_server_leaves_one_whole_file(tmp_path, name):
    # A server inherits an ignored signal, as when the tests run in the background.
    before = signal.signal(signal.Signals[name], signal.default_int_handler)
    try:
        server = Server(tmp_path)
    finally:
        signal.signal(signal.Signals[name], before)
    with server:
        build_opener(ProxyHandler({}), HTTPCookieProcessor()).open(f"{server.url}/tables/", b"from=").close()
        assert server.stop(signal.Signals[name]) == 0
    assert [file.name for file in tmp_path.glob("tables*")] == ["tables.sqlite"]
    assert tables_in(tmp_path / "tables.sqlite") == 1


@posix
@pytest.mark.parametrize("is_new", [True, False])
def test_the_files_are_private_in_a_folder_that_is_not(tmp_path, is_new):
    tmp_path.chmod(0o755)
    if not is_new:
        stopped(tmp_path, 1).chmod(0o644)
    with running(tmp_path, 1):
        modes = {file.name: file.stat().st_mode & 0o777 for file in tmp_path.iterdir()}
    assert modes == {f"tables.sqlite{ending}": 0o600 for ending in ("", "-wal", "-shm")}


@faults
def test_a_bad_database_turns_off_only_tables_until_it_is_restored(tmp_path, caplog, spoil, cause):
    file = stopped(tmp_path, 1)
    assert run(tmp_path, "backup", tmp_path / "saved").exit_code == 0
    spoil(file)
    spoilt = file.read_bytes()
    with running(tmp_path) as client:
        assert [client.get(path).status_code for path in ("/", "/odds", "/health")] == [200, 200, 503]
        reply = client.post("/tables/", data={"from": ""})
        assert (reply.status_code, cause in reply.text, str(tmp_path) in reply.text) == (503, True, False)
        (line,) = caplog.text.splitlines()
        assert f"{file} {cause}" in line
        for refused in (run(tmp_path, "gm-link"), run(tmp_path, "backup", tmp_path / "later")):
            assert (refused.exit_code, refused.output.count("\n"), cause in refused.output) == (1, 1, True)
        assert file.read_bytes() == spoilt

        assert run(tmp_path, "restore", tmp_path / "saved").exit_code == 0
        assert client.get("/health").status_code == 200
    assert tables_in(file) == 1
    assert [kept.read_bytes() for kept in tmp_path.glob("tables-replaced-*")] == [spoilt]


def test_health_notices_a_database_that_goes_bad_while_it_runs(tmp_path):
    with running(tmp_path, 1) as client:
        assert client.get("/health").status_code == 200
        make_newer(tmp_path / "tables.sqlite")
        assert client.get("/health").json == {"builder": "up", "tables": "down"}
        assert client.post("/tables/", data={"from": ""}).status_code == 503


def test_a_backup_of_a_running_server_restores_and_what_it_replaces_is_kept(tmp_path):
    data, saved = tmp_path / "data", tmp_path / "saved"
    with running(data, 2) as client:
        assert "Saved 2 tables" in run(data, "backup", saved).output
        client.post("/tables/", data={"from": ""})
        assert "exists already" in run(data, "backup", saved).output
        assert "Stop the server" in run(data, "restore", saved).output
    assert sys.platform == "win32" or saved.stat().st_mode & 0o077 == 0
    said = run(data, "restore", saved).output
    (kept,) = data.glob("tables-replaced-*")
    assert ("Restored 2 tables" in said, str(kept) in said) == (True, True)
    assert [tables_in(file) for file in (data / "tables.sqlite", kept, saved)] == [2, 3, 2]
    assert sorted(file.name for file in tmp_path.iterdir()) == ["data", "saved"]


def test_a_folder_copied_from_a_running_server_restores_whole(tmp_path):
    with running(tmp_path / "data", 2):
        shutil.copytree(tmp_path / "data", tmp_path / "copy")
    assert "Restored 2 tables" in run(tmp_path / "new", "restore", tmp_path / "copy/tables.sqlite").output


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [*faults.args[1], (lambda file: file.unlink(), "no file"), (lambda f: f.write_bytes(b""), "is empty")],
)
def test_a_bad_backup_changes_nothing(tmp_path, spoil, cause):
    file, saved = stopped(tmp_path / "data", 1), tmp_path / "saved"
    spoil(shutil.copy(file, saved))
    before = file.read_bytes()
    result = run(file.parent, "restore", saved)
    assert (result.exit_code, result.output.count("\n"), cause in result.output) == (1, 1, True)
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], before)


def test_the_wrong_folder_gives_no_empty_backup(tmp_path):
    result = run(tmp_path / "typo", "backup", tmp_path / "saved")
    assert (result.exit_code, "no database at" in result.output, list(tmp_path.iterdir())) == (1, True, [])


def test_a_backup_from_the_first_release_restores(tmp_path):
    with closing(sqlite3.connect(tmp_path / "saved")) as connection:
        connection.executescript((Path(__file__).parents[1] / "samples/database-0001.sql").read_text("utf-8"))
    assert run(tmp_path / "data", "restore", tmp_path / "saved").exit_code == 0
    assert tables_in(tmp_path / "data/tables.sqlite") == tables_in(tmp_path / "saved") > 0
    assert sql(tmp_path / "saved", "SELECT * FROM alembic_version") == [("0001",)]
