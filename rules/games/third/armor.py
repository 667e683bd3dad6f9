"""What armor and a shield do in PF1 and 3.5."""

from collections.abc import Iterator, Mapping

from rules.character import Character
from rules.games.third.data import classes_of, reached
from rules.model.armor import Worn
from rules.model.effects import Effect
from rules.stats import Part, Stat, total


def _training(c: Character, worn: Worn) -> int:
    """The steps of a Fighter's armor training, which does nothing for a shield."""
    steps = (start <= level for _, role, level in classes_of(c) for start in role.armor_training)
    return sum(steps) if worn is c.armor else 0


def armor_effects(c: Character, hindered: Mapping[str, int]) -> Iterator[Effect]:
    """Armor Class, the check penalty on the `hindered` skills, and a tower shield's on attacks."""
    for kind, worn in (("armor", c.armor), ("shield", c.shield)):
        if not worn:
            continue
        yield Effect(worn.label, "armor_class", worn.row.ac + worn.magic, type=kind)
        if worn.row.attack:
            yield Effect(worn.label, "attacks", -worn.row.attack)
        masterwork = bool(worn.magic)  # all magic armor is
        penalty = max(0, worn.row.penalty - masterwork - _training(c, worn))
        for skill in c.build.game.skills if penalty else ():
            if times := hindered.get(skill.slug):
                yield Effect(worn.label, skill.key, -penalty * times)


def within_dexterity_limit(c: Character, dexterity: list[Part]) -> list[Part]:
    """What Dexterity adds to Armor Class, held to the lower limit of armor and shield."""
    limits = [
        (w.row.dex + _training(c, w), w.name) for w in (c.armor, c.shield) if w and w.row.dex is not None
    ]
    if limits and total(dexterity) > min(limits)[0]:
        limit, name = min(limits)
        return [Part(f"Dexterity (the most in {name.lower()})", limit, "dex")]
    return dexterity


def speed_in_armor(c: Character) -> Stat:
    """Medium and heavy armor leave two thirds of the speed, rounded up to 5 ft."""
    speed = c.with_effects(c.speed())
    if not c.armor or c.armor.row.weight == "light" or c.keeps_speed:
        return speed
    if any(reached(role.full_speed_from.get(c.armor.row.weight), level) for _, role, level in classes_of(c)):
        return speed
    feet = total(speed.parts)
    slowed = 5 * -(-2 * feet // 15)
    return speed._replace(value=slowed, parts=(*speed.parts, Part(c.armor.name, slowed - feet)))
