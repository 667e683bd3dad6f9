"""What goes with the scores of a character who is typed in. Each field declares its link key."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from rules.model.formats import Number, NumberMenu
from rules.model.key import Key, Owner
from rules.model.level_formats import HIGHEST_LEVEL
from rules.model.rulebook import Rulebook

WithScores = partial(Key, owner=Owner.SCORES, own_control=True)
WithHitPoints = partial(WithScores, optional=True)


class TypedLevel(NumberMenu):
    """A level, or 0 for whichever the character has."""

    def options(self, key: str, game: Rulebook) -> Mapping[str, str]:
        return {**super().options(key, game), "0": "Same as Level"}


@dataclass(frozen=True)
class TypedValues:
    """The values that are copied from a sheet, besides the six scores. A 0 is one that is not given."""

    level: Annotated[int, WithScores("Typed at level", TypedLevel(0, HIGHEST_LEVEL), name="typed_level")] = 0
    max_hp: Annotated[int, WithHitPoints("Maximum hit points", Number(0, 9999))] = 0
    # These two are set when the maximum or Constitution is typed again after a new level.
    max_hp_level: Annotated[int, WithHitPoints("Level of that maximum", Number(0, HIGHEST_LEVEL))] = 0
    max_hp_con: Annotated[int, WithHitPoints("Constitution of that maximum", Number(0))] = 0
