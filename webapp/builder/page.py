"""The builder's regions."""

from collections.abc import Mapping

from rules import Build, Sheet, telling
from rules.advice import suggested, waste_hint
from rules.attributes import ATTRIBUTES
from rules.keys import ADJUST_KEYS, ROLLING_KEYS, query_of
from rules.link import link_fields
from rules.methods import points_taken
from rules.pool import base_scores, kept, places, rolls_left, stops_of
from rules.rolling import falls_short, starts_a_set
from rules.words import counted
from webapp.builder import common
from webapp.builder.changes import shown_values
from webapp.builder.house_form import RuleFields
from webapp.builder.place import Place
from webapp.builder.share import sharing
from webapp.regions import Region, box
from webapp.templating import press

Messages = Mapping[str, str]


def regions(sheet: Sheet, place: Place) -> tuple[Region, ...]:
    build, shown = sheet.build, shown_values(sheet)
    messages = dict(reversed(sheet.problems)) | {key: unread.message for key, unread in build.unread.items()}
    with_a_field = {*ATTRIBUTES, *ADJUST_KEYS, *(["rolls"] if build.rules.method == "roll" else [])}
    name = (shown.get("name", ""), messages.get("name", ""), place.allows("name"))
    return (
        _rules(sheet, place, shown),
        box(
            "scores",
            common.seat_banner(place),
            Region("who", "builder/scores.html:name", name),
            common.problems(sheet, place, with_a_field),
            common.state_banner(sheet),
            _tray(sheet, place, shown, messages),
            *_rows(sheet, place, shown, messages),
            _advice(sheet, place),
        ),
        _origin(sheet, place, messages),
        common.stats(sheet),
        _status(sheet, place),
        Region(
            "ways",
            "builder/frame.html:ways",
            (place.address("play", sheet.link), place.address("sheet", sheet.link)),
        ),
        sharing(sheet, place),
    )


def _status(sheet: Sheet, place: Place) -> Region:
    """The bar: a figure, its words, whether they are bad news, and whether a choice is open."""
    rolling = sheet.build.rules.method == "roll" and rolls_left(sheet.build)
    legal = sheet.legal and not (place.seating and place.seating.misfits)
    left = sheet.points.remaining if sheet.points else None if rolling else sheet.unplaced or None
    figure, words, bad, choose = "", "Ready", False, sheet.choice_open
    if left is not None and (legal or (sheet.points and left < 0)):
        figure, noun = counted(abs(left), "point").split()
        words, bad = f"{noun} {'over' if left < 0 else 'left'}", left < 0
    elif not legal:
        words, bad = "Breaks a rule", True
    elif sheet.to_do:
        words = sheet.to_do[0][0].upper() + sheet.to_do[0][1:]
    return Region("status", "builder/frame.html:status", (figure, words, bad, choose and not bad))


def _rules(sheet: Sheet, place: Place, shown: Mapping[str, str]) -> Region:
    rules = sheet.build.rules
    short = telling.short_rules(rules)
    fields = RuleFields.of(sheet, shown, (rules.method,))
    if place.seating:
        return Region("rules", "builder/rules.html:seat_rules", (short, fields, place.seating))
    return Region("rules", "builder/rules.html:rules", (short, fields, common.rules_link(sheet)))


def luck_address(build: Build) -> str:
    if build.rules.method != "roll" or rolls_left(build):
        return ""
    fields = {key: value for key, value in link_fields(build).items() if key in ROLLING_KEYS}
    totals = ",".join(str(roll.total) for roll in build.rolls if roll)
    return "/odds/luck?" + query_of({**fields, "method": "roll", "rolls": totals})


def _tray(sheet: Sheet, place: Place, shown: Mapping[str, str], messages: Messages) -> Region:
    build, seating = sheet.build, place.seating
    if build.rules.method != "roll":
        return box("tray")
    best = kept(build.rolls)
    # Under Natural, each attribute shows its own dice.
    in_rows = build.rules.rolls_by_attribute
    rolls = [] if in_rows else [(roll, n in best) for n, roll in enumerate(build.rolls) if roll]
    again = seating and build.rolls and not seating.misfits
    label = "Roll the rest" if not starts_a_set(build, ()) else "Reroll" if again else "Roll"
    typed = shown.get("rolls", "") if place.allows("rolls") else None
    arguments = (
        build.rules,
        rolls,
        label if not seating or seating.may_roll else "",
        # Naming every attribute asks for those that are left, and never for a new set.
        press(do="roll") if starts_a_set(build, ()) else press(do="roll", for_=",".join(ATTRIBUTES)),
        seating.dice_note if seating else "",
        typed,
        messages.get("rolls", ""),
        luck_address(build),
        falls_short(build) and "rolls" not in messages,
    )
    return Region("tray", "builder/scores.html:tray", arguments)


