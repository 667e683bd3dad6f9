"""Actions: the `do` of a link. Each is a function from build to build."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import zip_longest
from random import Random
from typing import NamedTuple, cast

from rules.changes import dying, harm, kit, rests, rolling, score_changes
from rules.changes.advice import placing, spending
from rules.changes.checks import roll_check
from rules.changes.describing import describe
from rules.links.keys import KEYS, keys_of
from rules.links.reading import read_fields
from rules.links.writing import link_fields
from rules.model.attributes import read_attributes
from rules.model.build import Build, Outcome
from rules.model.conditions import make_condition
from rules.model.key import Owner
from rules.model.problems import Refused
from rules.model.rulebook import Rulebook
from rules.model.schema import Duration
from rules.sheet.sheet import make_sheet
from rules.text.parsing import Unreadable, quoted, read_number, read_option, tidy

_SINGLE_KEYS = ("do", "for", "by", "called", "was", "lasts", "edge")
_ROW_KEYS = ("target", "operation", "amount", "type")
ACTION_KEYS = (*_SINGLE_KEYS, *_ROW_KEYS)
ADVISING = ("spend-rest", "suggest")
GENERATING = ("roll", "keep-set", "roll-percentile", "roll-hit-dice", *ADVISING)
EFFECT_VERBS = ("add-effect", "save-effect", "put-on", "remove-effect", "switch-on", "switch-off")
HARM_VERBS = ("hurt", "mend", "temp-hp", "drop-temp-hp", "stabilize", "revive")
DEATH_SAVE_VERBS = ("roll-death-save", "pass-death-save", "fail-death-save")
ROLL_CHECK = "roll-check"
NOTHING_TO_HEAL = "There is nothing to heal."
DURATIONS = {
    "lasting": "Lasting",
    "temporary": "Temporary",
    "scene": "This scene",
    "rest": "Until rest",
}
# No figure can be trusted while one of these cannot be read.
_FOUNDATIONS = keys_of(Owner.RULES, Owner.PARTY, Owner.DICE, Owner.SCORES)
_MEND_FIRST = "Mend or remove the values that cannot be read first."


class Action(NamedTuple):
    """A link's `do`, `for`, `by`, `called` and so on, as typed."""

    verb: str
    attributes: str = ""  # or, for damage and healing, a track
    by: str = ""
    called: str = ""
    # For an effect: its name until now, how long it lasts, and its changes as a link writes them.
    was: str = ""
    lasts: str = ""
    changes: tuple[str, ...] = ()
    edge: str = ""  # for a roll

    @property
    def rolls_a_die(self) -> bool:
        """Whether it is a step of play that a die decides."""
        return self.verb == "roll-death-save" or (self.verb == "spend-hit-die" and not self.by)

    @classmethod
    def among(cls, pairs: Iterable[tuple[str, str]]) -> "Action | None":
        """The action that a link's keys ask for, if any."""
        given: dict[str, list[str]] = {key: [] for key in ACTION_KEYS}
        for key, value in pairs:
            if key in given:
                given[key].append(value)
        verb, *details = (",".join(filter(str.strip, given[key])) for key in _SINGLE_KEYS)
        verb = "-".join(",".join(dict.fromkeys(tidy(verb).split(","))).replace("_", " ").split())
        rows = zip_longest(*(given[key] for key in _ROW_KEYS), fillvalue="")
        changes = tuple(_written(*row) for row in rows if row[0].strip() or row[2].strip())
        attributes, by, called, was, lasts, edge = details
        return cls(verb, attributes, by, called, was, lasts, changes, edge) if verb else None


def _written(target: str, operation: str, amount: str, kind: str) -> str:
    """One row of the form for an effect. A phone's number pad has no minus, so a menu gives the sign."""
    if operation == "-":
        amount = tidy(amount).removeprefix("-")
    return f"{target}:{operation}{amount}:{kind}"


def verbs_of(game: Rulebook) -> list[str]:
    """Every action that a game has."""
    play = game.play
    optional = {
        ("drop-boost",): "boost" in play.verbs,
        ("add-condition", "remove-condition"): play.conditions,
        HARM_VERBS: game.data.tracks,
        DEATH_SAVE_VERBS: "death_saves" in game.keys,
        ("spend-hit-die",): "hit_dice_spent" in game.keys,
    }
    usual = [*GENERATING, *EFFECT_VERBS, ROLL_CHECK, *play.verbs, *play.all_rests]
    return usual + [verb for verbs, has in optional.items() if has for verb in verbs]


def act(build: Build, action: Action, source: Random) -> Outcome:
    """Carry out an action, or raise `Refused`. Dice come from `source`."""
    if action.verb not in verbs_of(build.game):
        raise Refused(f"{quoted(action.verb)} is not an action of {build.game.label}.")
    try:
        changed, note = (_generate if action.verb in GENERATING else _play)(build, action, source)
    except Unreadable as error:
        raise Refused(str(error)) from None
    return Outcome(read_fields(link_fields(changed)), note)


