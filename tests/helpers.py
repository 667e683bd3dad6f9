"""Short ways to ask the rules."""

from random import Random

from rules import Action, act, make_sheet, read_link
from rules.links.query import pairs_of

FACES = "6-5-4-1,3-3-2-1,6-6-6-2,4-4-4-4,5-2-5-1,1-1-1-1"
EXAMPLE = "str=13&dex=15&con=11&int=12&wis=12&cha=14"


def sheet(link, *actions):
    """The sheet of a link, after some actions such as "do=impair&for=dex&by=3"."""
    build = read_link(link)
    for action in actions:
        build = act(build, Action.among(pairs_of(action)), Random(6)).build
    return make_sheet(build)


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
    build, note = act(read_link(link), Action.among(pairs_of(action)), Loaded(*faces))
    return make_sheet(build), note
