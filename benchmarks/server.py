"""The `sixscore` command, with a Flask app of one bare route beside it to measure against."""

from flask import Flask

from webapp import create_app
from webapp.command import serving, sixscore

bare = Flask("bare")
bare.get("/bare")(lambda: "ok")


def beside_bare(settings):
    app = create_app(settings)
    ours = app.wsgi_app
    app.wsgi_app = lambda environ, start: (bare if environ["PATH_INFO"] == "/bare" else ours)(environ, start)
    return app


serving.create_app = beside_bare
sixscore()
