"""From a link's `do=` to an action, and from an action or an edit to the changed character."""

from importlib import import_module
from inspect import isabstract
from pkgutil import iter_modules
from random import Random

from rules.changes import actions
from rules.changes.action import Action
from rules.changes.asked import Asked
from rules.changes.edits import edit
from rules.changes.events import Done, Remark
from rules.changes.life import after_edit
from rules.changes.room import check_room
from rules.changes.step import Step
from rules.game import Game, game_of
from rules.links.keys import STEP_KEYS
from rules.links.reading import read_fields
from rules.links.writing import link_fields
from rules.model.problems import Refused
from rules.sheet.sheet import Sheet
from rules.text.parsing import Unreadable, quoted


def find_actions() -> tuple[type[Action], ...]:
    """Every action that the files of `actions/` define."""
    modules = [import_module(f"{actions.__name__}.{found.name}") for found in iter_modules(actions.__path__)]
    classes = (value for module in modules for value in vars(module).values() if isinstance(value, type))
    return tuple(dict.fromkeys(c for c in classes if issubclass(c, Action) and not isabstract(c)))


ACTIONS = find_actions()


def actions_of(game: Game) -> dict[str, type[Action]]:
    """Every action that a game has, by its verb."""
    return {verb: kind for kind in ACTIONS for verb in kind.verbs_in(game)}


def offered_steps(sheet: Sheet) -> list[type[Step]]:
    """The steps that have a button in Play for this character now, such as Stabilize."""
    kinds = actions_of(game_of(sheet.build)).values()
    return [kind for kind in kinds if issubclass(kind, Step) and kind.button and kind.is_offered(sheet)]


def read_action(asked: Asked, game: Game) -> Action:
    """The action that is asked for, or raise `Refused`."""
    if not (kind := actions_of(game).get(asked.verb)):
        raise Refused(f"{quoted(asked.verb)} is not an action of {game.label}.")
    try:
        return kind.read(asked, game)
    except Unreadable as error:
        raise Refused(str(error)) from None


def act(sheet: Sheet, action: Action, dice: Random) -> Done:
    """The character after an action, as its new link reads, with the events. Raises `Refused`."""
    try:
        after, events = action.carry_out(sheet, dice)
    except Unreadable as error:
        raise Refused(str(error)) from None
    after = after.of(read_fields(link_fields(after.build)))
    check_room(sheet, after)
    return Done(after, events)


def apply_edit(sheet: Sheet, key: str, text: str) -> Done:
    """The character with `key` set to `text`, and events for what else changed. Raises `Refused`."""
    build, note = edit(sheet.build, key, text)
    after = sheet.of(build) if key in STEP_KEYS else after_edit(sheet, sheet.of(build))
    check_room(sheet, after)
    return Done(after, (Remark(note),) if note else ())
