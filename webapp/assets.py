"""Styles and scripts. Each page gets its small files joined into one, to save requests on a slow link."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from zlib import crc32

from flask import Blueprint, Response, abort, g
from markupsafe import Markup

from webapp.settings import ROOT

blueprint = Blueprint("assets", __name__)

BUNDLES = {
    "builder.css": "css/base.css css/controls.css css/editor.css css/seat.css css/builder.css",
    "play.css": "css/base.css css/controls.css css/editor.css css/seat.css css/play.css",
    "pages.css": "css/base.css css/controls.css css/tables.css css/odds.css",
    "print.css": "css/print.css",
    "builder.js": "js/copy.js js/once.js js/deal.js js/recent.js js/editor.js",
    "play.js": "js/once.js js/deal.js js/recent.js js/editor.js js/play.js",
    "pages.js": "js/copy.js js/once.js js/print.js js/times.js js/party.js js/ask.js",
    "htmx.js": "vendor/htmx.min.js",
}

# Indentation, and comments that end a line or fill it.
_UNSENT = re.compile(rb"^ +|(^| )// .*|^/\* .* \*/$", re.MULTILINE)
_CSS_SPACES = re.compile(rb"\s*([{};])\s*|([:,]) ")


@cache
def _joined(name: str) -> bytes:
    joined = b"".join((ROOT / "static" / path).read_bytes() for path in BUNDLES[name].split())
    if BUNDLES[name].startswith("vendor/"):
        return joined
    joined = _UNSENT.sub(b"", joined)
    return _CSS_SPACES.sub(rb"\1\2", joined) if name.endswith(".css") else joined


@blueprint.app_template_global()
@cache
def asset(name: str) -> str:
    return f"/static/{name}?v={crc32(_joined(name)):x}"


@blueprint.app_template_global()
def inline_styles(name: str) -> Markup:
    """Styles in the page itself, so that a slow phone lays it out while the scripts are on their way."""
    g.style_hash = _hash(name)
    return Markup(f"<style>{_joined(name).decode()}</style>")


@cache
def _hash(name: str) -> str:
    return f"'sha256-{b64encode(sha256(_joined(name)).digest()).decode()}'"


@blueprint.get("/static/<name>")
def serve(name: str) -> Response:
    if name not in BUNDLES:
        abort(404)
    kind = "text/css" if name.endswith(".css") else "text/javascript"
    return Response(_joined(name), mimetype=kind, headers={"Cache-Control": "max-age=31536000, immutable"})
