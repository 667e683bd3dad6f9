"""How the printed sheet's lines are dealt into columns."""

from random import Random

from webapp.sheet.columns import Line, deal


def test_every_line_is_dealt_in_order_and_no_short_group_is_split():
    dice = Random(1)
    for _ in range(200):
        sizes = [dice.choice([1, 3, 6, 6, 9, 18]) for _ in range(dice.randint(1, 8))]
        groups = {f"Group {n}": [Line(f"{n}.{m}") for m in range(size)] for n, size in enumerate(sizes)}
        columns = deal(groups)
        dealt = [group for column in columns for group in column]
        assert len(columns) <= 3
        assert [line for _, lines in dealt for line in lines] == [x for xs in groups.values() for x in xs]
        assert all(lines == groups[title] for title, lines in dealt if len(groups[title]) <= 6)
