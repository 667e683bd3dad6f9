"""The formulas that PF1 and 3.5 share. They are Open Game Content: see ../ogl-1.0a.txt."""

from abc import abstractmethod
from pathlib import Path

from rules.character import Character
from rules.game import Game
from rules.games.hit_points import hit_points
from rules.games.third.data import ThirdData
from rules.model.attributes import NAMES
from rules.model.loading import Source
from rules.model.options import Option
from rules.stats import MIGHTIEST, Part, Stat, absent, stat, total
from rules.text.wording import signed

SAVES = {"fortitude": "con", "reflex": "dex", "will": "wis"}


class Third(Game):
    """Each game gives its own folder, its maneuvers and its skill points."""

    DATA = ThirdData
    data: ThirdData

    def __init__(self, *sources: Source) -> None:
        super().__init__(Path(__file__).parent, *sources)

    @abstractmethod
    def maneuvers(self, c: Character) -> list[Stat]: ...

    @abstractmethod
    def skill_points(self, c: Character, role: Option) -> Stat: ...

    def beside_score(self, c: Character, attribute: str) -> list[Part]:
        """What damage and bonuses do to an ability's stats, other than through its score."""
        return []

    def ability(self, c: Character, attribute: str) -> list[Part]:
        return [c.modifier(attribute), *self.beside_score(c, attribute)]

    def class_summary(self, key: str) -> str:
        row = self.data.classes[key]
        return f"d{row.hit_die}, {row.skill_points} skill points"

    def stats(self, character: Character) -> dict[str, list[Stat]]:
        return {
            "Defense": self.defenses(character),
            "Attack": [*self.attacks(character), *self.maneuvers(character)],
            "Skills": self.skill_stats(character),
            "Spells": self.spells(character),
            "Movement": [character.speed(), *self.carrying(character)],
        }

    def base_attack(self, c: Character) -> list[Part]:
        return [Part(c.role.label, c.level * self.data.classes[c.role.key].attack // 4)] if c.role else []

    def dodging(self, c: Character) -> list[Part]:
        """What Dexterity adds to a defense. A helpless target counts as having a score of 0."""
        return [Part("Dexterity while helpless", -5, "dex")] if c.helpless else self.ability(c, "dex")

    def defenses(self, c: Character) -> list[Stat]:
        armor = [Part("Base", 10), *self.dodging(c), *c.for_size(small=1)]
        die = self.data.classes[c.role.key].hit_die if c.role else 0
        return [
            hit_points(c, die, *(part.times(c.level) for part in self.beside_score(c, "con"))),
            stat("armor_class", "Armor Class", *armor, unit="", note="Without armor or shield."),
            stat("initiative", "Initiative", *self.ability(c, "dex")),
            *(self.save(c, save, attribute) for save, attribute in SAVES.items()),
        ]

    def save(self, c: Character, save: str, attribute: str) -> Stat:
        parts = self.ability(c, attribute)
        if c.role:
            base = 2 + c.level // 2 if save in self.data.classes[c.role.key].good_saves else c.level // 3
            parts.insert(0, Part(c.role.label, base))
        return stat(save, save.title(), *parts)

    def attacks(self, c: Character) -> list[Stat]:
        base, size = self.base_attack(c), c.for_size(small=1)
        melee = c.with_effects(stat("melee_attack", "Melee attack", *base, *self.ability(c, "str"), *size))
        ranged = c.with_effects(stat("ranged_attack", "Ranged attack", *base, *self.ability(c, "dex"), *size))
        return [
            stat("base_attack", "Base attack", *base) if base else absent("base_attack", "Base attack"),
            melee,
            *self.full_attack(c, "full_attack", "Full attack", melee),
            ranged,
            *self.full_attack(c, "full_ranged_attack", "Full ranged attack", ranged),
            stat("melee_damage", "Melee damage", *self.ability(c, "str")),
        ]

    def full_attack(self, c: Character, key: str, label: str, first: Stat) -> list[Stat]:
        """The sequence that starts with an attack, once the base attack gives more than one."""
        penalties = range(0, total(self.base_attack(c)), 5)
        if len(penalties) < 2:
            return []
        sequence = "/".join(signed(total(first.parts) - penalty) for penalty in penalties)
        return [Stat(key, label, sequence, first.parts, note="Each further attack is 5 lower.")]

    def skill_stats(self, c: Character) -> list[Stat]:
        points = self.skill_points(c, c.role) if c.role else absent("skill_points", "Skill points")
        keyed = self.data.skill_abilities
        return [points, *(stat(f"skill_{a}", f"{NAMES[a]} skills", *self.ability(c, a)) for a in keyed)]

    def spells(self, c: Character) -> list[Stat]:
        role = self.data.classes[c.role.key] if c.role else None
        if not (role and (casting := role.casting)):
            return []
        score, modifier = c.scores[casting], self.feature_modifier(c, casting)
        source = (c.looked_up(casting, None),)
        castable = sum(level <= c.level for level in role.spells_from)
        extra = "/".join(str((modifier - level) // 4 + 1) for level in range(1, min(modifier, castable) + 1))
        label = "Score allows spell level"
        note = (
            f"Your class level allows {f'spell level {castable}' if castable else 'no 1st-level spells yet'}."
        )
        if score < 10:
            highest = Stat("spell_level", label, "none", source, note=note)
        else:
            highest = stat("spell_level", label, c.looked_up(casting, min(9, score - 10)), unit="", note=note)
        by_level = "From the 1st, for the spell levels that you can already cast."
        return [
            stat(
                "spell_dc", "Spell DC (add spell level)", Part("Base", 10), *self.ability(c, casting), unit=""
            ),
            highest,
            Stat("bonus_spells", "Bonus spells by level", extra or "none", source, note=by_level),
        ]

    def carrying(self, c: Character) -> list[Stat]:
        strength = c.scores["str"]
        tens = max(0, strength - 20) // 10
        row = self.data.loads[strength - 10 * tens]

        def load(key: str, label: str, column: int, times: int = 1) -> Stat:
            if strength > MIGHTIEST:
                return stat(key, label, c.looked_up("str", None))
            pounds = row[column] * 4**tens
            parts = [c.looked_up("str", pounds)]
            if c.size == "Small":
                parts.append(Part("Small (× ¾)", pounds * 3 // 4 - pounds))
            if times > 1:
                parts = [Part(f"({times} × heavy load)", total(parts) * times, "str")]
            return stat(key, label, *parts, unit=" lb")

        return [
            load("light_load", "Light load", 0),
            load("medium_load", "Medium load", 1),
            load("heavy_load", "Heavy load", 2),
            load("lift", "Lift off the ground", 2, times=2),
            load("push", "Push or drag", 2, times=5),
        ]
