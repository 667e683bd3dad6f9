"""The buttons and the hint under the rulers."""

from collections.abc import Callable
from dataclasses import dataclass

from rules import Sheet
from rules.changes.advice.placing import suggested
from rules.changes.advice.waste import waste_hint
from rules.generation.adjusting import points_taken
from rules.generation.methods import method_of, stops_of
from rules.text.wording import counted
from webapp.editor.place import Place
from webapp.editor.regions import Region


@dataclass(frozen=True)
class Advice(Region):
    """The advice buttons and the hint."""

    macro = "builder/scores.html:advice"
    always_sent = True  # cheaper than working out the old page's hint too, which takes a trial sheet
    buttons: list[tuple[str, str]]  # each action, and its label
    idle: bool  # there is nothing left to spend
    hint: Callable[[], str]


def advice(sheet: Sheet, place: Place) -> Region:
    """The region with the advice buttons and the hint for this sheet."""
    build, play, buttons = sheet.build, sheet.build.game.play, []
    role, may_place = build.option("class"), place.allows("str")
    if may_place:
        if sheet.points:
            buttons.append(("spend-rest", "Spend the rest"))
        elif role and stops_of(build):
            buttons.append(("spend-rest", f"Place the scores for the {role.label}"))
        if (
            suggested(build)
            and method_of(build.rules).grows
            and (not place.seating or place.seating.may_suggest)
        ):
            deals = "array" in method_of(build.rules).rule_keys
            buttons.append(
                ("suggest", "Deal the suggested array" if deals else "Use the suggested array instead")
            )
    if sheet.recovery and not place.seating:
        buttons.append((play.recovery, play.all_rests[play.recovery].label))
    left = sheet.points.remaining if sheet.points else 1
    idle = left is None or left < 0 or not (left or (role and any(pick.open for pick in sheet.picks)))
    return Advice("advice", buttons, idle, lambda: _hint(sheet) if may_place else "")


def _hint(sheet: Sheet) -> str:
    build, rules = sheet.build, sheet.build.rules
    if waste := waste_hint(sheet):
        return waste
    if method_of(rules).pooled and rules.flexible and (left := rules.flexible - points_taken(build)) >= 0:
        return f"Flexible: {left} of {counted(rules.flexible, 'point')} can still be moved."
    if (role := build.option("class")) and method_of(rules).grows:
        return f"◆ marks the {role.label}’s key abilities."
    if not method_of(rules).grows:
        return "Type each score with its origin, levels and age, but without items or spells."
    return "Each score shows its price." if sheet.points and not build.base else ""
