"""Which rolled sets the rules accept or reject, and those rules in words."""

from collections.abc import Sequence

from rules.dice.sets import LowSet, Quota, SetRules
from rules.model.attributes import HIGHEST_BASE
from rules.model.house import Rules
from rules.text.wording import counted, listed

# Each of these can have a set rolled again.
JUDGING_KEYS = ("min_total", "max_total", "high_scores", "low_scores", "reroll_low")


def judges_sets(rules: Rules) -> bool:
    """Whether the rules set any of `JUDGING_KEYS`."""
    return any(getattr(rules, key) for key in JUDGING_KEYS)


def set_rules(rules: Rules) -> SetRules:
    """Those of the rules that decide how a set is rolled and judged."""
    low = rules.game.generation.low_set if rules.reroll_low else None
    modifiers = tuple(map(rules.game.worth, range(HIGHEST_BASE + 1)))
    low_set = LowSet(low.modifiers, low.best) if low else None
    highs, lows = Quota(rules.high_scores, rules.high_from), Quota(rules.low_scores, rules.low_to)
    return SetRules(
        rules.dice, rules.count, modifiers, rules.min_total, low_set, rules.max_total, highs, lows
    )


def rolling_clause(rules: Rules) -> str:
    """How a set is rolled, as part of a sentence."""
    times = "six times" if rules.count == 6 else f"{rules.count} times, keeping the best six"
    again = [f"they total under {rules.min_total}"] if rules.min_total else []
    again += [f"they total over {rules.max_total}"] if rules.max_total else []
    again += [f"they lack {_highs(rules)}"] if rules.high_scores else []
    again += [f"they lack {_lows(rules)}"] if rules.low_scores else []
    if low := set_rules(rules).low_set:
        again += [f"the modifiers total {low.modifiers} or less", f"none is above {low.best}"]
    return f"roll {rules.dice.in_words} {times}" + (f", again if {listed(again, 'or')}" if again else "")


def why_it_falls(rules: Rules, scores: Sequence[int]) -> str:
    """Why the rules reject these six scores, or "". The game's reroll of low sets is not checked here."""
    _, total, _, _, highs, lows = set_rules(rules).tally(scores)
    reasons = {
        f"These scores total {total}. A set under {rules.min_total}": total < rules.min_total,
        f"These scores total {total}. A set over {rules.max_total}": 0 < rules.max_total < total,
        f"A set without {_highs(rules)}": highs < rules.high_scores,
        f"A set without {_lows(rules)}": lows < rules.low_scores,
    }
    return next((f"{reason} is rolled again." for reason, holds in reasons.items() if holds), "")


def _highs(rules: Rules) -> str:
    return f"{counted(rules.high_scores, 'score')} of {rules.high_from} or more"


def _lows(rules: Rules) -> str:
    return f"{counted(rules.low_scores, 'score')} of {rules.low_to} or less"
