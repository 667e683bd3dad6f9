"""What a phone needs to put Sixscore on its home screen, and to open it with no signal."""

from flask import Blueprint, Response, jsonify, request, send_from_directory, url_for

from webapp.assets import STATIC, text_of

blueprint = Blueprint("install", __name__)

ICON_SIZES = (192, 512)


@blueprint.get("/manifest.json")
def manifest() -> Response:
    """An icon starts at the page that it was made from: a seat, or a character's link."""
    start = request.args.get("start", "")
    is_ours = start.startswith((url_for("tables.starting.mine"), "/?", url_for("play.show") + "?"))
    icons = [{"src": url_for(".icon", size=size), "sizes": f"{size}x{size}"} for size in ICON_SIZES]
    return jsonify(
        name="Sixscore",
        **{"start_url": start} if is_ours else {},  # with none, browsers take the address of the page
        scope=url_for("builder.show"),
        # On an iPhone, `standalone` would have storage of its own, without the player's seats and characters.
        display="minimal-ui",
        background_color="#faf6ec",
        theme_color="#8c2f1b",
        icons=icons,
    )


@blueprint.get("/apple-touch-icon.png", defaults={"size": ICON_SIZES[0]})
@blueprint.get("/icon-<int:size>.png")
def icon(size: int) -> Response:
    return send_from_directory(STATIC / "icons", f"{size}.png", max_age=86_400)


@blueprint.get("/worker.js")
def worker() -> Response:
    """A service worker serves only the folder that it is in, so this is at the top."""
    return Response(text_of("worker.js"), mimetype="text/javascript", headers={"Cache-Control": "no-cache"})
