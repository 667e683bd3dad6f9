"""The `sixscore` command, with a Flask app of one bare route beside it to measure against."""

from flask import Flask

from webapp import command, create_app

bare = Flask("bare")
bare.get("/bare")(lambda: "ok")


def beside_bare(settings):
    app = create_app(settings)
    return lambda environ, start: (bare if environ["PATH_INFO"] == "/bare" else app)(environ, start)


command.create_app = beside_bare
command.sixscore()
