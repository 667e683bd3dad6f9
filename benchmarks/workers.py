"""Sixscore under gunicorn, with the workers of docs/hosting.md. It takes the options of `sixscore`."""

import os
import socket
import sys
from argparse import ArgumentParser

parser = ArgumentParser(description=__doc__)
parser.add_argument("--data")
parser.add_argument("--port", type=int)
asked = parser.parse_args()

listener = socket.create_server(("127.0.0.1", asked.port))
listener.set_inheritable(True)
print(f"Listening on port {listener.getsockname()[1]}", flush=True)

# With no proxy in front, gunicorn itself must hold each browser's connection between polls.
options = f"--workers 3 --threads 8 --keep-alive 600 --bind fd://{listener.fileno()} --no-control-socket"
command = [sys.executable, "-m", "gunicorn", *options.split(), "--log-level=error", "webapp:create_app()"]
os.execve(sys.executable, command, os.environ | {"SIXSCORE_DATA": asked.data})
