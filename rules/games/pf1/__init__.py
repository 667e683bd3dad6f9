"""PF1. The formulas are Open Game Content: see ../ogl-1.0a.txt."""

from pathlib import Path

from rules.character import Character, State
from rules.games.third import Third
from rules.model.attributes import NAMES
from rules.model.options import Option
from rules.stats import Part, Stat, at_least, stat


class PF1(Third):
    """Damage and temporary bonuses leave a score alone, and reach its stats beside it."""

    def beside_score(self, c: Character, attribute: str) -> list[Part]:
        bonus, damage = c.boost.get(attribute, 0) // 2, c.impaired.get(attribute, 0) // 2
        parts = [Part(f"{NAMES[attribute]} bonus", bonus), Part(f"{NAMES[attribute]} damage", -damage)]
        return [part for part in parts if part.value]

    def feature_modifier(self, c: Character, attribute: str) -> int:
        # A bonus reaches all that the modifier feeds. Damage reaches only the stats that the rules list.
        return super().feature_modifier(c, attribute) + c.boost.get(attribute, 0) // 2

    def state(self, character: Character) -> str:
        spent = [name for name, score in character.scores.items() if character.impaired.get(name, 0) >= score]
        return State.DEAD if "con" in spent else State.UNCONSCIOUS if spent else ""

    def class_summary(self, key: str) -> str:
        row = self.data.classes[key]
        return f"d{row.hit_die}, {row.skill_points} skill ranks"

    def maneuvers(self, c: Character) -> list[Stat]:
        base, might = self.base_attack(c), [*self.ability(c, "str"), *c.for_size(small=-1)]
        trained_from = c.role and self.data.classes[c.role.key].maneuver_training_from
        skill = [Part("Maneuver Training", c.level)] if trained_from and c.level >= trained_from else base
        defense = [Part("Base", 10), *base, *might, *self.dodging(c)]
        return [stat("cmb", "CMB", *skill, *might), stat("cmd", "CMD", *defense, unit="")]

    def skill_points(self, c: Character, role: Option) -> Stat:
        intelligence = Part(NAMES["int"], self.feature_modifier(c, "int"), "int")
        each = at_least(1, Part(role.label, self.data.classes[role.key].skill_points), intelligence)
        parts = [part.times(c.level) for part in (*each, *c.bonuses("skill_points_per_level"))]
        return stat("skill_points", "Skill ranks", *parts, unit="")


GAME = PF1(Path(__file__).parent)
