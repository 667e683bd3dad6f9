"""The active changes from play, each with the button that ends it, and the stats that they move."""

from collections.abc import Iterator
from typing import NamedTuple

from rules import Sheet
from rules.stats import Stat
from rules.text.wording import signed
from webapp.templating import press


class Standing(NamedTuple):
    """One change, such as "Strength: boost +2"."""

    text: str
    label: str  # of its button
    about: str  # ends that label for a screen reader
    asked: str  # what the button asks for


def standing_changes(sheet: Sheet) -> Iterator[Standing]:
    """Each attribute's damage, boost and permanent change, with temporary hit points and conditions."""
    build, play = sheet.build, sheet.build.game.play
    if build.vitals.temp_hp:
        yield Standing(
            f"{build.vitals.temp_hp} temporary hit points", "Drop", "them", press(do="drop-temp-hp")
        )
    for key, attribute in sheet.attributes.items():
        name = attribute.name
        if attribute.impaired:
            text = f"{name}: {play.impaired.lower()} {attribute.impaired}"
            yield Standing(text, f"{play.verbs['heal']} all", name, press(do="heal", for_=key))
        if attribute.boost:
            text = f"{name}: {play.boosted.lower()} {signed(attribute.boost)}"
            yield Standing(text, "Drop", name, press(do="drop-boost", for_=key))
        if change := build.perm.get(key):
            reverse = press(do="lower" if change > 0 else "raise", for_=key, by=abs(change))
            yield Standing(f"{name}: {signed(change)} permanently", "Take back", name, reverse)
    for condition in build.conditions if play.conditions else ():
        name, attributes = condition.name, ",".join(condition.attributes)
        remove = press(do="remove-condition", called=name, by=condition.modifier, for_=attributes)
        yield Standing(condition.in_words, "Remove", name, remove)


def affected(sheet: Sheet) -> list[Stat]:
    """The stats that temporary changes have moved, with those that matter in a fight first."""
    game = sheet.build.game
    groups = (key for group in ("attacks", "damage", "saves") for key in game.groups.get(group, ()))
    first = [*game.data.tracks, *game.data.defenses, *game.data.headline, *groups, "melee_damage", "speed"]
    moved = [stat for stat in sheet.stats.values() if stat.normal]
    return sorted(moved, key=lambda stat: first.index(stat.key) if stat.key in first else len(first))