def _rows(sheet: Sheet, place: Place, shown: Mapping[str, str], messages: Messages) -> list[Region]:
    build, game = sheet.build, sheet.build.game
    role = game.option(build, "class")
    leans = game.leans(role) if role else ()
    stops = stops_of(build)
    held = places(stops, base_scores(build)) if stops else {}
    rows = []
    for name, attribute in sheet.attributes.items():
        fed = ((short, sheet.stats.get(key)) for key, short in game.feeds.get(name, {}).items())
        feeds = [(short, stat.text, stat.estimate) for short, stat in fed if stat and stat.value is not None]
        if not game.play.moves_score:
            changes = ((game.play.impaired, attribute.impaired), (game.play.boosted, attribute.boost))
            feeds = [(word, str(points), False) for word, points in changes if points] + feeds
        head = (attribute, tuple(feeds), role.label if role and name in leans else "")
        unrolled = sheet.needs_percentile and name == game.generation.exceptional
        typed = shown.get("percentile", "") if place.allows("percentile") else None
        extras = (
            name,
            _adjustments(build, name) if attribute.base is not None or name in build.adjust else (),
            build.adjust.get(name, 0),
            place.allows(f"{name}_adjust"),
            (unrolled, typed) if unrolled or attribute.percentile else None,
            [messages[key] for key in (name, f"{name}_adjust") if key in messages],
        )
        inside = (
            Region(f"{name}-head", "builder/scores.html:head", head, common=True),
            _ruler(sheet, place, name, stops, held.get(name)),
            Region(f"{name}-extras", "builder/scores.html:extras", extras),
        )
        rows.append(Region(name, "builder/scores.html:row", (), inside))
    return rows


def _adjustments(build: Build, name: str) -> tuple[int, ...]:
    rules = build.rules
    offered = range(-rules.flexible, rules.flexible + rules.focused + 1) if rules.method != "buy" else [0]
    changes = {*offered, build.adjust.get(name, 0)}
    return tuple(sorted(changes)) if len(changes) > 1 else ()


def _ruler(sheet: Sheet, place: Place, name: str, stops: tuple[int, ...], held: int | None) -> Region:
    build, attribute, region = sheet.build, sheet.attributes[name], f"{name}-ruler"
    rules = build.rules
    if sheet.points:
        left = sheet.points.remaining
        purse = None if left is None else (attribute.cost or 0) + max(0, left)
        dearest = max(cost for cost in rules.costs.values() if purse is None or cost <= purse)
        prices = (name, tuple(rules.costs.items()), attribute.base, dearest, place.allows(name))
        return Region(region, "builder/scores.html:prices", prices, common=True)
    if stops:
        modifiers = [build.game.worth(score) for score in stops]
        return Region(region, "builder/scores.html:pool", (name, stops, modifiers, held, place.allows(name)))
    own = dict(zip(ATTRIBUTES, build.rolls, strict=False)).get(name) if rules.rolls_by_attribute else None
    can_roll = rules.rolls_singly and not own and (not place.seating or place.seating.may_roll)
    return Region(region, "builder/scores.html:single", (name, own, rules.dice.bonus, can_roll))


def _advice(sheet: Sheet, place: Place) -> Region:
    build, play, buttons = sheet.build, sheet.build.game.play, []
    role = build.game.option(build, "class")
    if place.allows("str"):
        if sheet.points:
            buttons.append(("spend-rest", "Spend the rest"))
        elif role and stops_of(build):
            buttons.append(("spend-rest", f"Place the scores for the {role.label}"))
        if role and suggested(build) and (not place.seating or place.seating.may_suggest):
            deals = build.rules.method == "array"
            buttons.append(
                ("suggest", "Deal the suggested array" if deals else "Use the suggested array instead")
            )
    if sheet.recovery and not place.seating:
        buttons.append((play.recovery, play.recovery_label))
    idle = bool(sheet.points and (sheet.points.remaining or 0) <= 0)
    hint = _hint(sheet) if place.allows("str") else ""
    return Region("advice", "builder/scores.html:advice", (buttons, idle, hint))


def _hint(sheet: Sheet) -> str:
    build, rules = sheet.build, sheet.build.rules
    if waste := waste_hint(sheet):
        return waste
    if rules.method != "buy" and rules.flexible and (left := rules.flexible - points_taken(build)) >= 0:
        return f"Flexible: {left} of {counted(rules.flexible, 'point')} can still be moved."
    if role := build.game.option(build, "class"):
        return f"◆ marks what the {role.label} leans on."
    return "Each score shows its price." if rules.method == "buy" and not build.base else ""


def _origin(sheet: Sheet, place: Place, messages: Messages) -> Region:
    build, game = sheet.build, sheet.build.game

    def picks(key: str) -> Region:
        arisen = [(pick, place.allows(pick.field)) for pick in sheet.picks if pick.gain.key == key]
        return Region(f"c-{key}", "builder/origin.html:picks", (arisen, messages.get(key, "")))

    def choice(key: str) -> list[Region]:
        offered = game.offers(build, game.choices[key]) or key in build.choices
        field = (game.choices[key], build.choices.get(key, ""), place.allows(key), messages.get(key, ""))
        select = Region(f"c-{key}", "builder/origin.html:choice", field) if offered else box(f"c-{key}")
        return [select, picks(f"{key}_pick")]

    level = (build.level, place.allows("level"), messages.get("level", ""))
    heading = (telling.identity(build), "class" in game.choices, sheet.choice_open)
    inside = (
        Region("origin-head", "builder/origin.html:heading", heading),
        box(
            "choices",
            *(region for key in game.choices for region in choice(key)),
            Region("c-level", "builder/origin.html:level", level),
            picks("level_pick"),
        ),
    )
    troubled = any(key in game.choices or key == "level" or key.endswith("_pick") for key in messages)
    return Region("origin", "builder/origin.html:origin", (troubled,), inside)
