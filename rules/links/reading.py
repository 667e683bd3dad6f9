"""From a link to a build. What cannot be read is kept in `Build.unread`, so nothing is lost."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from rules.game import Game
from rules.games import DEFAULT_GAME, GAMES
from rules.generation.methods import METHODS, method_labels, with_base
from rules.links.query import Reader, fields_of, pairs_of
from rules.links.reach import within_reach
from rules.model.build import BUILD_KEYS, Build
from rules.model.house import HOUSE_KEYS, Rules
from rules.model.key import Key
from rules.text.parsing import read_option, tidy


def read_link(link: str) -> Build:
    """The build of a link or query string."""
    return read_fields(fields_of(pairs_of(link)))


def read_fields(fields: Mapping[str, str]) -> Build:
    """The build of a link's fields."""
    reader = Reader(fields)
    rules = read_rules(reader)
    held: dict[str, Any] = {}
    for key, value in _given(reader, BUILD_KEYS, rules):
        if not key.entry:
            held[key.held_in] = value
        elif value != key.default:
            held.setdefault(key.held_in, {})[key.entry] = value
    if held.get("max_hp") and not held.get("max_hp_level"):
        held["max_hp_level"] = held.get("level", 1)  # so that later levels add to it
    build = Build(rules, **held, unread=reader.unread)
    return with_base(build, build.base)


def read_rules(reader: Reader) -> Rules:
    """The rules among a reader's fields. Those that cannot be read or met stay with the reader."""
    game = reader.take("game", _read_game, GAMES[DEFAULT_GAME])
    labels = {key: method_labels(game)[key] for key in METHODS}
    method = reader.take("method", partial(read_option, labels=labels), game.generation.method)
    given = {
        key.name: value for key, value in _given(reader, HOUSE_KEYS, game.rules_with({"method": method}))
    }
    return within_reach(reader, game.rules_with({**given, "method": method}))


def _given(reader: Reader, keys: Iterable[Key], rules: Rules) -> Iterator[tuple[Key, Any]]:
    """Each of the keys that the link gives and that can be read, with its value."""
    for key in keys:
        if key.name in reader.fields:
            value = reader.take(key.name, partial(key.read, rules=rules), None)
            if value is not None:
                yield key, value


def _read_game(text: str) -> Game:
    nicknamed = (game for game in GAMES.values() if tidy(text) in game.data.also_called)
    return next(nicknamed, None) or GAMES[read_option(text, {key: game.label for key, game in GAMES.items()})]
