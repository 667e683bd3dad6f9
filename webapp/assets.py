"""Styles and scripts. Each page gets its small files joined into one, to save requests on a slow link."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from zlib import crc32

from flask import Blueprint, Response, abort, g, request
from markupsafe import Markup
from rcssmin import cssmin
from rjsmin import jsmin

import rules
from webapp.settings import ROOT

blueprint = Blueprint("assets", __name__)

STATIC = ROOT / "static"
STYLES = {
    "builder.css": ("base", "controls", "editor", "builder"),
    # Styles that the empty builder does not need. The first region that needs them loads them.
    "later.css": ("alarms", "dice", "folds", "methods", "picks", "prices", "seat", "share"),
    "play.css": ("base", "controls", "editor", "alarms", "seat", "folds", "share", "play", "health", "rolls"),
    "pages.css": ("base", "controls", "dice", "tables", "party", "prices", "homebrew", "odds"),
    "print.css": ("print",),
}
# later.js, like later.css, holds what the empty builder does not need.
SCRIPTS = ("builder.js", "play.js", "pages.js", "later.js", "foresight.js", "worker.js")
VENDORED = {"htmx.js": "vendor/htmx.min.js"}

_IMPORT = re.compile(r'^import (?:\{[^}]*\} from )?"(.+)";(?: //.*)?$', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


def _modules(path: Path, found: dict[Path, str]) -> dict[Path, str]:
    """Add a module to `found`, after its imports. They end in one scope, so no two may share a name."""
    if path not in found:
        source = path.read_text(encoding="utf-8")
        for imported in _IMPORT.findall(source):
            _modules((path.parent / imported).resolve(), found)
        found[path] = _EXPORT.sub("", _IMPORT.sub("", source))
    return found


@cache
def joined(name: str) -> str:
    """The text of a style sheet or script, minified."""
    if name in STYLES:
        sheets = (STATIC / "css" / f"{part}.css" for part in STYLES[name])
        return str(cssmin("".join(path.read_text(encoding="utf-8") for path in sheets)))
    if name in SCRIPTS:
        return str(jsmin("".join(_modules(STATIC / "js" / name, {}).values())))
    return (STATIC / VENDORED[name]).read_text(encoding="utf-8")


@blueprint.app_template_global()
def asset(name: str) -> str:
    """The address of a style sheet or script. It changes with the content, which is cached for good."""
    return f"/static/{name}?v={crc32(joined(name).encode()):x}"


@blueprint.app_template_global()
def inline(name: str) -> Markup:
    """Styles or a script in the page itself, for what cannot wait for another request on a slow phone."""
    tag = "style" if name in STYLES else "script"
    # The page's content security policy allows it by its hash.
    setattr(g, f"{tag}_hash", f" 'sha256-{b64encode(sha256(joined(name).encode()).digest()).decode()}'")
    return Markup(f"<{tag}>{joined(name)}</{tag}>")


@blueprint.app_template_global()
@cache
def release() -> str:
    """Differs between any two versions of Sixscore, so that a page can tell that the server is upgraded."""
    folders = (Path(rules.__file__).parent, Path(__file__).parent, STATIC, ROOT / "templates")
    files = sorted({path for folder in folders for path in folder.rglob("*.*") if path.suffix != ".pyc"})
    return f"{crc32(b''.join(path.read_bytes() for path in files)):x}"


@blueprint.after_app_request
def name_the_release(response: Response) -> Response:
    if "HX-Request" in request.headers:
        response.headers["Sixscore-Release"] = release()
    return response


@blueprint.get("/static/<name>")
def serve(name: str) -> Response:
    if name not in (*STYLES, *SCRIPTS, *VENDORED):
        abort(404)
    kind = "text/css" if name in STYLES else "text/javascript"
    return Response(joined(name), mimetype=kind, headers={"Cache-Control": "max-age=31536000, immutable"})
