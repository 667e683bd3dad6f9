"""What a change took from a character, besides the value that it was asked to replace."""

from collections import Counter
from collections.abc import Container

from rules.generation.methods import base_scores
from rules.links.keys import RULE_KEYS
from rules.links.writing import link_fields
from rules.model.attributes import ATTRIBUTES
from rules.model.build import Build
from rules.model.gains import PICK_KEYS
from rules.sheet.sheet import make_sheet

# Lists that grow an entry at a time, and whose entries may move.
_LISTS = ("rolls", "hp_rolls", *PICK_KEYS)


def _work(build: Build) -> dict[str, Counter[str]]:
    """Each key of the character, with the values that the player has given it."""
    fields = {key: text for key, text in link_fields(build).items() if key not in RULE_KEYS}
    return {key: Counter(filter(None, t.split(",") if key in _LISTS else [t])) for key, t in fields.items()}


def lost_keys(before: Build, after: Build, edited: Container[str] = ()) -> list[str]:
    """The character's keys that held something in `before` which `after` lacks, except the `edited` ones."""
    scores = {name: Counter([str(score)]) for name, score in base_scores(after).items()}
    kept = scores | _work(after)  # a link leaves out a score that has become the default
    spared: tuple[str, ...] = ATTRIBUTES if "deal" in edited or ("rolls" in edited and after.base) else ()
    # These keys change along with the edited one, which is not a loss.
    spared += ATTRIBUTES if "array_taken" in edited else ()
    spared += ("max_hp_level", "max_hp_con", "feat", *["max_hp"] * ("favored_hp" in edited))
    if (
        "method" in edited
        and make_sheet(before).rested.growth.scores == make_sheet(after).rested.growth.scores
    ):
        spared += ATTRIBUTES  # typed scores have the increases in them, and bought ones do not
    return [
        key
        for key, values in _work(before).items()
        if key not in edited and key not in spared and values - kept.get(key, Counter())
    ]
