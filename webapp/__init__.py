"""The web app: a small blueprint for each job, over the arithmetic in `rules`."""

from types import TracebackType

from flask import Flask, request
from flask.json.provider import DefaultJSONProvider
from flask_compress import Compress
from werkzeug.middleware.proxy_fix import ProxyFix

from webapp import about, api, assets, errors, guards, install, slow_lane
from webapp.builder import views as builder
from webapp.homebrew import views as homebrew
from webapp.odds import views as odds
from webapp.play import views as play
from webapp.settings import ROOT, Settings
from webapp.sheet import views as sheet
from webapp.tables.views.routes import set_up_tables
from webapp.templating import set_up_templates


class Json(DefaultJSONProvider):
    sort_keys = False  # attributes have an order of their own


class Sixscore(Flask):
    json_provider_class = Json

    def log_exception(
        self, exc_info: tuple[type, BaseException, TracebackType] | tuple[None, None, None]
    ) -> None:
        """Name the route and not the path, which may hold a key."""
        self.logger.error("Exception on %s [%s]", request.url_rule, request.method, exc_info=exc_info)


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment()
    app = Sixscore(__name__, template_folder=ROOT / "templates", static_folder=None)
    app.config.update(
        SIXSCORE=settings,
        MAX_CONTENT_LENGTH=guards.LARGEST_FORM,
        COMPRESS_ALGORITHM=["br", "gzip"],
        COMPRESS_BR_LEVEL=6,
        COMPRESS_LEVEL=9,
        COMPRESS_MIMETYPES=["text/html", "text/css", "text/javascript", "application/json", "image/svg+xml"],
    )
    set_up_templates(app)
    Compress(app)
    for job in (guards, slow_lane, errors, assets, install, builder, play, sheet, api, odds, homebrew, about):
        app.register_blueprint(job.blueprint)
    set_up_tables(app, settings)
    if hops := settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=hops, x_host=hops)  # type: ignore[method-assign]
    return app
