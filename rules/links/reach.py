"""Rules that can each be read, but that no character could meet together."""

from dataclasses import replace

from rules.dice.sets import accepted
from rules.generation.roll import set_rules
from rules.links.query import Reader
from rules.model.house import Rules

MOST_DICE_IN_A_SET = 600
RAREST_SET = 1000  # rules must let one set in this many stand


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
    if rules.reroll_low and rules.dice != game.dice and _too_rare(replace(rules, min_total=0)):
        reader.refuse("dice", f"{rules.dice} almost always gives a low set. Turn off Reroll low sets.")
        rules = replace(rules, dice=game.dice)
    if rules.min_total and (reason := _out_of_reach(rules)):
        reader.refuse("min_total", reason)
        rules = replace(rules, min_total=0)
    return rules


def _out_of_reach(rules: Rules) -> str:
    dice = rules.dice
    if rules.min_total > (best := 6 * max(dice.totals)):
        return f"Six scores of {dice} total {best} at most, so none can reach {rules.min_total}."
    if _too_rare(rules):
        return f"Fewer than one set in {RAREST_SET:,} of {dice} reaches {rules.min_total}. Ask for less."
    return ""


def _too_rare(rules: Rules) -> bool:
    return accepted(set_rules(rules)) < 1 / RAREST_SET
