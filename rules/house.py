"""The rules keys of a link, read into `Rules` and written back."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NoReturn

from rules.attributes import HIGHEST_BASE
from rules.build import METHODS, Rules, Unread
from rules.dice import read_dice
from rules.game import Game
from rules.games import GAMES
from rules.keys import RULE_KEYS, Reader
from rules.reading import Unreadable, quoted, read_list, read_number, read_option, read_switch, tidy
from rules.sets import Rolling, accepted

DEFAULT_GAME = "fantasy"
ORDERS = {"assign": "Standard", "natural": "Natural"}
HIGHEST_PRICE = 99
MOST_SCORES = 24
MOST_DICE_IN_A_SET = 600
MOST_ADJUSTED = 30
RAREST_SET = 1000  # rules must let one set in this many stand


def read_rules(reader: Reader) -> Rules:
    rules, unread = _read_rules(tuple((key, reader.fields[key]) for key in RULE_KEYS if key in reader.fields))
    reader.unread |= unread
    return rules


@lru_cache(128)
def _read_rules(fields: tuple[tuple[str, str], ...]) -> tuple[Rules, Mapping[str, Unread]]:
    """Cached, since the rules stay the same while a character is built."""
    reader = Reader(dict(fields))
    game = reader.take("game", _read_game, GAMES[DEFAULT_GAME])
    usual = game.generation
    methods = {**METHODS, **usual.labels("method")}
    method = reader.take("method", lambda text: read_option(text, methods), usual.method)
    array = reader.take("array", lambda text: _read_array(game, text), None)
    scope = next(iter(usual.scopes), "")
    if method == "array" and isinstance(array, str) and usual.scopes:
        scope = array
    scope = reader.take("scope", lambda text: _read_scope(game, text), scope)
    rules = Rules(
        game=game,
        method=method,
        budget=reader.take(
            "budget", lambda text: read_number(_by_name(game, "budget", text), 0), usual.budget
        ),
        costs=reader.take("costs", _read_costs, usual.costs),
        array=array or _usual_array(game, scope),
        scope=scope,
        dice=reader.take("dice", lambda text: read_dice(_by_name(game, "dice", text)), usual.dice),
        order=reader.take("order", lambda text: read_option(text, ORDERS), "assign"),
        count=reader.take("count", lambda text: read_number(text, 6, MOST_SCORES), 6),
        min_total=reader.take("min_total", lambda text: read_number(text, 0), 0),
        reroll_low=reader.take(
            "reroll_low", lambda t: _read_own(game, usual.low_set, t), bool(usual.low_set)
        ),
        flexible=reader.take("flexible", lambda text: read_number(text, 0, MOST_ADJUSTED), 0),
        focused=reader.take("focused", lambda text: read_number(text, 0, MOST_ADJUSTED), 0),
        exceptional=reader.take("exceptional", lambda text: _read_own(game, usual.exceptional, text), False),
    )
    return _within_reach(reader, rules), reader.unread


@lru_cache(64)
def rule_values(rules: Rules) -> Mapping[str, str]:
    """Every rules key as text, defaults too."""
    return {
        "game": rules.game.key,
        "method": rules.method,
        "budget": str(rules.budget),
        "costs": ",".join(f"{score}:{cost}" for score, cost in rules.costs.items()),
        "scope": rules.scope,
        "array": rules.array if isinstance(rules.array, str) else ",".join(map(str, rules.array)),
        "dice": str(rules.dice),
        "order": rules.order,
        "count": str(rules.count),
        "min_total": str(rules.min_total or ""),
        "reroll_low": "on" if rules.reroll_low else "off",
        "flexible": str(rules.flexible),
        "focused": str(rules.focused),
        "exceptional": "on" if rules.exceptional else "off",
    }


@lru_cache(64)
def rule_fields(rules: Rules) -> Mapping[str, str]:
    """The rules keys that a link must carry."""
    usual = {**rule_values(read_rules(Reader({"game": rules.game.key}))), "game": DEFAULT_GAME}
    if rules.scope:
        usual["array"] = rules.scope
        if rules.method == "array" and isinstance(rules.array, str):
            usual["scope"] = ""  # stated always, or a higher preset would bring its own scope
    return {key: value for key, value in rule_values(rules).items() if value != usual[key]}


def not_in(game: Game) -> NoReturn:
    raise Unreadable(f"{game.label} does not have this.")


def _read_game(text: str) -> Game:
    nicknamed = (game for game in GAMES.values() if tidy(text) in game.tables.get("also_called", ()))
    return next(nicknamed, None) or GAMES[read_option(text, {key: game.label for key, game in GAMES.items()})]


def _usual_array(game: Game, scope: str) -> str | tuple[int, ...]:
    return scope or next(iter(game.generation.arrays), ())


def _by_name(game: Game, key: str, text: str) -> str:
    """The value behind one of the game's names, such as Strong; any other text as it is."""
    names = {label.lower(): value for value, label in game.generation.labels(key).items()}
    return next((value for name, value in names.items() if tidy(text) in (name, name.split()[0])), text)


