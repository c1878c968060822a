"""Serve the app to this computer alone. There is one address: GET gives the page, POST runs a job.

Nothing here opens a file, so no request can name one.
"""

import os
import secrets
from contextlib import closing, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

from workbench.errors import InputError
from workbench.hosting.processes import Engines
from workbench.web.app.page import REQUEST_BYTES, app_page
from workbench.wording.causes import hosting as causes

USUAL_PORT = 8981  # A browser keeps work by port, so the same ones are tried each time.

_PORTS_TRIED = 20
_LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingTCPServer):
    """It listens once it is made. `address` has the token."""

    allow_reuse_address = os.name != "nt"  # On Windows it would let two servers share a port.
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port: int) -> None:
        self.engines = Engines()
        super().__init__((_LOOPBACK, port), _Handler)
        port = self.server_address[1]
        self.hosts = {f"{name}:{port}".removesuffix(":80") for name in (_LOOPBACK, "localhost")}
        self.target = f"/?token={secrets.token_urlsafe(24)}"
        self.address = f"http://{_LOOPBACK}:{port}{self.target}"
        self.engines.start_one()
        self.page = app_page().encode()

    def server_close(self) -> None:
        super().server_close()
        self.engines.close()


def listening(port: int | None = None) -> Server:
    """A server on the port. Without one, it takes the first free one from the usual port on."""
    if port is None:
        for each in range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED):
            with suppress(OSError):
                return Server(each)
    try:
        return Server(port or 0)
    except OSError as error:
        raise InputError(causes.PORT_REFUSED(port=port, cause=error.strerror)) from error


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 60
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # The page has cancelled, or is closed.
            super().handle()

    def parse_request(self) -> bool:
        """Every request, of whatever method, must pass here."""
        if not super().parse_request():
            return False
        host, origin = self.headers["Host"], self.headers["Origin"]
        is_ours = (
            host in self.server.hosts
            and origin in (None, f"http://{host}")
            and secrets.compare_digest(self.path.encode(), self.server.target.encode())
        )
        if not is_ours:
            self._refuse(HTTPStatus.FORBIDDEN, causes.WRONG_ADDRESS())
        return is_ours

    def do_GET(self) -> None:
        self._begin(HTTPStatus.OK, "text/html")
        self.wfile.write(self.server.page)

    def do_POST(self) -> None:
        try:
            length = int(self.headers["Content-Length"] or "")
        except ValueError:
            return self._refuse(HTTPStatus.LENGTH_REQUIRED, causes.NO_LENGTH())
        if not 0 <= length <= REQUEST_BYTES:
            limit = causes.LONG_REQUEST(limit=REQUEST_BYTES)
            return self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, limit)
        request = self.rfile.read(length)
        self._begin(HTTPStatus.OK, "application/x-ndjson")
        with closing(self.server.engines.replies(request)) as replies:
            for line in replies:  # Once the page has hung up, a write fails, which stops the job.
                self.wfile.write(f"{line}\n".encode())
        return None

    def _begin(self, status: HTTPStatus, kind: str) -> None:
        self.send_response(status)
        for name, value in {"Content-Type": f"{kind}; charset=utf-8", **_HEADERS}.items():
            self.send_header(name, value)
        self.end_headers()

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self._begin(status, "text/plain")
        self.wfile.write(reason.encode())

    def log_message(self, format: str, *args: object) -> None:
        """Keep no log: it would hold the token."""
