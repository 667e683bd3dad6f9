"""Worked cases: links with the numbers that the rules give for them. Each line of tests/cases is one."""

import json
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

FILES = sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
CASES = [json.loads(line) for path in FILES for line in path.read_text(encoding="utf-8").splitlines()]


def part_of(body, name):
    """The part of a reply that a name in `expect` speaks of. Any other name is a stat's."""
    if name in ("scores", "modifiers"):
        return [attribute[name.removesuffix("s")] for attribute in body["attributes"].values()]
    if name == "modifier_total":
        return sum(part_of(body, "modifiers"))
    if name == "now":
        return {key: track["now"] for key, track in body["tracks"].items()}
    if name in ("budget", "spent", "remaining"):
        return body["points"][name]
    if "." in name:
        return reduce(getitem, name.split("."), body)
    return body[name] if name in body else body["stats"][name]["value"]


def test_the_cases_are_here():
    assert len(CASES) >= 75


@pytest.mark.parametrize("case", CASES, ids=[case["why"][:50] for case in CASES])
def test_worked_case(client, case):
    reply = client.get(f"/api/{case.get('route', 'build')}?{case['link']}")
    assert reply.status_code == case.get("status", 200)
    if "problem" in case:
        assert case["problem"] in [problem["field"] for problem in reply.json["problems"]]
    for name, expected in case.get("expect", {}).items():
        assert part_of(reply.json, name) == pytest.approx(expected, abs=0.001), name
