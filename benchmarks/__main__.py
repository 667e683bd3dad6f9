"""Measures what docs/speed.md reports. Name some of `ALL` to run only those."""

import sys

from benchmarks import builder, pages, tables

ALL = {
    "pages": pages.measure,
    "updates": builder.updates,
    "memory": builder.memory,
    "odds": builder.odds,
    "evening": tables.evening,
    "stored": tables.stored,
    "log": tables.long_log,
}

for name in sys.argv[1:] or ALL:
    for what, figure in ALL[name]():
        print(f"{what:<58} {figure}", flush=True)
