"""One change to one key of a build, and what else must go with it."""

from collections import Counter
from collections.abc import Container
from dataclasses import replace

from rules.attributes import ATTRIBUTES, NAMES
from rules.build import Build, Outcome, Refused
from rules.gains import OTHER, PICK_KEYS, Gain
from rules.house import rule_values
from rules.keys import ADJUST_KEYS, LABELS, PLACED_KEYS, RULE_KEYS, Fields
from rules.link import MOST_PICKS, link_fields, read_fields, with_base
from rules.pool import base_scores, by_rank, pool_of, stops_of
from rules.reading import one_line
from rules.sheet import make_sheet
from rules.telling import value_in_words
from rules.words import listed

DEAL = "deal"  # the stop of each attribute, as places in the sorted pool
_ROLLED = ("rolls", "percentile")
_PRICED = ("budget", "costs")  # they mean something only beside their own game's prices


def edit(build: Build, key: str, text: str) -> Outcome:
    """Set a link key, one slot of a pick (`level_pick.2`), or the deal. Blank text is the default.

    Gives the new build, and a note that names whatever else was dropped or moved.
    """
    after, dropped = _set(build, key, text)
    after, moved = _keep_scores(build, after)
    # While a class or game is misspelt, nothing tells which level each pick is for.
    after, lost = Outcome(after) if key in {*build.unread, *after.unread} else carry_picks(build, after)
    return Outcome(after, " ".join(filter(None, [dropped, moved, lost])))


def carry_picks(before: Build, after: Build) -> Outcome:
    """Give `after` the level picks of `before`, each in the slot of the level at which it was made.

    A link holds them by position, and class, scope and game decide the level of each position.
    The note names the picks that have no place.
    """
    old, new = _level_slots(before), _level_slots(after)
    if old == new or "level_pick" not in before.picks:
        return Outcome(after)
    places = list(old)
    carried, lost = dict.fromkeys(new, ""), dict[str, list[str]]()
    for slot, chosen in enumerate(before.picks["level_pick"]):
        if not chosen:
            continue
        if slot >= len(places):
            lost.setdefault("no level", []).append(NAMES.get(chosen, chosen))
        elif (place := places[slot]) in new and _named(old[place], chosen) == _named(new[place], chosen):
            carried[place] = chosen
        else:
            lost.setdefault(f"level {old[place].level}", []).append(_named(old[place], chosen))
    slots = ",".join(carried.values()).rstrip(",")
    picks = {**after.picks, "level_pick": tuple(slots.split(",")) if slots else ()}
    told = listed(f"{level} ({', '.join(names)})" for level, names in lost.items())
    return Outcome(
        replace(after, picks={key: held for key, held in picks.items() if held}),
        f"There is no place for what was picked at {told}." if lost else "",
    )


def _level_slots(build: Build) -> dict[tuple[int, int], Gain]:
    """The gain of each slot of `level_pick`, by its level and its turn within that level."""
    slots: dict[tuple[int, int], Gain] = {}
    for gain in build.game.career(build):
        if gain.key:
            slots[gain.level, sum(level == gain.level for level, _ in slots)] = gain
    return slots


def _named(gain: Gain, chosen: str) -> str:
    # `other` is a feat in one game and Bonus Points in another.
    return NAMES.get(chosen) or gain.other or OTHER


def _keep_scores(before: Build, after: Build) -> Outcome:
    """Once buying has begun, a score left at the start is a choice too, so new prices do not move it."""
    buying = before.rules.method == after.rules.method == "buy"
    repriced = before.rules.costs != after.rules.costs
    if not (buying and repriced and before.base) or "game" in {*before.unread, *after.unread}:
        return Outcome(after)
    start, untouched = before.rules.starting_score, [name for name in ATTRIBUTES if name not in before.base]
    untouched = [name for name in untouched if name not in after.unread]
    if start in after.rules.costs or "costs" in after.unread or not untouched:
        return Outcome(with_base(after, {**after.base, **dict.fromkeys(untouched, start)}))
    moved = f"{listed(NAMES[name] for name in untouched)} moved to {after.rules.starting_score}"
    return Outcome(after, f"{start} has no price now, so {moved}.")


def _set(build: Build, key: str, text: str) -> Outcome:
    fields = link_fields(build)
    key, _, slot = key.partition(".")
    if key == DEAL:
        return Outcome(read_fields(fields | _dealt(build, text)))
    if key not in LABELS:
        raise Refused("There is no such field.")
    fields[key] = _with_slot(fields.get(key, ""), slot, text) if slot and key in PICK_KEYS else one_line(text)
    edited = read_fields(fields)
    if key == "rolls" and edited != build:
        return _typed_over(build, edited, fields)
    if key in edited.unread or edited == build:
        return Outcome(edited)
    if key in ("game", "method"):
        return _switch(build, edited, fields)
    if key in ("array", "scope") and edited.rules.method == "array" and len(edited.base) == 6:
        return Outcome(with_base(edited, by_rank(edited)))
    if key in RULE_KEYS:
        return _dropping(build, fields, _outdated_scores(build, edited, key))
    if key in build.game.choices:
        game = build.game
        closed = [other for other in edited.choices if not game.offers(edited, game.choices[other])]
        picks = [f"{choice}_pick" for choice in (key, *closed)]
        return _dropping(build, fields, [*closed, *picks])
    return Outcome(edited)


