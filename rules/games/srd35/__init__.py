"""3.5. The formulas are Open Game Content: see ../ogl-1.0a.txt."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from rules.character import Character, State
from rules.games.srd35.class_rate import Purse, ranks_at_class_rate
from rules.games.third import Third
from rules.games.third.armor import slowed_speed
from rules.model.options import Skill
from rules.model.training import SkillTraining
from rules.stats import Part, Stat, stat, total

# Gravest first.
AT_ZERO = {
    "con": State.DEAD,
    "int": State.UNCONSCIOUS,
    "wis": State.UNCONSCIOUS,
    "cha": State.UNCONSCIOUS,
    "dex": State.PARALYZED,
    "str": State.HELPLESS,
}


class Srd35(Third):
    """Ability damage lowers the score itself. Skill points use the Intelligence of each level."""

    def state(self, character: Character) -> str:
        return next((state for name, state in AT_ZERO.items() if character.scores[name] == 0), "")

    def maneuvers(self, c: Character) -> list[Stat]:
        return [stat("grapple", "Grapple", *self.base_attack(c), c.modifier("str"), *c.for_size(small=-4))]

    def points_at(self, c: Character, level: int) -> int:
        """The skill points that class and Intelligence give at a level, before level 1 counts four times."""
        of_class = self.data.classes[c.build.class_at(level)].skill_points
        return max(1, of_class + self.worth(c.score_at("int", level)))

    def skill_points(self, c: Character) -> Stat:
        gained = partial(self.points_at, c)
        parts = [Part(f"{c.roles[0][0].label} and Intelligence at level 1", gained(1), "int").times(4, "")]
        for points, run in groupby(range(2, c.level + 1), key=gained):
            levels = list(run)
            parts.append(Part(f"from level {levels[0]}", points, "int").times(len(levels)))
        parts += [part.times(c.level + 3, "") for part in c.bonuses("skill_points_per_level")]
        note = "Each level counts the Intelligence that you had then. Changes in play do not count."
        return stat("skill_points", "Skill points", *parts, unit="", note=note)

    def most_ranks(self, c: Character, of_class: bool) -> int:
        return c.level + 3 if of_class else (c.level + 3) // 2

    def points_spent(self, c: Character, skills: Sequence[SkillTraining]) -> int:
        """A rank costs 1 point of a level in a class that has the skill, and otherwise 2."""
        if len(c.roles) < 2:
            return sum(line.ranks * (1 if line.of_class or not c.role else 2) for line in skills)
        extra, purses = total(c.bonuses("skill_points_per_level")), []
        for level in range(1, c.level + 1):
            points = (self.points_at(c, level) + extra) * (4 if level == 1 else 1)
            purses.append(Purse(points, self.data.classes[c.build.class_at(level)].class_skills, level + 3))
        # Points that an effect adds belong to no level, so any class may have spent them.
        purses.append(Purse(total(c.bonuses("skill_points")), self.class_skills(c), c.level + 3))
        ranks = {line.skill.slug: line.ranks for line in skills}
        return 2 * sum(ranks.values()) - ranks_at_class_rate(ranks, purses)

    def skill_extras(self, c: Character, skill: Skill, of_class: bool) -> list[Part]:
        helping = [slug for slug, helped in self.data.synergies.items() if skill.slug in helped]
        parts = [
            Part(f"{other.label} synergy", 2)
            for other in (self.skills if helping else ())
            if other.slug in helping and c.build.ranks.get(other.slug, 0) >= 5
        ]
        if skill.slug == "jump" and (tens := int((total(c.with_effects(slowed_speed(c)).parts) - 30) / 10)):
            parts.append(Part("speed", tens * (4 if tens > 0 else 6)))
        return parts


GAME = Srd35(Path(__file__).parent)
