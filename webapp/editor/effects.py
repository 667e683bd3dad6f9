"""The list of a character's own effects, and the form that makes or changes one."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import starmap, zip_longest
from typing import NamedTuple
from urllib.parse import parse_qsl

from werkzeug.datastructures import MultiDict

from rules import Build
from rules.changes.kit import find_effect
from rules.model.effects import EDGES, Effect, Operation
from rules.model.named_effects import DURATIONS, MOST_CHANGES, NamedEffect, conditions_in, write_amount
from rules.model.rulebook import Rulebook
from rules.model.schema import Duration
from rules.text.wording import listed
from webapp.editor.folds import DRAFT
from webapp.editor.panels import EffectPanel
from webapp.editor.place import Place
from webapp.editor.regions import Region
from webapp.templating import checksum

SPARE_ROWS = 4


def operations_in(game: Rulebook) -> dict[str, str]:
    """The menu of what a change does. It gives the sign too, since a phone's number pad has no minus."""
    menu = {"": "+", "-": "−", Operation.AT_LEAST.value: "at least", Operation.AT_MOST.value: "at most"}
    edges = {operation.value: edge.value for operation, edge in EDGES.items() if game.play.advantage}
    return menu | {Operation.HALVE.value: "halved"} | edges


class Row(NamedTuple):
    """One change, as the form's controls show it."""

    target: str = ""
    operation: str = ""
    amount: str = ""
    type: str = ""
    when: str = ""

    @classmethod
    def of(cls, change: Effect) -> "Row":
        """The row of a change."""
        operation, amount = change.operation.value, write_amount(change)
        if change.operation is Operation.ADD and change.amount < 0:
            operation, amount = "-", amount.removeprefix("-")
        return cls(change.target, operation, amount, change.type, ",".join(change.when))


@dataclass(frozen=True)
class EffectLine(Region):
    """One effect, with its switch."""

    macro = "editor/effects.html:line"
    effect: NamedEffect
    does: str
    lasts: str
    is_on: bool


@dataclass(frozen=True)
class Draft(Region):
    """The form. Its controls change nothing until Save effect is pressed."""

    macro = "editor/effects.html:draft"
    was: str  # the name of the effect, or nothing for a new one
    called: str
    duration: str
    rows: list[Row]
    spare: int  # more rows, folded away
    targets: Mapping[str, Mapping[str, str]]
    types: Mapping[str, str]
    operations: Mapping[str, str]
    conditions: Mapping[str, str]
    durations: Mapping[str, str]


@dataclass(frozen=True)
class NewEffect(Region):
    """The ways to add one."""

    macro = "editor/effects.html:new"
    ready: list[str]  # the ready-made ones that the character lacks


def _drafted(place: Place) -> str | None:
    """The name of the effect whose form is open. It is blank for a new one."""
    return next((part.removeprefix(DRAFT) for part in place.opened if part.startswith(DRAFT)), None)


def effect_lines(build: Build, place: Place, effects: Iterable[NamedEffect]) -> Iterator[Region]:
    """Each of these effects, or its form if that is open."""
    editing, in_force = find_effect(build, _drafted(place) or ""), build.effects_in_force
    for effect in effects:
        if effect is editing:
            yield _draft(build, place, effect, build.duration(effect))
        else:
            region = f"effect-{checksum(f'{effect.name} {effect.lasting}')}"
            lasts = "" if effect.lasting else DURATIONS[build.duration(effect)]
            replaced = build.is_on(effect) and effect not in in_force
            does = "Replaced by a stronger one" if replaced else effect.in_words(build.game)
            yield EffectLine(region, effect, does, lasts, build.is_on(effect))


def new_effect(build: Build, place: Place, usual: Duration) -> Region:
    """The ways to add an effect, or the form for one that starts with the `usual` duration."""
    if _drafted(place) == "":
        return _draft(build, place, NamedEffect(""), usual)
    return NewEffect("new-effect", [name for name in build.game.data.ready if not find_effect(build, name)])


def _draft(build: Build, place: Place, effect: NamedEffect, duration: str) -> Region:
    game, called, rows = build.game, effect.name, [Row.of(change) for change in effect.changes]
    typed = EffectPanel(MultiDict(parse_qsl(place.draft, keep_blank_values=True)))
    if typed.was.data == effect.name:
        columns = (typed[name].raw_data or () for name in Row._fields)
        rows = [row for row in starmap(Row, zip_longest(*columns, fillvalue="")) if row.target or row.amount]
        called, duration = typed.called.data or "", typed.lasts.data or duration
    rows = rows[:MOST_CHANGES] or [Row()]
    spare = min(SPARE_ROWS, MOST_CHANGES - len(rows))
    # A link can give a change several conditions, and then the menu must have them too.
    labels = conditions_in(game)
    conditions = labels | {
        row.when: listed(labels.get(key, key) for key in row.when.split(",")) for row in rows if row.when
    }
    return Draft(
        f"draft-{checksum(effect.name)}",
        effect.name,
        called,
        duration,
        rows,
        spare,
        game.targets,
        game.data.types,
        operations_in(game),
        conditions,
        DURATIONS,
    )
