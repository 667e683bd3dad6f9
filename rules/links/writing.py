"""From a build to its canonical link, which leaves defaults out."""

from rules.game import game_of
from rules.games import DEFAULT_GAME
from rules.links.query import Fields, query_of
from rules.model.build import BUILD_KEYS, Build
from rules.model.house import HOUSE_KEYS, Rules


def write_link(build: Build) -> str:
    """The canonical query string of a build."""
    return query_of(link_fields(build))


def link_fields(build: Build) -> Fields:
    """The fields that the build's link must carry, with those that could not be read as they were."""
    fields = rule_fields(build.rules) | {key.name: key.text_in(build) for key in BUILD_KEYS}
    fields |= {key: unread.text for key, unread in build.unread.items()}
    return {key: text for key, text in fields.items() if text}


def rule_values(rules: Rules) -> Fields:
    """Every rules key as text, defaults too."""
    return {key.name: key.format.write(key.value_in(rules)) for key in HOUSE_KEYS}


def rule_fields(rules: Rules) -> Fields:
    """The rules keys that a link must carry."""
    game = game_of(rules)
    values = {key.name: key.value_in(rules) for key in HOUSE_KEYS}
    usual = {key.name: key.default_in(game) for key in HOUSE_KEYS}
    for name in game.implied_rules(values):
        usual[name] = game.implied_rules({other: values[other] for other in values if other != name})[name]
    stated = (*game.stated_rules(rules), *(["game"] if game.key != DEFAULT_GAME else []))
    return {
        key.name: key.format.write(values[key.name])
        for key in HOUSE_KEYS
        if values[key.name] != usual[key.name] or key.name in stated
    }
