"""The play view's regions."""

from rules import Sheet, telling
from webapp.builder import common
from webapp.builder.place import Place
from webapp.regions import Region, box


def regions(sheet: Sheet, place: Place) -> tuple[Region, ...]:
    build, play = sheet.build, sheet.build.game.play
    flag = "Illegal" if not sheet.legal else "A choice is open" if sheet.choice_open else ""
    about = " · ".join(filter(None, [flag, telling.identity(build)]))
    heading = (build.name, about, place.address("builder", sheet.link))
    affected = [stat for stat in sheet.stats.values() if stat.normal]
    attributes = tuple(sheet.attributes.values())
    conditions = build.conditions if play.conditions else ()
    undo = place.seating.undo if place.seating else None
    recover = place.recovery_press(play.recovery)
    return (
        box(
            "fight",
            common.seat_banner(place),
            Region("title", "builder/play.html:heading", heading, (common.state_banner(sheet),)),
            common.problems(sheet, place, set()),
            Region("vitals", "builder/play.html:vitals", (sheet.headline,)),
        ),
        box("tiles", *(Region(f"{a.key}-tile", "builder/play.html:tile", (a, play)) for a in attributes)),
        Region("pad", "builder/play.html:pad", (play.verbs,)),
        Region("effects", "builder/play.html:effects", (attributes, build.perm, conditions, affected, play)),
        common.stats(sheet),
        Region(
            "status",
            "builder/play.html:status",
            (sheet.recovery, play, len(build.impaired), len(conditions)),
        ),
        Region("steps", "builder/play.html:steps", (play, recover, bool(place.seating), undo), always=True),
    )
