"""From a link to a build. What cannot be read is kept in `Build.unread`, so nothing is lost."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from rules.game import Game
from rules.games import DEFAULT_GAME, GAMES
from rules.games.homebrew import with_own_options
from rules.games.own import BLANK, own_game
from rules.generation.methods import METHODS, method_labels, with_base
from rules.links.keys import KEYS
from rules.links.query import Reader, fields_of, pairs_of
from rules.links.reach import within_reach
from rules.model.build import BUILD_KEYS, Build
from rules.model.house import HOMEBREW_KEYS, HOUSE_KEYS, OWN_GAME_KEYS, OWN_OPTION_KEYS, Rules
from rules.model.key import Key, with_values
from rules.model.own_game import OWN_GAME
from rules.text.parsing import read_option, tidy


def read_link(link: str) -> Build:
    """The build of a link or query string."""
    return read_fields(fields_of(pairs_of(link)))


def read_fields(fields: Mapping[str, str]) -> Build:
    """The build of a link's fields."""
    reader = Reader(fields)
    rules = read_rules(reader)
    build = with_values(Build(rules, unread=reader.unread), _given(reader, BUILD_KEYS, rules))
    return with_base(build, build.base)


def read_rules(reader: Reader) -> Rules:
    """The rules among a reader's fields. Those that cannot be read or met stay with the reader."""
    game, shaping = _shaped_game(reader)
    labels = {key: method_labels(game)[key] for key in METHODS}
    method = reader.take("method", partial(read_option, labels=labels), game.generation.method)
    rest = (key for key in HOUSE_KEYS if key.name not in (*HOMEBREW_KEYS, "movable"))
    given = {key.name: value for key, value in _given(reader, rest, game.rules_with({"method": method}))}
    return within_reach(reader, game.rules_with({**shaping, **given, "method": method}))


def _shaped_game(reader: Reader) -> tuple[Game, dict[str, Any]]:
    """The link's game with all that its GM added, and the values of the keys that shaped it."""
    game, shaping = reader.take("game", _read_game, GAMES[DEFAULT_GAME]), dict[str, Any]()

    def read(*names: str) -> None:
        if keys := [KEYS[name] for name in names if name in reader.fields]:
            shaping.update((key.name, value) for key, value in _given(reader, keys, game.rules_with({})))

    # Stats can name the attributes, and options can name the stats.
    for names in (["attributes"], [name for name in OWN_GAME_KEYS if name != "attributes"]):
        read(*names)
        game = own_game(**shaping) if game.key == OWN_GAME else game
    read(*OWN_OPTION_KEYS, "movable")
    options = tuple(shaping.get(name, ()) for name in OWN_OPTION_KEYS)
    return with_own_options(game, options, shaping.get("movable", False)), shaping


def _given(reader: Reader, keys: Iterable[Key], rules: Rules) -> Iterator[tuple[Key, Any]]:
    """Each of the keys that the link gives and that can be read, with its value."""
    for key in keys:
        if key.name in reader.fields:
            value = reader.take(key.name, partial(key.read, rules=rules), None)
            if value is not None:
                yield key, value


def _read_game(text: str) -> Game:
    games = {**GAMES, OWN_GAME: BLANK}
    nicknamed = (game for game in games.values() if tidy(text) in game.data.also_called)
    return next(nicknamed, None) or games[read_option(text, {key: game.label for key, game in games.items()})]
