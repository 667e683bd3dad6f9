import pytest

from rules.model.effects import Effect, Operation, apply_effects
from rules.stats import Part, explain, total

BELT = Effect("Belt", "str", 2, type="enhancement")
BULL = Effect("Bull", "str", 4, type="enhancement")
RAGE = Effect("Rage", "str", 4, type="morale")
DODGE = Effect("Dodge", "str", 1, type="dodge")
CURSE = Effect("Curse", "str", -2, type="enhancement")
FLOOR = Effect("Gauntlets", "str", 19, Operation.AT_LEAST)
CEILING = Effect("Chains", "str", 12, Operation.AT_MOST)


def applied(*effects):
    return apply_effects("str", [Part("bought", 14)], effects, stacking={"dodge"})


@pytest.mark.parametrize(
    ("effects", "score"),
    [
        ((BELT, BULL, RAGE), 22),
        ((BELT, BELT), 16),
        ((DODGE, DODGE), 16),
        ((BULL, CURSE, CURSE), 16),
        ((FLOOR, BELT), 19),
        ((FLOOR, BULL, RAGE), 22),
        ((CEILING, FLOOR, BULL), 12),
    ],
)
def test_types_stack_by_the_rules_and_limits_come_last(effects, score):
    assert total(applied(*effects)) == total(applied(*reversed(effects))) == score


def test_what_is_overridden_stays_in_the_explanation():
    assert explain(applied(BELT, BULL)) == "14 bought + 4 Bull (+2 Belt, overridden by Bull)"
    assert explain(applied(FLOOR)) == "14 bought + 5 Gauntlets (at least 19)"


def test_applying_twice_adds_nothing():
    once = applied(BELT, RAGE, CEILING)
    assert apply_effects("str", once, (BELT, RAGE, CEILING), stacking=()) == once
