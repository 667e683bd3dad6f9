"""Every folder here whose package has a `GAME` is a game. The others hold what related games share."""

from importlib import import_module
from pkgutil import iter_modules

from rules.game import Game

DEFAULT_GAME = "fantasy"


def find_games() -> dict[str, Game]:
    """The games of this folder by key, in their order."""
    packages = [import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)]
    games: list[Game] = [package.GAME for package in packages if hasattr(package, "GAME")]
    return {game.key: game for game in sorted(games, key=lambda game: game.data.place)}


GAMES = find_games()
