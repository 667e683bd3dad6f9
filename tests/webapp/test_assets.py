import re
import shutil
from base64 import b64encode
from hashlib import sha256

from webapp import assets


def test_the_policy_admits_the_styles_of_a_clone_with_windows_line_ends(client, tmp_path, monkeypatch):
    shutil.copytree(assets.STATIC, tmp_path / "static")
    for sheet in tmp_path.glob("static/css/*.css"):
        sheet.write_bytes(sheet.read_bytes().replace(b"\n", b"\r\n"))
    monkeypatch.setattr(assets, "STATIC", tmp_path / "static")
    monkeypatch.setattr(assets, "joined", assets.joined.__wrapped__)
    reply = client.get("/")
    # A browser turns every line end into \n before it takes the hash.
    styles = re.search("<style>(.*?)</style>", reply.text, re.S)[1].replace("\r\n", "\n")
    assert b64encode(sha256(styles.encode()).digest()).decode() in reply.headers["Content-Security-Policy"]
