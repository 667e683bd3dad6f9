"""The methods that the odds page compares, and the size of the party."""

from collections.abc import Mapping
from typing import NamedTuple

from wtforms import StringField

from rules import Rules
from rules.house import read_rules
from rules.keys import RULE_KEYS, Reader
from rules.options import Named
from rules.reading import read_number
from webapp.builder.house_form import HouseRulesForm

METHOD_KEYS = ("dice", "count", "min_total")
MOST_METHODS = 4
LARGEST_PARTY = 20
USUAL_PARTY = 5


class Method(NamedTuple):
    fields: list[StringField]
    rules: Rules | None  # none when its row is blank or cannot be read


def _suffix(number: int) -> str:
    return f"_{number}" if number > 1 else ""


def read_method(asked: Mapping[str, str], number: int) -> Method:
    own = {key: asked.get(key + _suffix(number), "") for key in METHOD_KEYS}
    reader = Reader({key: asked[key] for key in RULE_KEYS if key in asked} | own)
    rules = read_rules(reader)
    given = number == 1 or any(text.strip() for text in own.values())
    form = HouseRulesForm(data=own | {"dice": own["dice"] or (str(rules.dice) if given else "")})
    fields = [form.dice, form.count, form.min_total]
    for key, field in zip(METHOD_KEYS, fields, strict=True):
        field.name, field.description = key + _suffix(number), ""
        field.errors = [reader.unread[key].message] if key in reader.unread else []
    return Method(fields, rules if given and not any(field.errors for field in fields) else None)


def read_methods(asked: Mapping[str, str], rules: Rules) -> list[Method]:
    if not any(key.startswith("dice_") for key in asked):
        # Until the GM chooses, compare with the game's other dice.
        usual = rules.game.generation.labels("dice") or ("4d6kh3", "3d6")
        plain = rules.count == 6 and not rules.min_total
        others = [dice for dice in usual if dice != str(rules.dice) or not plain]
        asked = {**asked, **{f"dice_{number}": dice for number, dice in enumerate(others[:2], 2)}}
    return [read_method(asked, number) for number in range(1, MOST_METHODS + 1)]


def low_set_options(rules: Rules) -> list[Named]:
    """The game's reroll of low sets, on and off. None if it has no such rule."""
    rerolls = rules.game.generation.named.get("reroll_low", ())
    return [*rerolls, Named("off", "Keep low sets")] if rerolls else []


def read_party(asked: Mapping[str, str]) -> tuple[int, str]:
    reader = Reader(asked)
    party = reader.take("party", lambda text: read_number(text, 2, LARGEST_PARTY), USUAL_PARTY)
    return party, reader.unread["party"].message if reader.unread else ""
