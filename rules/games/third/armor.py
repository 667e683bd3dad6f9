"""What armor and a shield do in PF1 and 3.5."""

from collections.abc import Iterator, Mapping

from rules.character import Character
from rules.games.armor_training import training_remark, untrained
from rules.games.third.data import classes_of, reached
from rules.games.third.loads import load_of
from rules.model.armor import Worn
from rules.model.effects import Effect, Operation
from rules.model.problems import Problem
from rules.stats import Part, Stat, total


def _training(c: Character, worn: Worn) -> int:
    """The steps of a Fighter's armor training, which does nothing for a shield."""
    steps = (start <= level for _, role, level in classes_of(c) for start in role.armor_training)
    return sum(steps) if worn is c.armor else 0


def _check_penalty(c: Character, worn: Worn) -> int:
    masterwork = bool(worn.magic)  # all magic armor is masterwork
    return max(0, worn.row.penalty - masterwork - _training(c, worn))


def untrained_gear(c: Character) -> list[Worn]:
    """The armor and shield that the character is not proficient with."""
    trained = list[str]()
    for _, role, _ in classes_of(c):
        trained += [role.armor, *["shields"] * role.shields, *["tower-shields"] * role.tower_shields]
    return untrained(c, trained)


def armor_effects(c: Character, hindered: Mapping[str, int]) -> Iterator[Effect]:
    """Armor Class, the check penalty on the `hindered` skills, and what a load or a lack of training adds."""
    penalties = [(worn.label, _check_penalty(c, worn)) for worn in (c.armor, c.shield) if worn]
    for kind, worn in (("armor", c.armor), ("shield", c.shield)):
        if worn:
            yield Effect(worn.label, "armor_class", worn.row.ac + worn.magic, type=kind)
            yield from [Effect(worn.label, "attacks", -worn.row.attack)] if worn.row.attack else ()
    if load := load_of(c):
        # Of the penalties from armor and from a load, only the worse counts.
        if load.penalty > sum(penalty for _, penalty in penalties):
            penalties = [(load.name, load.penalty)]
        if load.most_speed is not None:
            yield Effect(load.name, "speed", load.most_speed, Operation.AT_MOST)
    for source, penalty in penalties:
        for skill in c.build.game.skills if penalty else ():
            if times := hindered.get(skill.slug):
                yield Effect(source, skill.key, -penalty * times)
    for worn in untrained_gear(c):
        yield from _without_training(c, worn, hindered)


def _without_training(c: Character, worn: Worn, hindered: Mapping[str, int]) -> Iterator[Effect]:
    """The check penalty reaches attacks, and those Strength and Dexterity checks that do not have it yet."""
    skills = (s.key for s in c.build.game.skills if s.attribute in ("str", "dex") and s.slug not in hindered)
    if penalty := _check_penalty(c, worn):
        for target in ("attacks", "initiative", "skill_str", "skill_dex", *skills):
            yield Effect(f"{worn.name} without training", target, -penalty)


def armor_remarks(c: Character) -> Iterator[Problem]:
    """What a lack of training or a load does."""
    for worn in untrained_gear(c):
        if penalty := _check_penalty(c, worn):
            yield training_remark(c, worn, f"attacks and Strength and Dexterity checks take −{penalty}")
    if load := load_of(c):
        slowed = "" if load.most_speed is None else f" Your speed is {load.most_speed} ft."
        yield Problem("armor", f"{load.name}: what you wear is too heavy for your Strength.{slowed}")


def within_dexterity_limit(c: Character, dexterity: list[Part]) -> list[Part]:
    """What Dexterity adds to Armor Class, held to the lowest limit of armor, shield and load."""
    worn = (w for w in (c.armor, c.shield) if w)
    limits = [(w.row.dex + _training(c, w), f"in {w.name}") for w in worn if w.row.dex is not None]
    limits += [(load.dex, f"under {load.name}")] if (load := load_of(c)) else []
    if limits and total(dexterity) > min(limits)[0]:
        limit, cause = min(limits)
        return [Part(f"Dexterity (the maximum {cause.lower()})", limit, "dex")]
    return dexterity


def slowed_speed(c: Character) -> Stat:
    """Medium or heavy armor, or such a load, leaves two thirds of the speed, rounded up to 5 ft."""
    speed, load = c.speed(), load_of(c)
    parts = [*speed.parts, *c.bonuses("speed")]
    cause = c.armor.name if c.armor and _armor_slows(c, c.armor) else load.name if load else ""
    if cause and not c.keeps_speed:
        parts.append(Part(cause, 5 * -(-2 * max(0, total(parts)) // 15) - max(0, total(parts))))
    return speed._replace(value=total(parts), parts=tuple(parts))


def _armor_slows(c: Character, armor: Worn) -> bool:
    weight = armor.row.weight
    return weight != "light" and not any(
        reached(role.full_speed_from.get(weight), level) for _, role, level in classes_of(c)
    )
