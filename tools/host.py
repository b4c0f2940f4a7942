"""A stand-in for GitHub Pages, for tests and benchmarks: a sub-path, gzip, ETags, and faults."""

import contextlib
import gzip
import socket
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import urlsplit
from zlib import crc32

from tools.site.release import unstamped
from twenty48.server import SiteHandler, SiteServer

SUB_PATH = "/games/twenty48/"
# A script for a page. The starter does not run in a tab where the whole game has left a note.
AS_IF_BEEN_HERE = 'try { sessionStorage["twenty48:step:earlier"] = "{}" } catch {}'
_ALREADY_COMPRESSED = (".zip", ".tgz", ".png", ".woff2", ".bin")
_PACKET = 16_384


class Host:
    """Serves a folder from when it is made until `stop`. It knows files by unstamped paths."""

    def __init__(self, site: Path, bits_a_second: int | None = None, latency: float = 0) -> None:
        self.site = site
        self.latency = latency  # seconds before each answer begins
        self.deploys = 0
        self.missing: set[str] = set()  # these paths answer 404
        self.cut: set[str] = set()  # these give only their first half
        self.held: dict[str, threading.Event] = {}  # these wait for their event
        self.stalled: set[str] = set()  # these fall silent halfway
        self.moved: set[str] = set()  # these redirect, as guide.html does on some hosts
        self.types = dict(SiteHandler.extensions_map)
        self.link_down = threading.Event()
        self.asked: set[str] = set()
        self.sent: list[tuple[str, int]] = []  # each body, by path, with its size on the wire
        self.connections: list[socket.socket] = []
        self._bits_a_second = bits_a_second
        self._wire = threading.Lock()
        self._wire_free_at = 0.0
        handler = type("Handler", (_Handler,), {"host": self})
        self._server = SiteServer(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def deploy(self, site: Path) -> None:
        """Serve another folder, with every ETag changed."""
        self.site = site
        self.deploys += 1

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()
        self.drop_link()

    def restore_link(self) -> None:
        self.link_down.clear()

    def drop_link(self) -> None:
        """Cut every connection, and hang up on new ones."""
        for event in [self.link_down, *self.held.values()]:
            event.set()
        for connection in self.connections:
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def wait_for_wire(self, size: int) -> None:
        """All connections share one link of the given speed."""
        if self._bits_a_second:
            with self._wire:
                start = max(self._wire_free_at, time.monotonic())
                self._wire_free_at = done = start + 8 * size / self._bits_a_second
            time.sleep(max(0, done - time.monotonic() - 0.002))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    host: Host

    def handle(self) -> None:
        if self.host.link_down.is_set():
            return
        self.host.connections.append(self.connection)
        with contextlib.suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        host, url_path = self.host, urlsplit(self.path).path
        name = url_path.removeprefix(SUB_PATH) or "index.html"
        path = unstamped(name)
        host.asked.add(path)
        time.sleep(host.latency)
        if path in host.held:
            host.held[path].wait()
        file = host.site / name
        if not url_path.startswith(SUB_PATH) or path in host.missing or not file.is_file():
            self.send_error(404)
            return
        if path in host.moved and not self.path.endswith("?moved"):
            self.send_response(302)
            self.send_header("Location", f"{url_path}?moved")
            self.send_header("Content-Length", "0")
            self.end_headers()
            return
        body = file.read_bytes()
        if path in host.cut:
            body = body[: len(body) // 2]
        etag = f'"{host.deploys}-{crc32(body)}"'
        unchanged = self.headers["If-None-Match"] == etag
        self.send_response(304 if unchanged else 200)
        self.send_header("ETag", etag)
        self.send_header("Cache-Control", "max-age=600")
        if unchanged:
            self.end_headers()
        else:
            self._send_body(path, body)

    do_HEAD = do_GET  # noqa: N815

    def _send_body(self, path: str, body: bytes) -> None:
        kind = self.host.types.get(Path(path).suffix) or guess_type(path)[0]
        self.send_header("Content-Type", kind or "application/octet-stream")
        if not path.endswith(_ALREADY_COMPRESSED):
            body = _gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command == "HEAD":
            return
        stalls = path in self.host.stalled
        self.host.sent.append((path, len(body)))
        for start in range(0, len(body), _PACKET):
            if stalls and start >= len(body) / 2:
                self.host.link_down.wait()
                self.close_connection = True
                return
            packet = body[start : start + _PACKET]
            self.host.wait_for_wire(len(packet))
            self.wfile.write(packet)

    def log_message(self, format: str, *args: object) -> None:
        pass


@cache
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, 6)
