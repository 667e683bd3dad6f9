"""Proficiency and expertise in 5E's skills."""

from collections.abc import Iterator, Mapping

from rules.character import Character
from rules.games.fifth.data import classes_of, origins_of
from rules.model.problems import Problem
from rules.model.training import MAY_BE_FINE, Allowance, SkillTraining, Training


def given_skills(c: Character) -> set[str]:
    """The skills that species and background give."""
    return {skill for origin in origins_of(c) for skill in origin.trained}


def trained_skills(c: Character) -> set[str]:
    """Every skill that the character is proficient in. Expertise includes proficiency."""
    return {*given_skills(c), *c.build.trained, *c.build.expert}


def _reached(by_level: Mapping[int, int], level: int) -> int:
    return sum(count for start, count in by_level.items() if start <= level)


def training(c: Character) -> Training:
    """Each skill, and the counts against what class and origin allow."""
    given, trained, classes = given_skills(c), trained_skills(c), classes_of(c)
    listed = {skill for role, _ in classes for skill in role.skill_list}
    lines = tuple(
        SkillTraining(
            skill,
            of_class=skill.slug in listed,
            trained=skill.slug in trained,
            given=skill.slug in given,
            expert=skill.slug in c.build.expert,
        )
        for skill in c.build.game.skills
    )
    # A skill that two origins give is swapped for another, so each counts.
    allowed = sum(len(origin.trained) + origin.skills for origin in origins_of(c))
    for position, (role, level) in enumerate(classes):
        allowed += (role.skills_if_later if position else role.skills) + _reached(role.later_skills, level)
    experts = sum(_reached(role.expertise, level) for role, level in classes)
    return Training(
        lines,
        (
            Allowance(
                "trained", "proficiencies", len(trained), allowed if classes else None, "choose {} skill"
            ),
            Allowance(
                "expert",
                "with expertise",
                len(c.build.expert),
                experts if classes else None,
                "take expertise in {} skill",
            ),
        ),
    )


def skill_remarks(c: Character) -> Iterator[Problem]:
    """A remark for each count that is over: a feat or a subclass may well give more."""
    for count in training(c).allowances if c.build.trained or c.build.expert else ():
        if count.over:
            over = f"{count.used} {count.noun}, and class and origin give {count.allowed}."
            yield Problem(count.key, f"{over} {MAY_BE_FINE}")
