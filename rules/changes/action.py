"""What a link or a button asks to be done, and the names of its verbs."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from rules.text.parsing import read_number, tidy

_SINGLE_KEYS = ("do", "for", "by", "called", "was", "lasts", "edge")
_ROW_KEYS = ("target", "operation", "amount", "type")
ACTION_KEYS = (*_SINGLE_KEYS, *_ROW_KEYS)
ADVISING = ("spend-rest", "suggest")
GENERATING = ("roll", "keep-set", "roll-percentile", "roll-hit-dice", *ADVISING)
EFFECT_VERBS = ("add-effect", "save-effect", "put-on", "remove-effect", "switch-on", "switch-off")
HARM_VERBS = ("hurt", "mend", "temp-hp", "drop-temp-hp", "stabilize", "revive")
DEATH_SAVE_VERBS = ("roll-death-save", "pass-death-save", "fail-death-save")
ROLL_CHECK = "roll-check"
DURATIONS = {
    "lasting": "Lasting",
    "temporary": "Temporary",
    "scene": "This scene",
    "rest": "Until rest",
}


class Action(NamedTuple):
    """A link's `do`, `for`, `by`, `called` and so on, as typed."""

    verb: str
    attributes: str = ""  # or, for damage and healing, a track
    by: str = ""
    called: str = ""
    # For an effect: its name until now, how long it lasts, and its changes as a link writes them.
    was: str = ""
    lasts: str = ""
    changes: tuple[str, ...] = ()
    edge: str = ""  # for a roll

    @property
    def amount(self) -> int | None:
        """`by` as a number from 1 up, if it is given. Raises `Unreadable`."""
        return read_number(self.by, 1) if self.by else None

    @property
    def rolls_a_die(self) -> bool:
        """Whether it is a step of play that a die decides."""
        return self.verb == "roll-death-save" or (self.verb == "spend-hit-die" and not self.by)

    @classmethod
    def among(cls, pairs: Iterable[tuple[str, str]]) -> "Action | None":
        """The action that a link's keys ask for, if any."""
        given: dict[str, list[str]] = {key: [] for key in ACTION_KEYS}
        for key, value in pairs:
            if key in given:
                given[key].append(value)
        verb, *details = (",".join(filter(str.strip, given[key])) for key in _SINGLE_KEYS)
        verb = "-".join(",".join(dict.fromkeys(tidy(verb).split(","))).replace("_", " ").split())
        rows = zip_longest(*(given[key] for key in _ROW_KEYS), fillvalue="")
        changes = tuple(_written(*row) for row in rows if row[0].strip() or row[2].strip())
        attributes, by, called, was, lasts, edge = details
        return cls(verb, attributes, by, called, was, lasts, changes, edge) if verb else None


def _written(target: str, operation: str, amount: str, kind: str) -> str:
    """One row of the form for an effect. A phone's number pad has no minus, so a menu gives the sign."""
    if operation == "-":
        amount = tidy(amount).removeprefix("-")
    return f"{target}:{operation}{amount}:{kind}"
