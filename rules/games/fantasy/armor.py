"""What armor and a shield do in Fantasy."""

from collections.abc import Iterator

from rules.character import Character
from rules.games.fantasy.data import class_of, origins_of
from rules.model.effects import Effect

PHYSICAL = ("str", "dex", "con")


def armor_effects(c: Character) -> Iterator[Effect]:
    """The effects of worn gear: damage reduction and penalties from armor, and a shield's bonus."""
    for label, origin in origins_of(c):
        if origin.thick_hide:
            yield _reduction(c, f"{label} hide", origin.thick_hide)
    if (shield := c.shield) and not c.helpless:
        yield Effect(shield.label, "defense", shield.row.ac + shield.magic, type="gear")
    if not (armor := c.armor):
        return
    yield _reduction(c, armor.label, armor.row.reduction, armor.magic)
    eased = _has_armor_basics(c)
    hindered = [skill.key for skill in c.build.game.skills if skill.attribute in PHYSICAL]
    for targets, penalty in (
        (["defense", "reflex"], armor.row.defense - eased),
        (hindered, armor.row.penalty - eased),
        (["speed"], armor.row.speed - 5 * eased),
    ):
        yield from (Effect(armor.name, target, -penalty) for target in targets if penalty > 0)


def _reduction(c: Character, source: str, points: int, magic: int = 0) -> Effect:
    if c.helpless:
        source, points = f"{source} (half while {c.state.lower()})", -(-points // 2)  # rounded up
    return Effect(source, "damage_reduction", points + magic, type="armor")


def _has_armor_basics(c: Character) -> bool:
    start = (role := class_of(c)) and role.armor_basics_from
    return bool(start and c.level >= start) or any(origin.armor_basics for _, origin in origins_of(c))
