"""The list of a character's own effects, and the form that makes or changes one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rules import Build
from rules.changes.actions import DURATIONS
from rules.changes.kit import find_effect
from rules.model.effects import Effect, Operation
from rules.model.named_effects import MOST_CHANGES, NamedEffect
from webapp.editor.folds import DRAFT
from webapp.editor.place import Place
from webapp.editor.regions import Region
from webapp.templating import checksum

OPERATIONS = {"": "+", "-": "−", Operation.AT_LEAST.value: "at least", Operation.AT_MOST.value: "at most"}
SPARE_ROWS = 4


class Row(NamedTuple):
    """One change, as the form's controls show it."""

    target: str = ""
    operation: str = ""
    amount: str = ""
    type: str = ""

    @classmethod
    def of(cls, change: Effect) -> "Row":
        """The row of a change."""
        if change.operation is Operation.ADD and change.amount < 0:
            return cls(change.target, "-", str(-change.amount), change.type)
        return cls(change.target, change.operation.value, str(change.amount), change.type)


@dataclass(frozen=True)
class EffectLine(Region):
    """One effect, with its switch."""

    macro = "editor/effects.html:line"
    effect: NamedEffect
    does: str
    is_on: bool


@dataclass(frozen=True)
class Draft(Region):
    """The form. Its controls belong to the page's `draft` form, so they change nothing until it is sent."""

    macro = "editor/effects.html:draft"
    effect: NamedEffect
    rows: list[Row]
    spare: int  # more rows, folded away
    targets: Mapping[str, Mapping[str, str]]
    types: Mapping[str, str]
    operations: Mapping[str, str]
    durations: Mapping[str, str]


@dataclass(frozen=True)
class NewEffect(Region):
    """The ways to add one."""

    macro = "editor/effects.html:new"
    ready: list[str]  # the ready-made ones that the character lacks


def effect_regions(build: Build, place: Place) -> Iterator[Region]:
    """Each effect, or its form if that is open, and then the ways to add one."""
    drafted = next((part.removeprefix(DRAFT) for part in place.opened if part.startswith(DRAFT)), None)
    editing = find_effect(build, drafted) if drafted else None
    for effect in build.named_effects:
        if effect is editing:
            yield _draft(build, effect)
        else:
            region = f"effect-{checksum(f'{effect.name} {effect.lasting}')}"
            yield EffectLine(region, effect, effect.in_words(build.game), build.is_on(effect))
    if drafted == "":
        yield _draft(build, NamedEffect(""))
    else:
        yield NewEffect(
            "new-effect", [name for name in build.game.data.ready if not find_effect(build, name)]
        )


def _draft(build: Build, effect: NamedEffect) -> Region:
    game, rows = build.game, [Row.of(change) for change in effect.changes] or [Row()]
    spare = min(SPARE_ROWS, MOST_CHANGES - len(rows))
    return Draft(
        f"draft-{checksum(effect.name)}",
        effect,
        rows,
        spare,
        game.targets,
        game.data.types,
        OPERATIONS,
        DURATIONS,
    )
