"""The methods that the odds page compares, and the size of the party."""

from collections.abc import Mapping
from typing import NamedTuple

from rules import Rules
from rules.links.keys import RULE_KEYS
from rules.links.query import Reader
from rules.links.reading import read_rules
from rules.model.schema import Named
from rules.text.parsing import read_number
from webapp.editor.fields import Entry

METHOD_KEYS = ("dice", "count", "min_total", "max_total")
OF_THE_FIRST = ("high_scores", "high_from", "low_scores", "low_to", "pool")  # first method only
MOST_METHODS = 4
LARGEST_PARTY = 20
USUAL_PARTY = 5


class Compared(NamedTuple):
    """One row of the form: a way of rolling."""

    entries: list[Entry]
    rules: Rules | None  # none when its row is blank, or cannot be read or covered


def _suffix(number: int) -> str:
    return f"_{number}" if number > 1 else ""


def read_method(asked: Mapping[str, str], number: int) -> Compared:
    """The row with this number, from 1."""
    own = {key: asked.get(key + _suffix(number), "") for key in METHOD_KEYS}
    shared = (key for key in RULE_KEYS if key in asked and key not in OF_THE_FIRST)
    own |= {key: asked.get(key, "") for key in OF_THE_FIRST if number == 1}
    reader = Reader({key: asked[key] for key in shared} | own)
    rules = read_rules(reader)
    given = number == 1 or any(text.strip() for text in own.values())
    own["dice"] = own["dice"] or (str(rules.dice) if given else "")
    own |= {key: own[key] or str(getattr(rules, key)) for key in ("high_from", "low_to") if key in own}
    messages = {key: unread.message for key, unread in reader.unread.items() if key in own}
    entries = [Entry(key, rules.game, own[key], messages.get(key, ""), suffix=_suffix(number)) for key in own]
    return Compared(entries, rules if given and not messages and not rules.pool else None)


def read_methods(asked: Mapping[str, str], rules: Rules) -> list[Compared]:
    """Every row, blank ones too."""
    if not any(key.startswith("dice_") for key in asked):
        # Until the GM chooses, compare with the game's other dice.
        usual = rules.game.labels("dice") or ("4d6kh3", "3d6")
        plain = rules.count == 6 and not any(
            (rules.min_total, rules.max_total, rules.high_scores, rules.low_scores, rules.pool)
        )
        others = [dice for dice in usual if dice != str(rules.dice) or not plain]
        asked = {**asked, **{f"dice_{number}": dice for number, dice in enumerate(others[:2], 2)}}
    return [read_method(asked, number) for number in range(1, MOST_METHODS + 1)]


def low_set_options(rules: Rules) -> list[Named]:
    """The game's reroll of low sets, on and off. None if it has no such rule."""
    rerolls = rules.game.named("reroll_low")
    return [*rerolls, Named("off", "Keep low sets")] if rerolls else []


def read_party(asked: Mapping[str, str]) -> tuple[int, str]:
    """The size of the party, and what is wrong with the one asked for."""
    reader = Reader(asked)
    party = reader.take("party", lambda text: read_number(text, 2, LARGEST_PARTY), USUAL_PARTY)
    return party, reader.unread["party"].message if reader.unread else ""
