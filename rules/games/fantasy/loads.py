"""What a load of armor and shield does in Fantasy."""

from typing import NamedTuple

from rules.character import Character
from rules.games.fantasy.armor import PHYSICAL
from rules.stats import Part, Stat, total


class Load(NamedTuple):
    """A load above light."""

    name: str
    penalty: int  # to Defense and physical skills
    stops: bool  # otherwise speed is halved


def load_of(c: Character, light: int, heavy: int) -> Load | None:
    """The load that armor and shield alone make, given the most pounds that are a light and a heavy one."""
    armor = c.armor.row.pounds if c.armor else 0
    pounds = {"Small": armor // 2, "Large": armor * 4}.get(c.size, armor)
    pounds += c.shield.row.pounds if c.shield else 0
    if pounds <= light:
        return None
    return Load("Heavy load", 2, stops=False) if pounds <= heavy else Load("Overload", 5, stops=True)


def under(load: Load, c: Character, bare: Stat) -> Stat:
    """A stat with what the load takes from it."""
    if bare.key == "speed":
        speed = max(0, total([*bare.parts, *c.bonuses("speed")]))
        least = 0 if load.stops else -(-(bare.least or 0) // 2)
        lost, bare = speed if load.stops else speed // 2, bare._replace(least=least)
    elif bare.key in (
        "defense",
        *(skill.key for skill in c.build.game.skills if skill.attribute in PHYSICAL),
    ):
        lost = load.penalty
    else:
        return bare
    parts = (*bare.parts, Part(load.name, -lost))
    return bare._replace(value=total(parts), parts=parts)
