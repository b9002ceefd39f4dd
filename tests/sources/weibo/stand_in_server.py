"""Serves the stand-in on loopback, and makes it the only place that a request can reach."""

import socket
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

from requests.adapters import HTTPAdapter

from sansi.sources.weibo import clock
from tests.sources.weibo.stand_in import Call, StandIn
from tests.sources.weibo.stand_in_replies import HANG, HANG_UP

LOOPBACK = "127.0.0.1"
_SEND = HTTPAdapter.send


class FakeClock:
    """Sleeping moves the time on at once."""

    def __init__(self, patch):
        self.now = 1_790_000_000.0 + 10 * 3600  # A morning in Beijing.
        patch.setattr(clock, "now", lambda: self.now)
        patch.setattr(clock, "sleep", self._sleep)

    def _sleep(self, seconds):
        self.now += seconds + 1e-6


def route_to(port, patch, will_hang=lambda path, query: False):
    """Whatever its address, a request goes to that port on loopback, and no other host name can be resolved."""

    def send(adapter, request, **options):
        url = urlsplit(request.url)
        local = request.copy()
        local.url = f"http://{LOOPBACK}:{port}{request.path_url}"
        local.headers["Host"] = url.netloc
        if will_hang(url.path, dict(parse_qsl(url.query))):
            options["timeout"] = (30, 0.02)
        response = _SEND(adapter, local, **options | {"proxies": {}})
        return adapter.build_response(request, response.raw)

    def resolve(host, *arguments, resolve=socket.getaddrinfo, **options):
        assert host == LOOPBACK, f"a test tried to reach {host}"
        return resolve(host, *arguments, **options)

    patch.setattr(HTTPAdapter, "send", send)
    patch.setattr(socket, "getaddrinfo", resolve)


@contextmanager
def serving(patch):
    stand_in = StandIn(FakeClock(patch))

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            url = urlsplit(self.path)
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            query = dict(parse_qsl(url.query))
            answer = stand_in.answer(
                Call(stand_in.clock.now, self.command, self.headers["Host"], url.path, query, self.headers, body)
            )
            with suppress(OSError):  # The client may have left.
                if answer is HANG:
                    self.connection.recv(1)
                elif answer is not HANG_UP:
                    self._write(answer)

        do_POST = do_GET

        def _write(self, answer):
            self.send_response(answer.status)
            for name, value in [*answer.headers.items(), *(("Set-Cookie", cookie) for cookie in answer.cookies)]:
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(answer.encoded())

        def log_message(self, *arguments):
            pass

    # One request at a time, so that each has taken effect before the next is looked at.
    with HTTPServer((LOOPBACK, 0), Handler) as server:
        stand_in.port = server.server_port
        route_to(server.server_port, patch, stand_in.will_hang)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield stand_in
        finally:
            server.shutdown()