def _generate(build: Build, action: Action, source: Random) -> Outcome:
    if build.unread.keys() - ({"rolls", "other_sets"} if action.verb == "roll" else set()):
        raise Refused(_MEND_FIRST)
    match action.verb:
        case "roll":
            return rolling.roll(build, read_attributes(action.attributes, build.game.names), source)
        case "keep-set":
            return rolling.keep_set(build, _amount(action) or 1)
        case "roll-percentile":
            return rolling.roll_percentile(build, source)
        case "roll-hit-dice":
            return rolling.roll_hit_dice(build, source)
        case "spend-rest":
            return spending.spend_rest(build)
    return placing.deal_suggested(build)


def _play(build: Build, action: Action, source: Random) -> Outcome:
    """A class or armor that a change of game left behind must not stop a blow from landing."""
    if build.unread.keys() & _FOUNDATIONS:
        raise Refused(_MEND_FIRST)
    if action.verb == ROLL_CHECK:
        return Outcome(build, roll_check(make_sheet(build), action.called, action.edge, source).in_words)
    changed, note = _step(dying.back_on_feet(build), action, source)
    changed = dying.back_on_feet(changed)
    if any(KEYS[key].value_in(changed) != KEYS[key].value_in(build) for key in build.unread):
        raise Refused(_MEND_FIRST)
    told = " ".join(filter(None, [note, describe(build, changed)]))
    return Outcome(changed, told or _nothing_to_do(build, action))


def _step(build: Build, action: Action, source: Random) -> Outcome:
    """The build after a step of play, with what the difference alone would not tell, such as a die."""
    if action.verb in EFFECT_VERBS:
        return Outcome(_change_effects(build, action))
    if action.verb in HARM_VERBS:
        return Outcome(_change_health(build, action))
    if action.verb in build.game.play.all_rests:
        return rests.take_rest(build, action.verb)
    match action.verb:
        case "roll-death-save":
            return dying.roll_death_save(build, source)
        case "pass-death-save" | "fail-death-save":
            return Outcome(dying.death_save(build, passed=action.verb == "pass-death-save"))
        case "spend-hit-die":
            return rests.spend_hit_die(build, _amount(action), source)
        case "add-condition" | "remove-condition":
            change = (
                score_changes.add_condition
                if action.verb == "add-condition"
                else score_changes.remove_condition
            )
            return Outcome(change(build, make_condition(action.called, action.by, action.attributes)))
    attributes = read_attributes(action.attributes, build.game.names)
    if len(attributes) != 1:
        raise Refused("Choose one attribute first.")
    return Outcome(score_changes.change_score(build, action.verb, attributes[0], _amount(action)))


def _amount(action: Action) -> int | None:
    return read_number(action.by, 1) if action.by else None


def _change_health(build: Build, action: Action) -> Build:
    match action.verb:
        case "drop-temp-hp":
            return replace(build, temp_hp=0)
        case "stabilize":
            return dying.stabilize(build)
        case "revive":
            return dying.revive(build)
    if not action.by.strip():
        raise Refused("Type the amount first.")
    if action.verb == "hurt":
        # Damage is as often written −5 as 5.
        amount = read_number(tidy(action.by).removeprefix("-"), 1, harm.LARGEST_HIT)
        return harm.hurt(build, amount, action.attributes)
    amount = read_number(action.by, 1, harm.LARGEST_HIT)
    return (
        harm.mend(build, amount, action.attributes)
        if action.verb == "mend"
        else harm.grant_temporary(build, amount)
    )


def _change_effects(build: Build, action: Action) -> Build:
    match action.verb:
        case "add-effect":
            return kit.add_ready_effect(build, action.called)
        case "save-effect":
            return kit.save_effect(
                build, action.called, action.changes, _duration(action, "lasting"), action.was
            )
        case "put-on":
            return kit.put_on(build, action.called, action.changes, _duration(action, "scene"))
        case "remove-effect":
            return kit.remove_effect(build, action.called)
    return kit.switch_effect(build, action.called, on=action.verb == "switch-on")


def _duration(action: Action, usual: Duration) -> Duration:
    return cast(Duration, read_option(action.lasts or usual, DURATIONS))


def _nothing_to_do(build: Build, action: Action) -> str:
    if action.verb in ("mend", "heal", *build.game.play.all_rests):
        return NOTHING_TO_HEAL
    return {
        "temp-hp": "Temporary hit points do not add up. The higher amount stands.",
        "impair": "That score can go no further.",
        "lower": "That score can go no further.",
        "raise": "That score can go no further.",
    }.get(action.verb, "That changes nothing.")
