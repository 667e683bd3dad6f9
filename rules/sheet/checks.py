"""What a character can roll."""

from rules.game import game_of
from rules.model.attributes import ATTRIBUTES
from rules.sheet.sheet import Sheet
from rules.stats import Stat


def ability_checks(sheet: Sheet) -> list[Stat]:
    """The rolls of bare attributes that are not among the sheet's stats."""
    game = game_of(sheet.build)
    scored = (name for name in ATTRIBUTES if sheet.attributes[name].score is not None)
    bare = (game.ability_check(sheet.character, name) for name in scored)
    return [sheet.character.with_effects(check) for check in bare if check]


def checks(sheet: Sheet) -> dict[str, Stat]:
    """Every check, save, skill and attack that the game rolls and the character can use now, by key."""
    rolled = sheet.build.game.rolled
    stats = [*ability_checks(sheet), *(stat for key, stat in sheet.stats.items() if key in rolled)]
    return {stat.key: stat for stat in stats if stat.usable and isinstance(stat.value, int)}
