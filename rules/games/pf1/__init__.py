"""PF1. The formulas are Open Game Content: see ../ogl-1.0a.txt."""

from pathlib import Path

from rules.attributes import NAMES
from rules.character import Character
from rules.games.third import Third
from rules.options import Option, Table
from rules.stats import Part, Stat, at_least, stat


class PF1(Third):
    def beside_score(self, c: Character, attribute: str) -> list[Part]:
        bonus, damage = c.boost.get(attribute, 0) // 2, c.impaired.get(attribute, 0) // 2
        parts = [Part(f"{NAMES[attribute]} bonus", bonus), Part(f"{NAMES[attribute]} damage", -damage)]
        return [part for part in parts if part.value]

    def feature_modifier(self, c: Character, attribute: str) -> int:
        # A bonus reaches all that the modifier feeds. Damage reaches only the stats that the rules list.
        return super().feature_modifier(c, attribute) + c.boost.get(attribute, 0) // 2

    def state(self, character: Character) -> str:
        spent = [name for name, score in character.scores.items() if character.impaired.get(name, 0) >= score]
        return "Dead" if "con" in spent else "Unconscious" if spent else ""

    def class_summary(self, row: Table) -> str:
        return f"d{row['hit_die']}, {row['skill_points']} skill ranks"

    def maneuvers(self, c: Character) -> list[Stat]:
        base, might = self.base_attack(c), [*self.ability(c, "str"), *c.for_size(small=-1)]
        skill = [Part("Maneuver Training", c.level)] if c.has("maneuver_training_from") else base
        defense = [Part("Base", 10), *base, *might, *self.dodging(c), *c.features("cmd")]
        return [stat("cmb", "CMB", *skill, *might), stat("cmd", "CMD", *defense, unit="")]

    def skill_points(self, c: Character, role: Option) -> Stat:
        intelligence = Part(NAMES["int"], self.feature_modifier(c, "int"), "int")
        each = at_least(1, Part(role.label, role.row["skill_points"]), intelligence)
        parts = [part.times(c.level) for part in (*each, *c.bonuses("skill_points_per_level"))]
        return stat("skill_points", "Skill ranks", *parts, unit="")


GAME = PF1(Path(__file__).parent)
