"""`make dev`: serves the checkout, put together afresh each time that a page is loaded."""

import io
import zipfile
from functools import partial
from typing import Any, BinaryIO
from urllib.parse import urlsplit

from tools.site.build import compile_python, gather
from tools.site.node import ROOT, STOCK_STDLIB, install_packages
from tools.site.release import APP, PAGE, SERVICE_WORKER, STDLIB, Files, release
from twenty48.server import SiteHandler, serve

# Takes the place of a worker that `make run` left on this port, and then goes.
_RETIRING_WORKER = b"""
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil((async () => {
  await registration.unregister();
  for (const name of await caches.keys()) if (name.startsWith("twenty48:")) caches.delete(name);
  // With its fragment, the same address would not be loaded again.
  for (const tab of await clients.matchAll()) tab.navigate(tab.url.split("#")[0]);
})()));
"""


class Checkout:
    """Python is compiled once. A module that is edited afterwards is sent as its source."""

    def __init__(self) -> None:
        self._compiled_from = _modules()
        compiled = compile_python()
        self._bytecode = _unzipped(compiled[APP])
        self._bytecode |= _unzipped(self._bytecode.pop("package.zip"))
        # An edit may import any module, and not only those that the build keeps.
        self._stdlib = _zipped(_unzipped(STOCK_STDLIB.read_bytes()) | _unzipped(compiled[STDLIB]))
        self.files: Files = {}
        self.refresh()

    def refresh(self) -> None:
        modules = _modules()
        stale = {f"{name}c" for name, _ in self._compiled_from.items() - modules.items()}
        app = {name: code for name, code in self._bytecode.items() if name not in stale}
        app |= dict(sorted(modules.items() - self._compiled_from.items()))
        site = release(gather({STDLIB: self._stdlib, APP: _zipped(app)}), offline=False)
        self.files |= site | {SERVICE_WORKER: _RETIRING_WORKER}  # open tabs keep their own files


class CheckoutHandler(SiteHandler):
    def __init__(self, *connection: Any, checkout: Checkout) -> None:
        self._checkout = checkout
        super().__init__(*connection)

    def send_head(self) -> BinaryIO | None:
        path = urlsplit(self.path).path[1:] or PAGE
        if path.endswith(".html"):
            self._checkout.refresh()
        if (content := self._checkout.files.get(path)) is None:
            self.send_error(404)
            return None
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return io.BytesIO(content)


def _modules() -> Files:
    files = ROOT.glob("py/twenty48/**/*.py")
    return {file.relative_to(ROOT / "py").as_posix(): file.read_bytes() for file in files}


def _unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _zipped(files: Files) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return content.getvalue()


if __name__ == "__main__":
    install_packages()
    serve(partial(CheckoutHandler, checkout=Checkout()))
