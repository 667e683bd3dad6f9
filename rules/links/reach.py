"""Rules that can each be read, but that no character could meet together."""

from dataclasses import replace

from rules.dice.dice import LEAST_DICE
from rules.dice.sets import accepted
from rules.generation.judging import judges_sets, set_rules
from rules.links.query import Reader
from rules.model.house import Rules

MOST_DICE_IN_A_SET = 600
RAREST_SET = 1000  # the rules must accept at least one set in this many


def within_reach(reader: Reader, rules: Rules) -> Rules:
    """Refuse rules that no character could meet. What is refused goes back to its default."""
    game = rules.game
    if rules.budget < (cheapest := 6 * min(rules.costs.values())):
        key = "budget" if reader.fields.get("budget", "").strip() else "costs"
        reader.refuse(key, f"The cheapest scores cost {cheapest}, more than the budget of {rules.budget}.")
        rules = (
            replace(rules, budget=game.generation.budget)
            if key == "budget"
            else replace(rules, costs=game.costs)
        )
    if rules.count * rules.dice.count > MOST_DICE_IN_A_SET:
        reader.refuse("count", f"A set can have {MOST_DICE_IN_A_SET} dice in all.")
        rules = replace(rules, count=6)
    if rules.pool and (reason := _pool_fault(rules)):
        reader.refuse("pool", reason)
        rules = replace(rules, pool=0)
    # Add the conditions one by one, so that the error goes to the one that makes sets too rare.
    met = replace(rules, min_total=0, max_total=0, high_scores=0, low_scores=0)
    if met.reroll_low and met.dice != game.dice and _too_rare(met):
        reader.refuse("dice", f"{rules.dice} almost always gives a low set. Turn off Reroll low sets.")
        met = replace(met, dice=game.dice)
    for key in ("min_total", "max_total", "high_scores", "low_scores"):
        asked = replace(met, **{key: getattr(rules, key)})
        if asked != met and (reason := _out_of_reach(asked, key)):
            reader.refuse(key, reason)
        else:
            met = asked
    return met


def _pool_fault(rules: Rules) -> str:
    if rules.pool < 6 * LEAST_DICE:
        return f"Each score needs {LEAST_DICE} dice, so a pool has at least {6 * LEAST_DICE}."
    if rules.dice != rules.game.dice or rules.count != 6 or judges_sets(rules):
        return "A pool has its own dice, and is never rolled again. Clear the other rules for rolling first."
    return ""


def _out_of_reach(rules: Rules, key: str) -> str:
    dice = rules.dice
    if rules.min_total > (best := 6 * max(dice.totals)):
        return f"Six scores of {dice} total {best} at most, so none can reach {rules.min_total}."
    if 0 < rules.max_total < rules.min_total:
        return f"That is under the minimum total of {rules.min_total}."
    if not _too_rare(rules):
        return ""
    does = f"reaches {rules.min_total}" if key == "min_total" else "meets that"
    return f"Fewer than one set in {RAREST_SET:,} of {dice} {does}. Ask for less."


def _too_rare(rules: Rules) -> bool:
    return accepted(set_rules(rules)) < 1 / RAREST_SET
