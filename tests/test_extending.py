"""Follows docs/extending.md on a copy of `rules`, with the very lines that it shows."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "extending.md").read_text(encoding="utf-8")

VISIT = """
import json, pathlib, sys
sys.path.append(sys.argv[1])
from webapp import create_app
from webapp.settings import Settings

client = create_app(Settings(pathlib.Path("data"))).test_client()
link = "game=5e&deity=Sun&species=turtle"
edited = client.get("/update/builder", query_string={"from": link, "deity": "Moon"})
print(json.dumps({
    "json": client.get(f"/api/build?{link}").json,
    "page": client.get(f"/?{link}").text,
    "edited": edited.location,
    "too long": client.get("/?deity=" + "x" * 41).text,
}))
"""


def add_shown_line(path, language, after):
    line = re.search(f"```{language}\n(.*?)```", PAGE, re.S)[1]
    before, found, rest = path.read_text(encoding="utf-8").partition(after)
    assert found
    path.write_text(before + found + line + rest, encoding="utf-8")


def test_a_key_and_an_effect_take_one_line_each(tmp_path):
    copy = Path(shutil.copytree(ROOT / "rules", tmp_path / "rules"))
    add_shown_line(copy / "model/build.py", "python", after="    rules: Rules\n")
    add_shown_line(copy / "games/fifth2024/game.toml", "toml", after="[species]\n")
    run = subprocess.run([sys.executable, "-c", VISIT, ROOT], cwd=tmp_path, capture_output=True, check=True)
    seen = json.loads(run.stdout)

    assert (seen["json"]["deity"], seen["json"]["link"]) == ("Sun", "/?game=5e&deity=Sun&species=turtle")
    assert re.search(r'<input[^>]* name="deity"[^>]* value="Sun"', seen["page"])
    assert "deity=Moon" in seen["edited"]
    assert "can have 40 characters" in seen["too long"]

    assert seen["json"]["stats"]["armor_class"]["value"] == 10 - 1 + 3
    assert "Turtle: +3 armor class" in seen["page"]
