"""Writes the whole static site to a folder."""

import json
import shutil
import tempfile
from hashlib import sha256
from pathlib import Path

from tools.site.node import ROOT, install_packages, run_in_pyodide
from tools.site.pages import add_diagrams, digest, fill, inline, source
from tools.site.runtime import copy_runtime, licences

DIST = ROOT / "dist"
WEIGHTS = "py/weights.bin"
_WORKER = "service-worker.js"
_COPIED = ["icons/*", "py/*.py", "manifest.webmanifest", "pyscript.toml"]
# What Python's start-up fetches. The page asks for these at once, and shows their progress.
_DOWNLOADS = [
    "runtime/pyodide/pyodide.asm.wasm",
    "runtime/pyodide/python_stdlib.zip",
    "runtime/pyodide/pyodide-lock.json",
    "py/twenty48.zip",
    "py/main.py",
    "pyscript.toml",
]


def build(site: Path = DIST) -> None:
    install_packages()
    shutil.rmtree(site, ignore_errors=True)
    for file in (file for pattern in _COPIED for file in ROOT.glob(pattern)):
        _write(site / file.relative_to(ROOT), file.read_bytes())
    shutil.copyfile(ROOT / "py/twenty48/coach/weights-4.bin", site / WEIGHTS)
    copy_runtime(site / "runtime")
    _compile_python(site)
    _write(site / "licences.txt", licences().encode("utf-8-sig"))  # few hosts state a charset
    _write(site / "guide.html", inline(add_diagrams(source("guide.html"))).encode())
    _write(site / "index.html", inline(_finish_index(site)).encode())
    write_service_worker(site)


def write_service_worker(site: Path) -> None:
    """Its list is of the files that are there, so the offline copy cannot drift from the site."""
    files = {
        file.relative_to(site).as_posix(): digest(file.read_bytes())
        for file in sorted(site.rglob("*"))
        if file.is_file() and file.name != _WORKER
    }
    script = source(f"js/{_WORKER}")
    release_id = sha256(f"{files}{script}".encode()).hexdigest()[:12]
    release = json.dumps({"id": release_id, "files": files, "later": [WEIGHTS]}, indent=1)
    _write(site / _WORKER, f"const RELEASE = {release};\n\n{script}".encode())


def _compile_python(site: Path) -> None:
    here = Path(__file__).parent
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        run_in_pyodide(here / "compile_python.py", work)
        run_in_pyodide(here / "check_python.py", work, stdlib=work / "python_stdlib.zip")
        shutil.copyfile(work / "python_stdlib.zip", site / "runtime/pyodide/python_stdlib.zip")
        shutil.copyfile(work / "twenty48.zip", site / "py/twenty48.zip")


def _finish_index(site: Path) -> str:
    downloads = {
        "modules": sorted(file.relative_to(site).as_posix() for file in site.glob("runtime/*/*js")),
        "sizes": {path: (site / path).stat().st_size for path in _DOWNLOADS},
    }
    page = fill(source("index.html"), 'content=""', f"content='{json.dumps(downloads)}'")
    return fill(page, 'data-bytes=""', f'data-bytes="{(site / WEIGHTS).stat().st_size}"')


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


if __name__ == "__main__":
    build()
    print(f"The site is in {DIST.name}/")
