"""Steps of play: which change each verb makes, and what to say of it."""

from dataclasses import replace
from random import Random
from typing import cast

from rules.changes import dying, harm, kit, rests, score_changes
from rules.changes.action import DURATIONS, EFFECT_VERBS, HARM_VERBS, ROLL_CHECK, Action
from rules.changes.checks import roll_check
from rules.changes.describing import describe
from rules.links.keys import KEYS, keys_of
from rules.model.attributes import read_attributes
from rules.model.build import Build, Outcome
from rules.model.conditions import make_condition
from rules.model.key import Owner
from rules.model.problems import Refused
from rules.model.schema import Duration
from rules.sheet.sheet import make_sheet
from rules.text.parsing import read_number, read_option, tidy

NOTHING_TO_HEAL = "There is nothing to heal."
# No figure can be trusted while one of these cannot be read.
_FOUNDATIONS = keys_of(Owner.RULES, Owner.PARTY, Owner.DICE, Owner.SCORES)
MEND_FIRST = "Mend or remove the values that cannot be read first."


def take_step(build: Build, action: Action, source: Random) -> Outcome:
    """Carry out an action of play, or raise `Refused` or `Unreadable`."""
    # A class or armor that a change of game left behind must not stop a blow from landing.
    if build.unread.keys() & _FOUNDATIONS:
        raise Refused(MEND_FIRST)
    if action.verb == ROLL_CHECK:
        return Outcome(build, roll_check(make_sheet(build), action.called, action.edge, source).in_words)
    changed, note = _step(dying.back_on_feet(build), action, source)
    changed = dying.back_on_feet(changed)
    if any(KEYS[key].value_in(changed) != KEYS[key].value_in(build) for key in build.unread):
        raise Refused(MEND_FIRST)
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
            return rests.spend_hit_die(build, action.amount, source)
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
    return Outcome(score_changes.change_score(build, action.verb, attributes[0], action.amount))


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
