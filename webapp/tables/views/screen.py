"""The bar of the GM's screen: what it offers, and the command that its form asks for."""

from typing import NamedTuple

from flask import request
from wtforms import StringField

from rules import Asked, Refused
from rules.links.query import pairs_of
from rules.model.named_effects import DURATIONS
from rules.model.rulebook import Rulebook
from rules.sheet.checks import checks
from webapp.editor.effects import operations_in
from webapp.editor.panels import EffectPanel, HitPanel, Panel, pressed
from webapp.play.health import Offer, other_hits
from webapp.tables.services.checks import INITIATIVE, RollTogether
from webapp.tables.services.commands import Command
from webapp.tables.services.party import Member
from webapp.tables.services.playing import PlayOn
from webapp.tables.storage.models import Table


class _ScorePanel(Panel):
    for_ = StringField(name="attribute")
    by = StringField(name="points")


# The form has every panel's fields, and each panel's buttons have its name.
PANELS: dict[str, type[Panel]] = {"hit": HitPanel, "score": _ScorePanel, "effect": EffectPanel}


class Bar(NamedTuple):
    """What the bar's menus hold."""

    game: Rulebook
    other_hits: list[Offer]
    effects: list[str]  # names to suggest
    checks: dict[str, str]  # labels, by key
    operations: dict[str, str]
    durations: dict[str, str] = DURATIONS

    @classmethod
    def of(cls, table: Table, party: list[Member]) -> "Bar":
        """The bar for this party."""
        game, sheets = table.rules.game, [member.sheet for member in party]
        fullest = max((sheet.health for sheet in sheets), key=lambda health: len(health.tracks))
        carried = (effect.name for sheet in sheets for effect in sheet.build.temporary)
        ready = (name for name, effect in game.data.ready.items() if effect.lasts != "lasting")
        labels = {key: stat.label for sheet in sheets for key, stat in checks(sheet).items()}
        first = [INITIATIVE, *game.groups.get("saves", ()), *game.data.secret_skills]
        in_order = {key: labels[key] for key in first if key in labels} | labels
        return cls(
            game, other_hits(fullest), list(dict.fromkeys([*carried, *ready])), in_order, operations_in(game)
        )


def asked_for(table: Table, op: str) -> Command:
    """The command of the request's form, or raise `Refused`."""
    form = request.form
    numbers = [seat.number for seat in table.seated] if "everyone" in form else form.getlist("seat", int)
    if "roll" in form:
        return RollTogether(numbers, form.get("stat", ""), secret=form["roll"] == "secret", op=op)
    button, panel = pressed(form, PANELS)
    if fault := panel.fault():
        raise Refused(fault)
    if asked := Asked.among([*pairs_of(button), *panel.pairs()]):
        return PlayOn(numbers, asked, op=op)
    raise Refused("Press the button for what is to happen, such as Hurt or Heal.")
