"""Rules and characters in a line of plain words."""

from textwrap import shorten

from rules.attributes import NAMES
from rules.build import METHODS, Build, Rules
from rules.gains import PICK_KEYS
from rules.options import CHOICE_KEYS
from rules.sheet import Sheet
from rules.words import counted, listed, plain


def method_labels(rules: Rules) -> dict[str, str]:
    return rules.game.generation.labels("method") or METHODS


def short_rules(rules: Rules) -> str:
    """Fantasy · 36-point buy"""
    if rules.method == "buy":
        how = f"{rules.budget}-point buy"
    elif rules.method == "array":
        how = _array_name(rules) or "array"
    else:
        name = rules.game.generation.labels("dice").get(str(rules.dice))
        dice = name if name and rules.dice != rules.game.generation.dice else rules.dice.in_words
        order = rules.game.generation.labels("order").get("natural", "in order")
        how = f"{dice}, {order}" if rules.natural else dice
    return f"{rules.game.label} · {how}"


def _array_name(rules: Rules) -> str:
    if not isinstance(rules.array, str):
        return ""
    return f"{rules.array.title()} {'preset' if rules.scope else 'array'}"


def rolling_clause(rules: Rules) -> str:
    times = "six times" if rules.count == 6 else f"{rules.count} times, keeping the best six"
    again = [f"they total under {rules.min_total}"] if rules.min_total else []
    if rules.reroll_low and (low := rules.game.generation.low_set):
        again += [f"the modifiers total {low.modifiers} or less", f"none is above {low.best}"]
    return f"roll {rules.dice.in_words} {times}" + (f", again if {listed(again, 'or')}" if again else "")


def _clause(rules: Rules, method: str) -> str:
    costs = rules.costs
    if method == "buy":
        clause = f"spend {counted(rules.budget, 'point')} on scores from {min(costs)} to {max(costs)}"
        prices = ", ".join(f"{score} for {plain(cost)}" for score, cost in costs.items())
        return clause + (f" at house prices ({prices})" if costs != rules.game.generation.costs else "")
    if method == "array":
        scores, name = ", ".join(map(str, rules.array_scores)), _array_name(rules)
        return f"assign the {name} ({scores})" if name else f"assign {scores or 'an array'}"
    return rolling_clause(rules) + (", in order" if rules.order == "natural" else ", and place them freely")


def rules_sentence(rules: Rules, methods: tuple[str, ...] = ()) -> str:
    """The rules as one sentence, for their own method or for all that a table allows."""
    methods = methods or (rules.method,)
    sentence = "; or ".join(_clause(rules, method) for method in methods)
    extras = [f"move up to {counted(rules.flexible, 'point')}"] if rules.flexible else []
    extras += [f"add {counted(rules.focused, 'point')}"] if rules.focused else []
    if extras and methods != ("buy",):
        sentence += f"; then{', unless buying,' if 'buy' in methods else ''} {listed(extras)}"
    if rules.exceptional:
        sentence += "; a Strength of 18 rolls d100"
    scope = f", {rules.scope.title()} scope" if rules.scope else ""
    return f"{rules.game.label}{scope}: {sentence}."


def identity(build: Build) -> str:
    """Dwarf · Adventurer · Explorer 3"""
    labels = {key: option.label for key in CHOICE_KEYS if (option := build.game.option(build, key))}
    if "class" in labels:
        labels["class"] += f" {build.level}"
    elif build.level > 1:
        labels["class"] = f"Level {build.level}"
    return " · ".join(labels.values())


def value_in_words(build: Build, key: str, text: str) -> str:
    """A link's value by its name on the page, cut short."""
    if (choice := build.game.choices.get(key)) and text in choice.options:
        return choice.options[text].label
    if key in PICK_KEYS:
        text = ", ".join(NAMES.get(pick, pick) for pick in text.split(",") if pick)
    return shorten(text, 30, placeholder="…") or "none"


def is_begun(build: Build) -> bool:
    """Whether the link holds anything of a character, besides its rules."""
    return build != Build(build.rules)


def scores_line(sheet: Sheet) -> str:
    return ", ".join(
        f"{name.title()} {a.text}" + ("" if a.applied is None else f" ({a.applied_text})")
        for name, a in sheet.attributes.items()
    )


def faults(sheet: Sheet, misfits: tuple[str, ...]) -> list[str]:
    """Each broken rule once, after those of a table that the link cannot tell."""
    return list(dict.fromkeys([*misfits, *(problem.message for problem in sheet.problems)]))


def flags(sheet: Sheet) -> list[str]:
    found = [] if sheet.complete else ["Unfinished" if sheet.legal else "Illegal"]
    return found + ([sheet.state] if sheet.state else [])


def summary(sheet: Sheet) -> str:
    """The character in one line, for a chat."""
    build = sheet.build
    who = ", ".join(filter(None, [build.name.strip(), identity(build)]))
    about = ", ".join([short_rules(build.rules), *(flag.lower() for flag in flags(sheet))])
    return f"{who}{': ' if who else ''}{scores_line(sheet)} [{about}]"
