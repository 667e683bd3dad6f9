"""A network that fails in chosen ways, between the browser and the server, so service workers meet it too."""

import time
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

# With "pages only", pages load and changes do not arrive. With "dropping", they arrive and get no answer.
STATES = ("up", "slow", "cut", "pages only", "dropping")


class Flaky(ThreadingHTTPServer):
    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), Relay)
        self.target, self.state, self.delay = server.port, "up", 0.3
        self.answering = Event()  # while this is clear, the answers to changes are held back
        self.answering.set()
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def origin(self, secure):
        """Browsers give a service worker to the loopback address, and none to a name on plain HTTP."""
        return f"http://{'127.0.0.1' if secure else 'sixscore.test'}:{self.server_port}"

    def handle_error(self, request, client_address):
        pass  # the browser has left the page that asked

    def __exit__(self, *_):
        self.answering.set()
        self.shutdown()
        self.server_close()


class Relay(BaseHTTPRequestHandler):
    def relay(self):
        network, is_update = self.server, "HX-Request" in self.headers
        state, body = network.state, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if state == "cut" or (state == "pages only" and is_update):
            return
        server = HTTPConnection("127.0.0.1", network.target)
        try:
            server.request(self.command, self.path, body, dict(self.headers))
            answer = server.getresponse()
            content = answer.read()
        finally:
            server.close()
        if state == "dropping" and is_update:
            return
        time.sleep(network.delay if state == "slow" else 0)
        if is_update:
            network.answering.wait()
        self.send_response_only(answer.status)
        for name, value in answer.getheaders():
            if name not in ("Connection", "Transfer-Encoding"):
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = relay
