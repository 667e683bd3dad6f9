"""Actions: the `do` of a link. Each is a function from build to build."""

from random import Random

from rules.changes import rolling
from rules.changes.action import DEATH_SAVE_VERBS, EFFECT_VERBS, GENERATING, HARM_VERBS, ROLL_CHECK, Action
from rules.changes.advice import placing, spending
from rules.changes.steps import MEND_FIRST, take_step
from rules.links.reading import read_fields
from rules.links.writing import link_fields
from rules.model.attributes import read_attributes
from rules.model.build import Build, Outcome
from rules.model.problems import Refused
from rules.model.rulebook import Rulebook
from rules.text.parsing import Unreadable, quoted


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
        changed, note = (_generate if action.verb in GENERATING else take_step)(build, action, source)
    except Unreadable as error:
        raise Refused(str(error)) from None
    return Outcome(read_fields(link_fields(changed)), note)


def _generate(build: Build, action: Action, source: Random) -> Outcome:
    if build.unread.keys() - ({"rolls", "other_sets"} if action.verb == "roll" else set()):
        raise Refused(MEND_FIRST)
    match action.verb:
        case "roll":
            return rolling.roll(build, read_attributes(action.attributes, build.game.names), source)
        case "keep-set":
            return rolling.keep_set(build, action.amount or 1)
        case "roll-percentile":
            return rolling.roll_percentile(build, source)
        case "roll-hit-dice":
            return rolling.roll_hit_dice(build, source)
        case "spend-rest":
            return spending.spend_rest(build)
    return placing.deal_suggested(build)
