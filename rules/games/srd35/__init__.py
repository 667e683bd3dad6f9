"""3.5. The formulas are Open Game Content: see ../ogl-1.0a.txt."""

from itertools import groupby
from pathlib import Path

from rules.character import Character, State
from rules.games.third import Third
from rules.games.third.armor import speed_in_armor
from rules.model.options import Skill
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
    """Damage lowers the score itself, and skill points remember each level's Intelligence."""

    def state(self, character: Character) -> str:
        return next((state for name, state in AT_ZERO.items() if character.scores[name] == 0), "")

    def maneuvers(self, c: Character) -> list[Stat]:
        return [stat("grapple", "Grapple", *self.base_attack(c), c.modifier("str"), *c.for_size(small=-4))]

    def skill_points(self, c: Character) -> Stat:
        def gained(level: int) -> int:
            return max(
                1,
                self.data.classes[c.build.class_at(level)].skill_points
                + self.worth(c.score_at("int", level)),
            )

        parts = [Part(f"{c.roles[0][0].label} and Intelligence at level 1", gained(1), "int").times(4, "")]
        for points, run in groupby(range(2, c.level + 1), key=gained):
            levels = list(run)
            parts.append(Part(f"from level {levels[0]}", points, "int").times(len(levels)))
        parts += [part.times(c.level + 3, "") for part in c.bonuses("skill_points_per_level")]
        note = "Each level counts the Intelligence that you had then. Changes in play do not count."
        return stat("skill_points", "Skill points", *parts, unit="", note=note)

    def rank_terms(self, c: Character, of_class: bool) -> tuple[int, int]:
        return (c.level + 3, 1) if of_class else ((c.level + 3) // 2, 2)

    def skill_extras(self, c: Character, skill: Skill, of_class: bool) -> list[Part]:
        helping = [slug for slug, helped in self.data.synergies.items() if skill.slug in helped]
        parts = [
            Part(f"{other.label} synergy", 2)
            for other in (self.skills if helping else ())
            if other.slug in helping and c.build.ranks.get(other.slug, 0) >= 5
        ]
        if skill.slug == "jump" and (tens := int((total(speed_in_armor(c).parts) - 30) / 10)):
            parts.append(Part("speed", tens * (4 if tens > 0 else 6)))
        return parts


GAME = Srd35(Path(__file__).parent)