def _read_own(game: Game, has_it: object, text: str) -> bool:
    return read_switch(text) and (bool(has_it) or not_in(game))


def _read_scope(game: Game, text: str) -> str:
    return read_option(text, game.generation.labels("scope") or not_in(game))


def _read_array(game: Game, text: str) -> str | tuple[int, ...]:
    if game.generation.arrays and not re.search(r"\d", text):
        return read_option(text, game.generation.labels("array"))
    scores = tuple(read_number(entry, 0, HIGHEST_BASE) for entry in read_list(text.strip("[]() ")) if entry)
    if len(scores) != 6:
        raise Unreadable(f"An array has six scores, and this one has {len(scores)}.")
    return scores


def _read_costs(text: str) -> dict[int, int]:
    costs: dict[int, int] = {}
    for entry in filter(None, read_list(":".join(side.strip() for side in re.split("[:=]", tidy(text))))):
        if entry.count(":") != 1:
            raise Unreadable(f"{quoted(entry)} is not a score and its price, such as 14:7.")
        left, right = entry.split(":")
        score, cost = read_number(left, 0, HIGHEST_BASE), read_number(right, -HIGHEST_PRICE, HIGHEST_PRICE)
        if costs.setdefault(score, cost) != cost:
            raise Unreadable(f"The list has two prices for {score}.")
    if not costs:
        raise Unreadable("A price list needs a score and its price, such as 14:7.")
    return dict(sorted(costs.items()))


def _within_reach(reader: Reader, rules: Rules) -> Rules:
    """Refuse rules that no character could meet. What is refused goes back to its default."""
    usual = rules.game.generation
    if rules.budget < (cheapest := 6 * min(rules.costs.values())):
        key = "budget" if reader.fields.get("budget", "").strip() else "costs"
        reader.refuse(key, f"The cheapest scores cost {cheapest}, more than the budget of {rules.budget}.")
        rules = replace(rules, budget=usual.budget) if key == "budget" else replace(rules, costs=usual.costs)
    if rules.count * rules.dice.count > MOST_DICE_IN_A_SET:
        reader.refuse("count", f"A set can have {MOST_DICE_IN_A_SET} dice in all.")
        rules = replace(rules, count=6)
    if rules.reroll_low and rules.dice != usual.dice and _too_rare(replace(rules, min_total=0)):
        reader.refuse("dice", f"{rules.dice} almost always gives a low set. Turn off Reroll low sets.")
        rules = replace(rules, dice=usual.dice)
    if rules.min_total and (reason := _out_of_reach(rules)):
        reader.refuse("min_total", reason)
        rules = replace(rules, min_total=0)
    return rules


def _out_of_reach(rules: Rules) -> str:
    dice = rules.dice
    if rules.min_total > (best := 6 * max(dice.totals)):
        return f"Six scores of {dice} total {best} at most, so none can reach {rules.min_total}."
    if _too_rare(rules):
        return f"Fewer than one set in {RAREST_SET:,} of {dice} reaches {rules.min_total}. Ask for less."
    return ""


def _too_rare(rules: Rules) -> bool:
    return accepted(Rolling.of(rules)) < 1 / RAREST_SET
