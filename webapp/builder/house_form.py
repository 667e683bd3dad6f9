"""The fields of the rules of generation, built from what the game declares."""

from collections.abc import Mapping
from typing import NamedTuple

from wtforms import Form, StringField

from rules import GAMES, Sheet
from rules.build import Rules
from rules.keys import RULE_KEYS, RULE_LABELS
from rules.options import Named
from rules.telling import method_labels

METHOD_KEYS = {
    "buy": ("budget", "costs"),
    "array": ("scope", "array", "flexible", "focused"),
    "roll": ("order", "dice", "count", "min_total", "reroll_low", "flexible", "focused"),
}
TICKS = ("flexible", "focused", "reroll_low", "exceptional")
ORDERS = (
    Named("assign", "Place freely", "Put each result on the attribute of your choice."),
    Named("natural", "In order", "Each result stays on the attribute that it was rolled for."),
)

NUMBER = {"inputmode": "numeric"}
CODE = {"autocapitalize": "none", "spellcheck": "false"}


class HouseRulesForm(Form):
    """The rules that a GM types. `rules` reads them, so that a form and a link cannot disagree."""

    budget = StringField(RULE_LABELS["budget"], render_kw=NUMBER)
    costs = StringField(
        RULE_LABELS["costs"], description="Score:price. A price may be negative.", render_kw=CODE
    )
    array = StringField(RULE_LABELS["array"], description="Six scores.", render_kw=CODE)
    dice = StringField(RULE_LABELS["dice"], description="Such as 4d6kh3, 2d6+6 or 4d6ro1kh3.", render_kw=CODE)
    count = StringField(RULE_LABELS["count"], description="The best six are kept.", render_kw=NUMBER)
    min_total = StringField(
        RULE_LABELS["min_total"], description="A lower set is rolled again.", render_kw=NUMBER
    )
    flexible = StringField(RULE_LABELS["flexible"], description="To move between scores.", render_kw=NUMBER)
    focused = StringField(RULE_LABELS["focused"], description="To add to any scores.", render_kw=NUMBER)


class RuleFields(NamedTuple):
    """The rules panel for some methods, as plain values that can be compared."""

    rules: Rules
    methods: tuple[str, ...]
    values: Mapping[str, str]
    messages: Mapping[str, str]

    @classmethod
    def of(cls, sheet: Sheet, shown: Mapping[str, str], methods: tuple[str, ...]) -> "RuleFields":
        # An overspend is the player's to mend, and the budget bar tells of it.
        unread = sheet.build.unread
        messages = {key: text for key, text in sheet.problems if key == "array"}
        messages |= {key: unread[key].message for key in RULE_KEYS if key in unread}
        return cls(sheet.build.rules, methods, {key: shown[key] for key in RULE_KEYS}, messages)

    @property
    def games(self) -> list[Named]:
        return [Named(key, game.label) for key, game in GAMES.items()]

    @property
    def method_options(self) -> list[Named]:
        return [Named(key, label) for key, label in method_labels(self.rules).items()]

    @property
    def in_use(self) -> list[str]:
        used = [key for method in self.methods for key in METHOD_KEYS[method]]
        return list(dict.fromkeys([*used, "scope", "exceptional", *self.messages]))

    @property
    def groups(self) -> list[tuple[str, tuple[Named, ...]]]:
        """Each key that the game has a choice of names for."""
        named = {"order": ORDERS, **self.rules.game.generation.named}
        return [(key, named[key]) for key in self.in_use if key != "method" and len(named.get(key, ())) > 1]

    @property
    def ticks(self) -> list[tuple[str, Named]]:
        named = self.rules.game.generation.named
        return [(key, named[key][0]) for key in TICKS if key in self.in_use and key in named]

    @property
    def typed(self) -> list[StringField]:
        form = HouseRulesForm(data=self.values)
        fields = [field for field in form if field.name in self.in_use and isinstance(field, StringField)]
        for field in fields:
            field.errors = [self.messages[field.name]] if field.name in self.messages else []
        return fields
