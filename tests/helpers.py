"""Short ways to ask the rules."""

import re
from random import Random

from rules import Asked, act, apply_edit, make_sheet, read_action, read_link
from rules.game import game_of
from rules.links.query import pairs_of

FACES = "6-5-4-1,3-3-2-1,6-6-6-2,4-4-4-4,5-2-5-1,1-1-1-1"
EXAMPLE = "str=13&dex=15&con=11&int=12&wis=12&cha=14"


def do(before, asked, dice=None):
    """What comes of an action, such as "do=impair&for=dex&by=3", for the character of a sheet."""
    action = read_action(Asked.among(pairs_of(asked)), game_of(before.build))
    return act(before, action, dice or Random(6))


def sheet(link, *actions):
    """The sheet of a link, after some actions such as "do=impair&for=dex&by=3"."""
    found = make_sheet(read_link(link))
    for action in actions:
        found = do(found, action).sheet
    return found


def scores(link, *actions):
    return [attribute.score for attribute in sheet(link, *actions).attributes.values()]


def stats(link, keys):
    found = sheet(link).stats
    return [found[key].value for key in keys.split()]


def faults(link):
    return {problem.field for problem in sheet(link).problems}


class Loaded(Random):
    """Dice that show these faces, in turn."""

    def __init__(self, *faces):
        super().__init__()
        self.faces = list(faces)

    def __new__(cls, *faces):
        return super().__new__(cls)

    def randint(self, low, high):
        assert low <= self.faces[0] <= high
        return self.faces.pop(0)


def after(link, action, *faces):
    """The sheet and the note after one action, with loaded dice."""
    done = do(sheet(link), action, Loaded(*faces))
    return done.sheet, done.note


def as_written_today(link):
    """A released link, with its `skill_1` and so on as one `trained`."""
    skills = sorted(re.findall(r"&skill_\d=([\w-]+)", link))
    return re.sub(r"(&skill_\d=[\w-]+)+", f"&trained={','.join(skills)}", link)


def edited(before, *edits):
    """A sheet after some edits, such as "level=6"."""
    for key, text in pairs_of("&".join(edits)):
        before = apply_edit(before, key, text).sheet
    return before
