"""The wheel, its command, and the examples in the docs."""

import contextlib
import doctest
import mimetypes
import re
import socket
import subprocess
import sys
import threading
import zipfile
from functools import partial
from urllib.request import ProxyHandler, build_opener

import pytest

from tools.site.build import DIST
from tools.site.node import ROOT
from twenty48.server import SiteHandler, SiteServer

fetch = build_opener(ProxyHandler({})).open
DOCS = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_installed_wheel_plays_and_serves_the_whole_site_from_anywhere(tmp_path):
    run = partial(subprocess.run, check=True, cwd=tmp_path, env={})
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    run([sys.executable, "-m", "venv", "--without-pip", "venv"])
    python, command = tmp_path / "venv/bin/python", tmp_path / "venv/bin/twenty48"
    run([sys.executable, "-m", "pip", "--python", python, "install", "--no-index", wheel])
    run(
        [
            python,
            "-c",
            "import twenty48.coach as c; assert c.Coach.load().best_move(c.Game.new().rows)",
        ]
    )

    arguments = [command, "--port", "0", "--no-browser"]
    with subprocess.Popen(
        arguments, cwd=tmp_path, env={}, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            for file in filter(lambda path: path.is_file(), DIST.rglob("*")):
                # The same bytes as another build's: an update never sends the runtime again.
                assert (
                    fetch(address + file.relative_to(DIST).as_posix()).read() == file.read_bytes()
                ), file
        finally:
            server.terminate()

    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = run([command, "--port", str(port)], check=False, capture_output=True, text=True)
    assert refused.returncode == 1
    assert refused.stderr.startswith(f"Port {port} is already in use.")


def test_the_server_sets_its_own_types(monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    with SiteServer(("127.0.0.1", 0), partial(SiteHandler, directory=DIST)) as server:
        threading.Thread(target=server.serve_forever).start()
        with contextlib.ExitStack() as stack:
            stack.callback(server.shutdown)
            runtime = f"http://127.0.0.1:{server.server_port}/runtime/pyodide/pyodide"
            assert fetch(f"{runtime}.mjs").headers["Content-Type"] == "text/javascript"
            assert fetch(f"{runtime}.asm.wasm").headers["Content-Type"] == "application/wasm"


def test_the_site_holds_every_module_and_the_runtimes_licences():
    modules = {
        file.relative_to(ROOT / "py").as_posix() + "c" for file in ROOT.glob("py/twenty48/**/*.py")
    }
    assert modules - set(zipfile.ZipFile(DIST / "py/twenty48.zip").namelist()) == {
        "twenty48/server.pyc"
    }
    licences = (DIST / "licences.txt").read_text(encoding="utf-8")
    for name in (
        "Apache License",
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "Open Font",
    ):
        assert name in licences


@pytest.mark.parametrize(
    "page", [page for page in DOCS if b"```pycon" in page.read_bytes()], ids=lambda page: page.name
)
def test_the_examples_in_the_docs_are_true(page):
    examples = "\n".join(
        re.findall(r"```pycon\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    )
    failed, tried = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(examples, {}, page.name, None, 0)
    )
    assert (failed, tried > 0) == (0, True)
