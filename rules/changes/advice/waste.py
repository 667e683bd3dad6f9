"""A hint when points were spent on nothing."""

from rules.changes.advice.judge import Judge, figures_of, rising_score
from rules.changes.advice.spending import LOWEST_DUMP
from rules.generation.methods import base_scores, with_base
from rules.model.attributes import Scores
from rules.sheet.sheet import Sheet, make_sheet
from rules.text.wording import counted, signed


def waste_hint(sheet: Sheet) -> str:
    """A hint naming the most expensive score increase that changes no stat, or "" if there is none."""
    build, costs = sheet.build, sheet.build.rules.costs
    if not sheet.points or any(pick.open for pick in sheet.picks):
        return ""  # an open pick may yet make an odd score even
    now, cheaper = base_scores(build), []
    for name, score in now.items():
        lasting = sheet.attributes[name].lasting
        saving = costs[score] - costs[score - 1] if score in costs and score - 1 in costs else 0
        # The trial below makes a whole sheet, so do the cheap checks first.
        if (
            saving > 0
            and score > LOWEST_DUMP
            and score != build.rules.starting_score  # the player did not buy that one
            and name != rising_score(build)
            and lasting
            and build.game.worth(lasting) == build.game.worth(lasting - 1)
        ):
            cheaper.append((saving, name))
    if not cheaper:
        return ""
    judge = Judge(build)
    # The 13 that a second class needs is no waste, though it changes no stat.
    grown = sheet.character.growth.scores
    cheaper = [(s, n) for s, n in cheaper if judge.lack(n, grown[n] - 1) == judge.lack(n, grown[n])]
    if not cheaper or not _could_buy_more(sheet, judge, {name: saving for saving, name in cheaper}):
        return ""
    rested = build.rested
    for saving, name in sorted(cheaper, key=lambda step: -step[0]):
        dearer = make_sheet(rested) if rested != build else sheet
        if figures_of(make_sheet(with_base(rested, {**now, name: now[name] - 1}))) == figures_of(dearer):
            same = signed(dearer.attributes[name].modifier or 0)
            more = counted(saving, "more point")
            after = "" if dearer.attributes[name].score == now[name] else ", once its other changes are in"
            bought = f"{build.game.names[name]} {now[name]}"
            return f"{bought} gives the same {same} as {now[name] - 1}, for {more}{after}."
    return ""


def _could_buy_more(sheet: Sheet, judge: Judge, savings: Scores) -> bool:
    """Whether the wasted points together would buy better scores or end an overspend."""
    costs, now = sheet.build.rules.costs, base_scores(sheet.build)
    left = sheet.points.remaining if sheet.points else None
    if left is None or left < 0:
        return True
    growth, trimmed = sheet.character.growth, now | {name: now[name] - 1 for name in savings}
    value = judge.value(growth)
    for name, own in now.items():
        purse = left + sum(savings.values()) + costs[trimmed[name]]
        for score in (score for score, cost in costs.items() if score > own and cost <= purse):
            trial = judge.grown(trimmed | {name: score})
            if len(trial.problems) <= len(growth.problems) and judge.value(trial) > value:
                return True
    return False
