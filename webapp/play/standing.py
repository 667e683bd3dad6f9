"""The changes of play that stand, each with the button that ends it."""

from collections.abc import Iterator
from typing import NamedTuple

from rules import Sheet
from rules.text.wording import signed
from webapp.templating import press


class Standing(NamedTuple):
    """One change, such as "Strength: boost +2"."""

    text: str
    label: str  # of its button
    about: str  # ends that label for a screen reader
    asked: str  # what the button asks for


def standing_changes(sheet: Sheet) -> Iterator[Standing]:
    """Each attribute's damage, boost and permanent change, and then the conditions."""
    build, play = sheet.build, sheet.build.game.play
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
