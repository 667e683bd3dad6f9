"""A seat's character: its own link, under the table's rules, with the table's dice."""

from collections.abc import Container
from dataclasses import replace

from rules import Build, Rules
from rules.game import game_of
from rules.generation.array import Array
from rules.generation.judging import JUDGING_KEYS, why_it_falls
from rules.generation.methods import METHODS, by_rank, method_labels, method_of, pool_of, with_base
from rules.generation.roll import RollFreely, rolls_left
from rules.links.keys import LABELS, PLACED_KEYS, keys_of
from rules.links.query import Fields, fields_of, pairs_of, query_of
from rules.links.reading import read_fields
from rules.links.writing import link_fields, rule_fields
from rules.model.key import Owner
from webapp.tables.storage.models import RollSet, Seat, Table

# The keys that a seat's link may hold. The table supplies all others.
OWN_KEYS = frozenset(LABELS.keys() - keys_of(Owner.RULES, Owner.PARTY, Owner.DICE, Owner.SCORES)) | {
    "method",
    "array",
}

TERMS = ("dice", "order", "count", "sets", "pool")


def terms_of(rules: Rules) -> str:
    """The rules that a set is rolled under, as a query string."""
    dice = {"dice": str(rules.dice), "order": rules.order, "count": str(rules.count)}
    terms = {"pool": str(rules.pool)} if rules.pool else dice
    return query_of(terms | ({"sets": str(rules.sets)} if rules.sets > 1 else {}))


def valid_sets(table: Table, seat: Seat | None) -> list[RollSet]:
    """The sets that count for a seat under the present rules, oldest first."""
    owner, rules = None if table.shared or not seat else seat.number, table.rules
    terms = terms_of(rules)
    alike = [s for s in table.sets if s.seat == owner and s.terms == terms and (table.typed or not s.typed)]
    # After a reroll only the newest set counts, even if a new rule rejects it.
    return [s for s in alike if _fits(s, rules)] if alike and _fits(alike[-1], rules) else []


def _fits(rolled: RollSet, rules: Rules) -> bool:
    """Whether these rules could have given the set, or can finish it."""
    if rolled.terms != terms_of(rules):
        return False
    build = rolled.build
    return (
        method_of(rules, RollFreely.key).singly
        if rolls_left(build)
        else not why_it_falls(rules, pool_of(build))
    )


def counting_set(table: Table, seat: Seat) -> RollSet | None:
    """The set that the seat chose to keep, or else its latest, among those that count."""
    if not (own := valid_sets(table, seat)):
        return None
    kept = dict(enumerate(table.sets, 1)).get(seat.kept_set or 0)
    if kept and (owner := table.seat(kept.seat)):
        own = [*valid_sets(table, owner), *own]
    return kept if kept in own else own[-1]


def sets_on_offer(table: Table, seat: Seat) -> list[RollSet]:
    """The whole sets that a seat which has rolled may keep instead: those of each owner's latest roll."""
    if not (table.party_sets or table.rules.sets > 1 or seat.kept_set):
        return []
    if not (now := counting_set(table, seat)) or rolls_left(now.build):
        return []
    owners = table.seated if table.party_sets and not table.shared else [seat]
    latest = (rolled for owner in owners for rolled in valid_sets(table, owner)[-table.rules.sets :])
    return [rolled for rolled in latest if rolled is not now and not rolls_left(rolled.build)]


def current_set(table: Table, seat: Seat) -> RollSet | None:
    """The set that counts for the seat, or else its latest set from earlier rules, if any."""
    if counting := counting_set(table, seat):
        return counting
    earlier = [s for s in table.sets if s.seat == seat.number] or [s for s in table.sets if s.seat is None]
    return earlier[-1] if earlier else None


def presets(rules: Rules) -> tuple[str, ...]:
    """The arrays that a player may choose among: the GM's preset and those of lower scopes."""
    return game_of(rules).lesser_arrays(rules)


def fields_among(link: str, keys: Container[str]) -> Fields:
    """The fields of a link that have one of these keys."""
    return {key: text for key, text in fields_of(pairs_of(link)).items() if key in keys}


