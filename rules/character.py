"""A character as a game's formulas see it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from rules.attributes import NAMES
from rules.build import Build, Condition, Scores
from rules.gains import Growth
from rules.options import Option
from rules.stats import Part, Stat, stat

if TYPE_CHECKING:
    from rules.game import Game


@lru_cache(1024)
def _modifier(game: "Game", attribute: str, score: int) -> Part:
    return Part(NAMES[attribute], game.modifier(score), attribute)


@dataclass(frozen=True)
class Character:
    """Scores that are not rolled yet stand at 10 here. The sheet blanks each part that names one."""

    build: Build
    growth: Growth
    options: Mapping[str, Option]
    lasting: Scores  # without temporary changes
    scores: Scores  # right now
    impaired: Scores
    boost: Scores
    conditions: tuple[Condition, ...]
    percentile: int | None  # while it counts

    @property
    def level(self) -> int:
        return self.build.level

    @property
    def role(self) -> Option | None:
        """The character's class."""
        return self.options.get("class")

    @property
    def size(self) -> str:
        species = self.options.get("species")
        return str(species.row.get("size", "Medium")) if species else "Medium"

    def has(self, feature: str) -> bool:
        """Whether the class has a feature, which its table gives as the level where it starts."""
        return self.role is not None and self.level >= self.role.row.get(feature, self.level + 1)

    def features(self, key: str) -> list[Part]:
        """What the class's features add to the stat with this key, at this level."""
        game, parts = self.build.game, []
        for feature in self.role.features if self.role else ():
            bonus = feature.at(self.level) if key in feature.adds_to else None
            if bonus is None or (feature.lost_when_helpless and self.helpless):
                continue
            if feature.attribute:
                bonus = max(bonus, game.feature_modifier(self, feature.attribute))
            parts.append(Part(feature.label, bonus, feature.attribute))
        return parts

    @property
    def helpless(self) -> bool:
        """Whether the scores have put the character out of action: paralyzed, unconscious or the like."""
        return bool(self.build.game.state(self))

    def speed(self) -> Stat:
        """The walking speed, from species and class."""
        species = self.options.get("species")
        base = Part(species.label, species.row.get("speed", 30)) if species else Part("Base", 30)
        note = "Without armor, shield or load."
        return stat("speed", "Speed", base, *self.features("speed"), unit=" ft", note=note)

    def score_at(self, attribute: str, level: int) -> int:
        """The score when that level was reached, with nothing that happened in play."""
        later = sum(add for gain, name, add in self.growth.steps if name == attribute and gain.level > level)
        return self.growth.scores.get(attribute, 10) - later

    def modifier(self, attribute: str) -> Part:
        return _modifier(self.build.game, attribute, self.scores[attribute])

    def lasting_modifier(self, attribute: str) -> Part:
        return _modifier(self.build.game, attribute, self.lasting[attribute])

    def score(self, attribute: str) -> Part:
        return Part(f"{NAMES[attribute]} score", self.scores[attribute], attribute)

    def looked_up(self, attribute: str, value: int | None) -> Part:
        return Part(f"at {NAMES[attribute]} {self.scores[attribute]}", value, attribute)

    def bonuses(self, name: str) -> list[Part]:
        """What the chosen options add under this name."""
        return [Part(o.label, o.bonuses[name]) for o in self.options.values() if name in o.bonuses]

    def bonuses_per_level(self, name: str) -> list[Part]:
        return [part.times(self.level) for part in self.bonuses(name)]

    def for_size(self, **by_size: int) -> list[Part]:
        return [Part(self.size, by_size[self.size.lower()])] if self.size.lower() in by_size else []
