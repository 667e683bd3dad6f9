"""What a load of armor and shield does in Fantasy."""

from typing import NamedTuple

from rules.character import Character
from rules.games.fantasy.armor import PHYSICAL
from rules.stats import Part, Stat, total

HEAVY = 3  # a heavy load is up to this many light ones


class Load(NamedTuple):
    """A load above light."""

    name: str
    penalty: int  # to Defense and physical skills
    stops: bool  # otherwise speed is halved


def load_of(c: Character, light: int | None) -> Load | None:
    """The load that armor and shield alone make. Our sources do not say what a Small character's weigh."""
    pounds = sum(worn.row.pounds for worn in (c.armor, c.shield) if worn)
    if light is None or pounds <= light or c.size == "Small":
        return None
    return Load("Heavy load", 2, stops=False) if pounds <= HEAVY * light else Load("Overload", 5, stops=True)


def under(load: Load, c: Character, bare: Stat) -> Stat:
    """A stat with what the load takes from it."""
    if bare.key == "speed":
        speed = total(c.with_effects(bare).parts)
        lost, bare = speed if load.stops else speed // 2, bare._replace(least=0)
    elif bare.key in (
        "defense",
        *(skill.key for skill in c.build.game.skills if skill.attribute in PHYSICAL),
    ):
        lost = load.penalty
    else:
        return bare
    parts = (*bare.parts, Part(load.name, -lost))
    return bare._replace(value=total(parts), parts=parts)