def _placing_key(table: Table, seat: Seat, method: str) -> str:
    rolled = current_set(table, seat) if METHODS[method].rolled else None
    return f"set {table.sets.index(rolled) + 1}" if rolled else method


def _placing(table: Table, seat: Seat, method: str) -> Fields:
    """The seat's scores under a method. A new rolled set starts from how the last one was placed."""
    key = _placing_key(table, seat, method)
    if key not in seat.placings and METHODS[method].rolled:
        key = seat.last_placed or key
    return fields_among(seat.placings.get(key, ""), PLACED_KEYS)


def character(table: Table, seat: Seat, method: str = "") -> Build:
    """The seat's character. With a method, as it would be after a switch to that one."""
    rules, own = table.rules, fields_among(seat.link, OWN_KEYS) | ({"method": method} if method else {})
    if not presets(rules):
        own.pop("array", None)
    fields = {
        **rule_fields(rules),
        # Stated even when they are the defaults, so that the seat's own keys cannot imply other values.
        "method": rules.method,
        "scope": rules.scope,
        "level": str(table.level),
        **own,
    }
    fields |= _placing(table, seat, fields["method"])
    if rules.exceptional:
        fields["percentile"] = str(typed_percentile(table, seat) or seat.percentile or "")
    if not METHODS[fields["method"]].rolled or not (rolled := current_set(table, seat)):
        return read_fields(fields)
    if not _fits(rolled, rules):
        fields |= {
            **dict.fromkeys([*TERMS, *JUDGING_KEYS], ""),
            **dict(pairs_of(rolled.terms)),
            "reroll_low": "off",
        }
    build = read_fields(fields | {"rolls": rolled.rolls})
    return with_base(build, by_rank(build))


def typed_percentile(table: Table, seat: Seat) -> int | None:
    """The d100 that the player typed in, while the table accepts that."""
    return seat.typed_percentile if table.typed else None


def keep(table: Table, seat: Seat, build: Build) -> None:
    """Store those parts of a build that are the seat's own."""
    written, key = link_fields(build), _placing_key(table, seat, build.rules.method)
    placed = query_of({name: text for name, text in written.items() if name in PLACED_KEYS})
    seat.placings = seat.placings | {key: placed}
    if key != build.rules.method:
        seat.last_placed = key
    fields = {name: text for name, text in written.items() if name in OWN_KEYS - {"method", "array"}}
    # Store the method only if the seat has scores or a choice. Otherwise it follows the table's.
    if build.base or build.rolls or build.rules.method != table.rules.method or len(table.methods) > 1:
        fields["method"] = build.rules.method
    if isinstance(build.rules.array, str) and build.rules.array != table.rules.array:
        fields["array"] = build.rules.array
    seat.link = query_of(fields)


def switch_method(seat: Seat, method: str) -> None:
    """Change the seat's method, and nothing else."""
    seat.link = query_of(fields_among(seat.link, OWN_KEYS) | {"method": method})


def under_table_rules(table: Table, seat: Seat, build: Build) -> Build:
    """The build under the table's present rules, without any set that was rolled under earlier ones."""
    rules = replace(table.rules, method=build.rules.method, array=build.rules.array)
    return replace(build, rules=rules, rolls=build.rolls if valid_sets(table, seat) else ())


def misfits(table: Table, seat: Seat, build: Build) -> tuple[str, ...]:
    """How a character breaks the table's rules, where its own link cannot tell."""
    rules = build.rules
    if rules.method not in table.methods and (method_of(rules).grows or not seat.brought_by_gm):
        return (f"{method_labels(rules.game)[rules.method]} is no longer allowed at this table.",)
    if method_of(rules).rolled and build.rolls and not valid_sets(table, seat):
        return ("These dice were rolled under rules that the table has since changed.",)
    kept = counting_set(table, seat) if seat.kept_set and method_of(rules).rolled else None
    if kept and kept.seat not in (None, seat.number) and not table.party_sets:
        return ("This set is another player’s, which the table no longer allows.",)
    allowed = presets(table.rules)
    if (
        isinstance(method_of(rules), Array)
        and isinstance(rules.array, str)
        and allowed
        and rules.array not in allowed
    ):
        return (f"The {rules.array.title()} preset is no longer allowed at this table.",)
    return ()
