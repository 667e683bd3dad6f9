"""What goes with the scores of a character who is typed in. Each field declares its link key."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from rules.model.formats import Number
from rules.model.key import Key, Owner
from rules.model.level_formats import HIGHEST_LEVEL

WithScores = partial(Key, owner=Owner.SCORES, optional=True, own_control=True)


@dataclass(frozen=True)
class TypedValues:
    """The values that are copied from a sheet, besides the six scores."""

    max_hp: Annotated[
        int,
        WithScores(
            "Maximum hit points", Number(0, 9999), help="If you like. Leave out what you will add as effects."
        ),
    ] = 0
    max_hp_level: Annotated[int, WithScores("Level of those", Number(0, HIGHEST_LEVEL))] = 0
