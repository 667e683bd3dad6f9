"""What a link or a button asks to be done, as it was typed. Only an action's `read` looks inside."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from rules.model.effects import WITHOUT_AMOUNT
from rules.text.parsing import read_number, tidy

_SINGLE_KEYS = ("do", "for", "by", "called", "was", "lasts", "edge")
_ROW_KEYS = ("target", "operation", "amount", "type", "when")
ACTION_KEYS = (*_SINGLE_KEYS, *_ROW_KEYS)


class Asked(NamedTuple):
    """A link's `do`, `for`, `by`, `called` and so on."""

    verb: str
    for_: str = ""
    by: str = ""
    called: str = ""
    was: str = ""
    lasts: str = ""
    edge: str = ""
    changes: tuple[str, ...] = ()  # the rows of an effect, as a link writes them

    def number(self) -> int | None:
        """`by` as a number from 1 up, if it is given. Raises `Unreadable`."""
        return read_number(self.by, 1) if self.by else None

    @classmethod
    def among(cls, pairs: Iterable[tuple[str, str]]) -> "Asked | None":
        """What a link's keys ask for, if they have a `do`."""
        given: dict[str, list[str]] = {key: [] for key in ACTION_KEYS}
        for key, value in pairs:
            if key in given:
                given[key].append(value)
        do, for_, by, called, was, lasts, edge = (",".join(filter(str.strip, given[k])) for k in _SINGLE_KEYS)
        verb = "-".join(",".join(dict.fromkeys(tidy(do).split(","))).replace("_", " ").split())
        rows = zip_longest(*(given[key] for key in _ROW_KEYS), fillvalue="")
        changes = tuple(_written(*row) for row in rows if row[0].strip() or row[2].strip())
        return cls(verb, for_, by, called, was, lasts, edge, changes) if verb else None


def _written(target: str, operation: str, amount: str, kind: str, when: str) -> str:
    """One row of the form for an effect. A phone's number pad has no minus, so a menu gives the sign."""
    if operation == "-":
        amount = tidy(amount).removeprefix("-")
    elif operation in (each.value for each in WITHOUT_AMOUNT):
        amount = ""
    return f"{target}:{operation}{amount}:{kind}:{when}"
