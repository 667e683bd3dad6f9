"""Actions: the `do` of a link. Each is a function from build to build."""

from collections.abc import Iterable
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from rules.changes import kit, play, rolling
from rules.changes.advice import placing, spending
from rules.links.keys import ORIGIN_KEYS
from rules.links.reading import read_fields
from rules.links.writing import link_fields
from rules.model.attributes import read_attributes
from rules.model.build import Build, Outcome
from rules.model.conditions import make_condition
from rules.model.named_effects import make_effect
from rules.model.problems import Refused
from rules.model.rulebook import Rulebook
from rules.text.parsing import Unreadable, quoted, read_number, read_option, tidy

ACTION_KEYS = ("do", "for", "by", "called", "was", "lasts", "target", "operation", "amount", "type")
ADVISING = ("spend-rest", "suggest")
GENERATING = ("roll", "roll-percentile", "roll-hit-dice", *ADVISING)
EFFECT_VERBS = ("add-effect", "save-effect", "remove-effect", "switch-on", "switch-off")
DURATIONS = {"lasting": "Lasting", "temporary": "Temporary"}


class Action(NamedTuple):
    """A link's `do`, `for`, `by`, `called` and so on, as typed."""

    verb: str
    attributes: str = ""
    by: str = ""
    called: str = ""
    # For an effect: its name until now, how long it lasts, and its changes as a link writes them.
    was: str = ""
    lasts: str = ""
    changes: tuple[str, ...] = ()

    @classmethod
    def among(cls, pairs: Iterable[tuple[str, str]]) -> "Action | None":
        """The action that a link's keys ask for, if any."""
        given: dict[str, list[str]] = {key: [] for key in ACTION_KEYS}
        for key, value in pairs:
            if key in given:
                given[key].append(value)
        verb, *details = (",".join(filter(str.strip, given[key])) for key in ACTION_KEYS[:6])
        verb = "-".join(",".join(dict.fromkeys(tidy(verb).split(","))).replace("_", " ").split())
        rows = zip_longest(*(given[key] for key in ACTION_KEYS[6:]), fillvalue="")
        changes = tuple(_written(*row) for row in rows if row[0].strip() or row[2].strip())
        attributes, by, called, was, lasts = details
        return cls(verb, attributes, by, called, was, lasts, changes) if verb else None


def _written(target: str, operation: str, amount: str, kind: str) -> str:
    """One row of the form for an effect. A phone's number pad has no minus, so a menu gives the sign."""
    if operation == "-":
        amount = tidy(amount).removeprefix("-")
    return f"{target}:{operation}{amount}:{kind}"


def verbs_of(game: Rulebook) -> list[str]:
    """Every action that a game has."""
    verbs = [*GENERATING, *EFFECT_VERBS, *game.play.verbs]
    verbs += ["drop-boost"] if "boost" in verbs else []
    verbs += [game.play.recovery] if game.play.recovery else []
    return verbs + (["add-condition", "remove-condition"] if game.play.conditions else [])


def act(build: Build, action: Action, source: Random) -> Outcome:
    """Carry out an action, or raise `Refused`. Dice come from `source`."""
    if action.verb not in verbs_of(build.game):
        raise Refused(f"{quoted(action.verb)} is not an action of {build.game.label}.")
    # A class that a change of game left behind must not stop a blow from landing.
    harmless = {"rolls"} if action.verb == "roll" else set() if action.verb in GENERATING else {*ORIGIN_KEYS}
    if build.unread.keys() - harmless:
        raise Refused("Mend or remove the values that cannot be read first.")
    try:
        changed, note = _carry_out(build, action, source)
    except Unreadable as error:
        raise Refused(str(error)) from None
    return Outcome(read_fields(link_fields(changed)), note)


def _carry_out(build: Build, action: Action, source: Random) -> Outcome:
    if action.verb in EFFECT_VERBS:
        changed = _change_effects(build, action)
        return Outcome(changed, play.describe(build, changed) or "That changes nothing.")
    attributes = read_attributes(action.attributes)
    match action.verb:
        case "roll":
            return rolling.roll(build, attributes, source)
        case "roll-percentile":
            return rolling.roll_percentile(build, source)
        case "roll-hit-dice":
            return rolling.roll_hit_dice(build, source)
        case "spend-rest":
            return spending.spend_rest(build)
        case "suggest":
            return placing.deal_suggested(build)
        case "add-condition":
            return play.add_condition(build, make_condition(action.called, action.by, action.attributes))
        case "remove-condition":
            return play.remove_condition(build, make_condition(action.called, action.by, action.attributes))
        case build.game.play.recovery:
            return play.recover(build)
    if len(attributes) != 1:
        raise Refused("Choose one attribute first.")
    amount = read_number(action.by, 1) if action.by else None
    return play.change_score(build, action.verb, attributes[0], amount)


def _change_effects(build: Build, action: Action) -> Build:
    match action.verb:
        case "add-effect":
            return kit.add_ready_effect(build, action.called)
        case "save-effect":
            lasting = read_option(action.lasts or "lasting", DURATIONS) == "lasting"
            return kit.save_effect(
                build, make_effect(build.game, action.called, action.changes, lasting), action.was
            )
        case "remove-effect":
            return kit.remove_effect(build, action.called)
    return kit.switch_effect(build, action.called, on=action.verb == "switch-on")
