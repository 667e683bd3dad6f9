"""Limits that are well above real use. docs/tables.md states them."""

from werkzeug.exceptions import Conflict

MOST_SEATS = 100  # ever joined, at one table
LONGEST_NAME = 60  # of a player or a table
MOST_REROLLS = 20
MOST_SETS = 2_000
MOST_ENTRIES = 20_000
LARGEST_IMPORT = 8_000_000
NEW_TABLES_AN_HOUR = 300  # from one address


class Full(Conflict):
    """A table is at a limit. The whole request is rolled back, so no change goes unrecorded."""
