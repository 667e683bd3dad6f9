"""The printable sheet."""

from dataclasses import dataclass

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from rules import Sheet, make_sheet
from rules.generation.methods import method_of
from rules.sheet import descriptions
from rules.sheet.scores import Attribute
from rules.stats import Stat, explain
from rules.text.wording import counted
from webapp.editor.changes import Changes
from webapp.editor.linked import FREE, asked_for, move_to_result

blueprint = Blueprint("sheet", __name__)

MOST_FAULTS = 3
MOST_DICE = 72


@blueprint.app_template_global()
@dataclass(frozen=True)
class Paper:
    """A sheet as it is worded and cut down to fit one page."""

    sheet: Sheet
    misfits: tuple[str, ...]  # the rules of a table that the character breaks

    @property
    def crowded(self) -> bool:
        """Whether it takes smaller type: for many conditions, or for a tall heading over many stats."""
        sheet, build = self.sheet, self.sheet.build
        has_banner = not sheet.complete or bool(self.faults or sheet.state)
        has_tall_heading = has_banner or len(build.name) > 50 or len(build.rolls) > 8
        return len(build.conditions) > 4 or (has_tall_heading and len(sheet.stats) > 45)

    @property
    def identity(self) -> str:
        """Origin, class and level. On paper, even level 1 without a class is spelled out."""
        build = self.sheet.build
        level = "Level 1" if build.level == 1 and "class" not in build.choices else ""
        return " · ".join(filter(None, [descriptions.identity(build), level]))

    @property
    def points_left(self) -> str:
        """Such as "2 points over." Nothing if the scores are not bought."""
        left = self.sheet.points.remaining if self.sheet.points else None
        return "" if left is None else f"{counted(abs(left), 'point')} {'over' if left < 0 else 'left'}."

    @property
    def rolled(self) -> bool:
        """Whether there are rolls to list."""
        build = self.sheet.build
        return method_of(build.rules).rolled and bool(build.rolls)

    @property
    def dice_fit(self) -> bool:
        """Whether there is room for each die, beside the totals."""
        rules = self.sheet.build.rules
        return rules.dice.count * rules.count <= MOST_DICE

    @property
    def faults(self) -> list[str]:
        """Every broken rule."""
        return descriptions.faults(self.sheet, self.misfits)

    @property
    def first_faults(self) -> str:
        """The first few broken rules, and how many more there are."""
        shown, rest = " ".join(self.faults[:MOST_FAULTS]), self.faults[MOST_FAULTS:]
        return f"{shown} And {len(rest)} more." if rest else shown

    @property
    def groups(self) -> dict[str, list[Stat]]:
        """The stats that the character has, by heading."""
        had = {title: [stat for stat in group if stat.applies] for title, group in self.sheet.groups.items()}
        return {title: stats for title, stats in had.items() if stats}

    def reason(self, attribute: Attribute) -> str:
        """What makes a score, and any damage or boost that the game keeps out of it."""
        play = self.sheet.build.game.play
        apart = {} if play.moves_score else {play.impaired: attribute.impaired, play.boosted: attribute.boost}
        changes = [f"{word.lower()} {points}" for word, points in apart.items() if points]
        return "; ".join([explain(attribute.parts), *changes])

    def is_skill(self, stat: Stat) -> bool:
        """Whether a stat is one of the game's skills."""
        return any(skill.key == stat.key for skill in self.sheet.build.game.skills)

    def short_reason(self, skill: Stat) -> str:
        """The names of a skill's parts without their values, such as "Dex + Proficiency"."""
        if not skill.parts:
            return ""
        first, *others = skill.parts
        return " + ".join([first.attribute.title(), *(part.label for part in others)])


@blueprint.get("/sheet")
def show() -> ResponseReturnValue:
    """The sheet of the request's link."""
    build, action = asked_for()
    if action:
        return move_to_result("sheet", build, Changes([], action))
    sheet = make_sheet(build)
    back = FREE.address("builder", sheet.link)
    title = descriptions.title(build)
    return render_template("sheet/page.html", sheet=sheet, title=title, back=back, seating=None)
