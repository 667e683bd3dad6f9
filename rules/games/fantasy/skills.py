"""Ranks and focuses in Fantasy's skills."""

from rules.character import Character
from rules.games.fantasy.data import class_of, origins_of
from rules.games.ranks import rank_parts
from rules.model.options import Skill
from rules.model.training import Allowance, SkillTraining, Training, skill_points
from rules.stats import Part, Stat, absent, stat, total

ORIGIN_SKILLS = 2
MASTERY_LEVELS = (2, 11, 19)
FOR_CASTERS = "spellcasting"


def skills_of(c: Character) -> list[Skill]:
    """The skills that this character can have."""
    casts = (role := class_of(c)) and role.casts
    return [s for s in c.build.game.skills if s.slug != FOR_CASTERS or casts or s.slug in c.build.ranks]


def most_ranks(c: Character, skill: str) -> int:
    """The rank limit: level + 3, or more by origin or class. A bonus to a skill of choice counts for all."""
    role, raised = class_of(c), [3]
    raised += [5 for _, origin in origins_of(c) if skill in origin.talented or origin.talented_in_any]
    if role and (steps := sum(start <= c.level for start in MASTERY_LEVELS)):
        raised += [5 + steps] if skill in role.mastery else []
        raised += [8] if role.mastery_of_any and skill in role.class_skills else []
    return c.level + max(raised)


def ranks_in(c: Character, skill: str) -> list[Part]:
    """The ranks that were bought, and those that a paired skill gives free, up to the limit."""
    bought = c.build.ranks.get(skill, 0)
    parts = rank_parts(bought)
    for label, origin in origins_of(c) if c.build.ranks else ():
        if origin.paired and origin.paired[1] == skill:
            free = min(c.build.ranks.get(origin.paired[0], 0), most_ranks(c, skill) - bought)
            parts += [Part(f"{label}'s free ranks", free)] if free > 0 else []
    return parts


def skill_stat(c: Character, skill: Skill) -> Stat:
    """A skill's attribute and its ranks."""
    return stat(skill.key, skill.label, c.modifier(skill.attribute), *ranks_in(c, skill.slug))


def focuses(c: Character, skill: str) -> Stat:
    """A skill's number of focuses: none without ranks, else 1 plus 1 for every four ranks."""
    key, label, ranks = f"{skill}_focuses", f"{skill.title()} focuses", total(ranks_in(c, skill))
    if not ranks and not c.bonuses(key):
        return absent(key, label)
    return stat(key, label, Part(f"at {ranks} ranks", 1 + ranks // 4 if ranks else 0), unit="")


def training(c: Character, points: int | None) -> Training:
    """Each skill, the points spent of those given, and the skills that are off the class's list."""
    role, ranks = class_of(c), c.build.ranks
    listed = role.class_skills if role else ()
    lines = tuple(
        SkillTraining(skill, skill.slug in listed, ranks.get(skill.slug, 0), most_ranks(c, skill.slug))
        for skill in skills_of(c)
    )
    spent = skill_points(sum(ranks.values()), None)
    if not role:
        return Training(lines, (spent,))
    others = ORIGIN_SKILLS + role.origin_skills + sum(origin.origin_skills for _, origin in origins_of(c))
    return Training(
        lines,
        (
            spent._replace(allowed=None if points is None else points + role.free_ranks),
            Allowance("ranks", "origin skills", sum(skill not in listed for skill in ranks), others),
        ),
    )