def _dealt(build: Build, text: str) -> Fields:
    stops = {str(place): str(score) for place, score in enumerate(stops_of(build))}
    if not stops:
        raise Refused("There are no scores to place.")
    return {name: stops.pop(place, "") for name, place in zip(ATTRIBUTES, text.split(","), strict=False)}


def _with_slot(picks: str, slot: str, text: str) -> str:
    slots = picks.split(",") + [""] * MOST_PICKS
    return ",".join(one_line(text) if str(n) == slot else pick for n, pick in enumerate(slots)).rstrip(",")


def _typed_over(before: Build, after: Build, fields: Fields) -> Outcome:
    """Mending one total leaves the others where they are. Another set is placed afresh."""
    if any(roll.dice for roll in before.rolls if roll):
        return Outcome(_read_without(fields, PLACED_KEYS), "What you type replaces the rolled set.")
    if "rolls" in after.unread:
        return Outcome(after)
    missing = Counter(after.base.values()) - Counter(pool_of(after))
    if missing.total() > 1:
        return _dropping(before, fields, [*PLACED_KEYS])
    mended = [name for name, score in after.base.items() if score in missing][-1:]
    return Outcome(_read_without(fields, mended))


def _outdated_scores(before: Build, after: Build, key: str) -> list[str]:
    """The keys that a new rule leaves with no meaning."""
    rules, gone = after.rules, list[str]()
    new_dice = rules.dice != before.rules.dice and "dice" not in before.unread
    if new_dice or ("rolls" in after.unread and key in ("dice", "count")):
        return [*_ROLLED, *(PLACED_KEYS if rules.method == "roll" else ())]
    if "array" in before.unread or "dice" in before.unread or "rolls" in before.unread:
        stale = any(problem.field in ATTRIBUTES for problem in make_sheet(after).problems)
    else:
        stale = pool_of(after) != pool_of(before) or rules.natural > before.rules.natural
    if stale and rules.method != "buy":
        gone += PLACED_KEYS
    if key in ("flexible", "focused") and not rules.flexible and not rules.focused:
        gone += ADJUST_KEYS
    return gone


def _switch(before: Build, after: Build, fields: Fields) -> Outcome:
    """A new game or method keeps what still applies."""
    gone = list[str]()
    if after.game is not before.game:
        usual = before.game.generation
        if "game" not in before.unread:
            gone += ["class_pick", *(_PRICED if usual.costs != after.game.generation.costs else ())]
        if usual.scopes[:1] == (before.rules.scope,) and not after.game.generation.scopes:
            fields.pop("scope", None)  # a preset's link states it even when it is only the default
        if before.rules.array == usual.starter_array and after.game.generation.arrays:
            fields.pop("array", None)  # it only stood in for a game's own
    elif after.rules.method == "buy":
        fields |= {name: str(score) for name, score in base_scores(before).items()}
    elif after.rules.method == "array" and after.rules.scope:
        fields["scope"] = before.rules.scope

    gone += ["rolls"] if after.rules.method != "roll" or after.rules.dice != before.rules.dice else []
    gone += [key for key in after.unread if key not in before.unread]
    kept = {key: value for key, value in fields.items() if key not in gone}
    after = read_fields(kept)
    if after.rules.method == "array" and not after.rules.array:
        fields["array"] = kept["array"] = ",".join(map(str, after.game.generation.starter_array))
        gone = [key for key in gone if key != "array"]
        after = read_fields(kept)
    broken = [problem.field for problem in make_sheet(after).problems if problem.field not in after.unread]
    gone += [key for key in broken if key not in (*RULE_KEYS, "level_pick")]  # those are carried one by one
    if after.rules.method != "buy" and set(gone) & set(ATTRIBUTES):
        gone += PLACED_KEYS  # half of a deal would be a new deal that nobody chose
    return _dropping(before, fields, gone)


def _read_without(fields: Fields, keys: Container[str]) -> Build:
    return read_fields({key: value for key, value in fields.items() if key not in keys})


def _dropping(before: Build, fields: Fields, keys: list[str]) -> Outcome:
    dropped = [key for key in LABELS if key in keys and fields.get(key)]
    build = _read_without(fields, dropped)
    names = {key: f"{LABELS[key]} ({value_in_words(before, key, fields[key])})" for key in dropped}
    names |= {key: f"the {LABELS[key].lower()}" for key in dropped if key in _ROLLED}
    if sum(key in ATTRIBUTES for key in dropped) > 3:
        names |= {key: "the chosen scores" for key in dropped if key in ATTRIBUTES}
    return Outcome(
        build, f"That leaves no place for {listed(dict.fromkeys(names.values()))}." if dropped else ""
    )


def describe_edit(before: Build, after: Build, field: str) -> str:
    """What an edit changed, for a log: Dexterity 14 → 16."""
    (label, old), (_, new) = _reading(before, field), _reading(after, field)
    return f"{label} {old} → {new}."


def _reading(build: Build, field: str) -> tuple[str, str]:
    key, scores = field.partition(".")[0], base_scores(build)
    if key == DEAL:
        return "Scores", ", ".join(map(str, scores.values()))
    for pick in make_sheet(build).picks:
        if pick.field == field:
            return f"{pick.label},", NAMES.get(pick.chosen, pick.gain.other) if pick.chosen else "none"
    values = {**link_fields(build), **rule_values(build.rules), **scores}
    return LABELS[key], value_in_words(build, key, str(values.get(key, "")))
