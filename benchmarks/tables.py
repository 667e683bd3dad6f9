"""Tables under load, and among many."""

import asyncio
import sqlite3
from collections import defaultdict
from contextlib import closing
from random import Random
from secrets import token_hex
from statistics import median, quantiles
from time import perf_counter
from urllib.parse import urlencode

from benchmarks.client import Browser, megabytes, serving
from rules import read_link

TABLES, PLAYERS = 100, 5
POLL, SECONDS = 2, 40
EDIT_EVERY = 50  # seconds, for each player: ten edits a second in all


class Gm(Browser):
    async def start(self):
        await self.ask("/tables/", {"from": "level=5"}, script=False)
        self.path = self.find(r"Location: (\S+)")
        await self.ask(self.path, script=False)
        self.invite = self.find(r'id="invite" readonly value="http://[^/]+([^"]+)')
        self.heard()
        return self

    def heard(self):
        self.address = self.find(r'id="party" hx-get="([^"]+)')

    async def poll(self):
        if (status := await self.ask(self.address)) == 200:
            self.heard()
        return {200: "party", 204: "empty poll"}.get(status, "error")


class Player(Browser):
    boosts = 0

    async def join(self, gm):
        await self.ask(gm.invite, {"player": "Mira", "ticket": token_hex(18)}, script=False)
        self.path = self.find(r"Location: (\S+)")
        await self.ask(f"{self.path}update/builder", {"edits": "class=soldier&species=dwarf&do=spend-rest"})
        self.heard()
        return self

    def heard(self):
        self.state = {key: self.find(f'data-{key}="([^"]*)') for key in ("stamp", "version")}
        self.state["from"] = self.find('name="from" value="([^"]*)')

    async def poll(self):
        if (status := await self.ask(f"{self.path}update/builder?{urlencode(self.state)}")) == 200:
            self.heard()
        return {200: "seat", 204: "empty poll"}.get(status, "error")

    async def edit(self):
        form = {**self.state, "edits": "do=boost&for=str&by=1", "op": token_hex(9)}
        if await self.ask(f"{self.path}update/builder", form) != 200:
            return "error"
        self.boosts += 1
        self.heard()
        return "edit"


async def seat_a_table(server):
    gm = await Gm(server).start()
    return [gm, *[await Player(server).join(gm) for _ in range(PLAYERS)]]


async def play(browser, source, times, edit_every=EDIT_EVERY, seconds=SECONDS):
    start, due = perf_counter(), source.uniform(0, POLL)
    while due < seconds:
        await asyncio.sleep(start + due - perf_counter())
        edits = isinstance(browser, Player) and source.random() < POLL / edit_every
        times[await (browser.edit() if edits else browser.poll())].append(browser.seconds)
        due += POLL


async def _evening(server):
    source, idle, busy = Random(6), defaultdict(list), defaultdict(list)
    everyone = await seat_a_table(server)
    await asyncio.gather(*(play(browser, source, idle, edit_every=10, seconds=30) for browser in everyone))
    for _ in range(TABLES - 1):
        everyone += await seat_a_table(server)
    for browser in everyone:
        await browser.poll()
    await asyncio.gather(*(play(browser, source, busy) for browser in everyone))

    lost = 0
    for player in (browser for browser in everyone if isinstance(browser, Player)):
        await player.ask(player.path, script=False)
        lost += player.boosts - read_link(player.find('name="from" value="([^"]*)')).boost.get("str", 0)
    errors, usual = len(busy.pop("error", [])), {kind: median(times) for kind, times in idle.items()}
    ratios = [time / usual.get(kind, usual["empty poll"]) for kind, times in busy.items() for time in times]
    rows = [(f"{TABLES} tables of six, {len(ratios):,} requests", f"{errors} errors, {lost} lost writes")]
    rows.append(
        ("  95% are within, against the idle time of their kind", f"{quantiles(ratios, n=20)[-1]:.1f} times")
    )
    for kind, times in busy.items():
        figures = (
            f"idle {usual.get(kind, 0) * 1000:.1f} ms, 95% within {quantiles(times, n=20)[-1] * 1000:.1f} ms"
        )
        rows.append((f"  {kind} ({len(times):,})", figures))
    for browser in everyone:
        browser.close()
    return [*rows, ("  peak memory", f"{megabytes(server, 'VmHWM'):.0f} MB")]


def evening():
    with serving() as server:
        return asyncio.run(_evening(server))


def multiply(server, copies):
    """Store copies of the one table, with its seats and its log."""
    with closing(sqlite3.connect(f"{server.data}/tables.sqlite")) as database, database:
        database.execute("CREATE TEMP TABLE ids (copy)")
        database.executemany("INSERT INTO ids VALUES (lower(hex(randomblob(6))))", [()] * copies)
        for table, key in (("tables", "id"), ("seats", "table_id"), ("log", "table_id")):
            columns = [
                "copy" if row[1] == key else row[1] for row in database.execute(f"PRAGMA table_info({table})")
            ]
            database.execute(
                f"INSERT INTO {table} SELECT {', '.join(columns)} FROM ids, {table} ORDER BY copy"
            )


async def _stored(*servers):
    tables, times = [], defaultdict(list)
    for server, count in zip(servers, (100, 100_000), strict=True):
        tables.append(await seat_a_table(server))
        multiply(server, count - 1)
    for browser in (*tables[0], *tables[1]):
        browser.close()  # they may have been idle for long
    for _ in range(200):
        for which, (gm, player, *_) in enumerate(tables):
            for page, browser, path in (("party", gm, ""), ("record", gm, "record"), ("seat", player, "")):
                assert await browser.ask(browser.path + path, script=False) == 200
                times[page, which].append(browser.seconds)
    for browser in (*tables[0], *tables[1]):
        browser.close()
    ratios = (
        f"{page} {median(times[page, 1]) / median(times[page, 0]):.2f}"
        for page in ("party", "record", "seat")
    )
    return [("Pages with 100,000 tables stored, against 100", ", ".join(ratios))]


def stored():
    with serving() as few, serving() as many:
        return asyncio.run(_stored(few, many))
