"""Hit points from hit dice, as 5E, PF1 and 3.5 all count them."""

from rules.character import Character
from rules.stats import Part, Stat, absent, stat


def hit_points(c: Character, die: int, *extra: Part) -> Stat:
    """The whole die at level 1, then half of it plus 1. Each level gives at least 1."""
    if not c.role:
        return absent("hit_points", "Hit points")
    constitution = c.modifier("con")
    levels = [die] + [die // 2 + 1] * (c.level - 1)
    parts = [Part(f"{c.role.label} d{die}", die)]
    if c.level > 1:
        parts.append(Part("after level 1", levels[1]).times(c.level - 1))
    parts.append(constitution.times(c.level))
    if short := sum(max(0, 1 - gain - (constitution.value or 0)) for gain in levels):
        parts.append(Part("to give 1 a level", short))
    return stat(
        "hit_points", "Hit points", *parts, *c.bonuses_per_level("hit_points_per_level"), *extra, unit=""
    )
