"""The built site, and the wheel with its command."""

import contextlib
import io
import mimetypes
import re
import socket
import subprocess
import sys
import threading
import zipfile
from functools import partial
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from tools.site.build import DIST, read_site
from tools.site.node import ROOT
from tools.site.release import APP
from twenty48.server import SiteHandler, SiteServer

fetch = build_opener(ProxyHandler({})).open


def test_the_installed_wheel_plays_and_serves_the_whole_site_from_anywhere(tmp_path):
    run = partial(subprocess.run, check=True, cwd=tmp_path, env={})
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    inside = zipfile.ZipFile(wheel)
    facts = {Path(name).name: inside.read(name) for name in inside.namelist() if "-info/" in name}
    assert re.search(rb"License-Expression: MIT AND .*MPL-2.0", facts["METADATA"])
    assert facts["licences.txt"] == (DIST / "licences.txt").read_bytes()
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
            (folder,) = DIST.glob("runtime/pyodide.*")
            runtime = f"http://127.0.0.1:{server.server_port}/runtime/{folder.name}/pyodide"
            assert fetch(f"{runtime}.mjs").headers["Content-Type"] == "text/javascript"
            assert fetch(f"{runtime}.asm.wasm").headers["Content-Type"] == "application/wasm"


def test_the_site_holds_every_module():
    modules = {
        file.relative_to(ROOT / "py").as_posix() + "c" for file in ROOT.glob("py/twenty48/**/*.py")
    }
    package = zipfile.ZipFile(io.BytesIO(read_site()[APP])).read("package.zip")
    shipped = zipfile.ZipFile(io.BytesIO(package)).namelist()
    assert modules - set(shipped) == {"twenty48/server.pyc"}


def test_every_part_of_the_runtime_has_its_terms_in_the_licences():
    _, *pieces = re.split(r"(?m)^(.+)\n=+\n\n", read_site()["licences.txt"].decode("utf-8-sig"))
    notices = dict(zip(pieces[::2], pieces[1::2], strict=True))
    compiled_in = "Emscripten HACL Pyodide Python bzip2 expat hiwire libffi libmpdec musl zlib zstd"
    assert set(compiled_in.split()) <= set(notices)
    assert {"MicroPython", "re1.5", "uzlib"} <= set(notices)
    from_npm = [text for title, text in notices.items() if re.search(r" \d+\.\d+\.\d+$", title)]
    assert len(from_npm) > 15
    assert all("WARRANT" in text for text in from_npm)


def test_the_runtime_keeps_ios_away_from_the_trampoline_that_crashes_it():
    """Pyodide 314.0.8 lost this test: see "Upgrading the runtime" in docs/development.md."""
    script = read_site()["runtime/pyodide/pyodide.asm.mjs"].decode()
    opening = script.split("function getPyEMTrampolinePtr()")[1][:400]
    assert re.search(r"iPhone.*if\(isIOS\)\{return 0\}", opening)
