"""A seat's character: its own link, under the table's rules, with the table's dice."""

from dataclasses import replace

from rules import Build, Rules, read_link
from rules.house import rule_fields
from rules.keys import LABELS, RULE_KEYS, Fields, fields_of, pairs_of, query_of
from rules.link import link_fields, read_fields
from rules.telling import method_labels
from webapp.tables.models import RollSet, Seat, Table

# What a seat's link may hold. All else is the table's to say.
OWN_KEYS = frozenset(LABELS) - {*RULE_KEYS, "level", "rolls", "percentile"} | {"method", "array"}


def terms_of(rules: Rules) -> str:
    return query_of({"dice": str(rules.dice), "order": rules.order, "count": str(rules.count)})


def set_as_build(rolled: RollSet) -> Build:
    return read_link(f"method=roll&{rolled.terms}&{query_of({'rolls': rolled.rolls})}")


def valid_sets(table: Table, seat: Seat | None) -> list[RollSet]:
    """The sets that count for a seat under the present rules, oldest first."""
    owner, terms = None if table.shared or not seat else seat.number, terms_of(table.rules)
    return [s for s in table.sets if s.seat == owner and s.terms == terms and (table.typed or not s.typed)]


def current_set(table: Table, seat: Seat) -> RollSet | None:
    """The latest set that counts. Failing that, the one that earlier rules left the seat with."""
    if valid := valid_sets(table, seat):
        return valid[-1]
    earlier = [s for s in table.sets if s.seat == seat.number] or [s for s in table.sets if s.seat is None]
    return earlier[-1] if earlier else None


def presets(rules: Rules) -> tuple[str, ...]:
    """The arrays that a player may choose among: the GM's preset and those of lower scopes."""
    scopes = rules.game.generation.scopes
    return scopes[: scopes.index(rules.array) + 1] if isinstance(rules.array, str) and scopes else ()


def own_fields(link: str) -> Fields:
    return {key: text for key, text in fields_of(pairs_of(link)).items() if key in OWN_KEYS}


def character(table: Table, seat: Seat) -> Build:
    rules, own = table.rules, own_fields(seat.link)
    if not presets(rules):
        own.pop("array", None)
    fields = {
        **rule_fields(rules),
        "method": rules.method,
        "scope": rules.scope,
        "level": str(table.level),
        **own,
    }
    if fields["method"] == "roll" and (rolled := current_set(table, seat)):
        if rolled.terms != terms_of(rules):
            fields |= {**dict(pairs_of(rolled.terms)), "min_total": "", "reroll_low": "off"}
        fields["rolls"] = rolled.rolls
    if seat.percentile and rules.exceptional:
        fields["percentile"] = str(seat.percentile)
    return read_fields(fields)


def keep(table: Table, seat: Seat, build: Build) -> None:
    fields = {key: text for key, text in link_fields(build).items() if key in OWN_KEYS - {"method", "array"}}
    # Until there is a choice or a score to protect, the seat follows the table's method.
    if build.base or build.rolls or build.rules.method != table.rules.method or len(table.methods) > 1:
        fields["method"] = build.rules.method
    if isinstance(build.rules.array, str) and build.rules.array != table.rules.array:
        fields["array"] = build.rules.array
    seat.link = query_of(fields)


def under_table_rules(table: Table, seat: Seat, build: Build) -> Build:
    """The build as it is to be rolled: a set from earlier rules is no longer its own."""
    rules = replace(table.rules, method=build.rules.method, array=build.rules.array)
    return replace(build, rules=rules, rolls=build.rolls if valid_sets(table, seat) else ())


def misfits(table: Table, seat: Seat, build: Build) -> tuple[str, ...]:
    """How a character breaks the table's rules, where its own link cannot tell."""
    rules = build.rules
    if rules.method not in table.methods:
        return (f"{method_labels(rules)[rules.method]} is no longer allowed at this table.",)
    if rules.method == "roll" and build.rolls and not valid_sets(table, seat):
        return ("These dice were rolled under rules that the table has since changed.",)
    if isinstance(rules.array, str) and presets(table.rules) and rules.array not in presets(table.rules):
        return (f"The {rules.array.title()} preset is no longer allowed at this table.",) * (
            rules.method == "array"
        )
    return ()
