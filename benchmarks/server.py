"""The `sixscore` command, with what it is measured against: one bare Flask route, and the peer's files."""

import sys

from flask import Flask, Response, send_from_directory
from flask_compress import Compress

from webapp import create_app
from webapp.command import serving, sixscore

peer_folder = sys.argv.pop(1)
bare, peer = Flask("bare"), Flask("peer")
bare.get("/bare")(lambda: "ok")
Compress(peer)


@peer.get("/peer/<path:name>")
def peer_file(name):
    file = send_from_directory(peer_folder, name)
    file.direct_passthrough = False
    return Response(file.get_data(), mimetype=file.mimetype)  # whole, so that it is compressed as ours are


def beside_the_others(settings):
    app = create_app(settings)
    ours, others = app.wsgi_app, {"bare": bare, "peer": peer}
    app.wsgi_app = lambda environ, start: others.get(environ["PATH_INFO"].split("/")[1], ours)(environ, start)
    return app


serving.create_app = beside_the_others
sixscore()
