"""The `twenty48` command: serves the built site on this computer."""

import argparse
import contextlib
import errno
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

# The browser keeps saves by origin, so the same port each time finds the same games.
DEFAULT_PORT = 2048
PACKAGED_SITE = Path(__file__).with_name("site")


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # over 1.0, Chromium fetches everything twice
    # Some systems label these as text, and browsers then refuse them.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # the tab was closed
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal quiet."""


class SiteServer(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # on Windows it would share a port that is in use
    request_queue_size = 64


def main(site: Path = PACKAGED_SITE) -> None:
    if not (site / "index.html").is_file():
        sys.exit("This copy of twenty48 has no built site. In a checkout, use `make run`.")
    serve(partial(SiteHandler, directory=site))


def serve(handler: Callable[..., SiteHandler]) -> None:
    """Until Ctrl+C, as the command line's options say."""
    parser = argparse.ArgumentParser(prog="twenty48", description="Play 2048 in your browser.")
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="default: %(default)s")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    options = parser.parse_args()
    if not 0 <= options.port <= 65535:
        parser.error("a port is a number from 0 to 65535")
    try:
        server = SiteServer(("127.0.0.1", options.port), handler)
    except OSError as error:
        cause = (
            "is already in use"
            if error.errno == errno.EADDRINUSE
            else f"is closed to us ({error.strerror})"
        )
        sys.exit(f"Port {options.port} {cause}. Choose another: --port N, or `make run PORT=N`.")
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"twenty48 is at {address} (Ctrl+C stops it)", flush=True)
    if not options.no_browser and _has_screen():
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser over our terminal."""
    return sys.platform != "linux" or any(map(os.getenv, ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"]))
