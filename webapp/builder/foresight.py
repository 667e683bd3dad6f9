"""What static/js/foresight.js shows between a tap and its answer."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from rules import Build, Sheet
from rules.generation.methods import stops_of
from rules.sheet.foresight import entangled, foresee
from webapp.editor.regions import Region


@dataclass(frozen=True)
class Foresight(Region):
    """Each row's score and modifier at every stop. It is worked out only when it is sent."""

    macro = "builder/scores.html:foresight"
    depends_on: Build
    rows: Callable[[], dict[str, list[str]]] = field(compare=False)
    entangled: list[str] = field(compare=False)
    prices: list[int] = field(compare=False)


def foresight(sheet: Sheet) -> Region:
    """The foresight region. Most taps do not change it: a row's stops do not depend on the chosen scores."""
    build, linked = sheet.build, entangled(sheet.build)

    def rows() -> dict[str, list[str]]:
        return {name: [f"{a.text} {a.applied_text}" for a in row] for name, row in foresee(sheet).items()}

    compared = {name: score for name, score in build.base.items() if name in linked and not stops_of(build)}
    prices = list(build.rules.costs.values()) if sheet.points else []
    return Foresight("foresight", replace(build, name="", base=compared), rows, sorted(linked), prices)
