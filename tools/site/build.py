"""Writes the whole static site to a folder."""

import shutil
import tempfile
from pathlib import Path

from tools.languages.catalogues import translations
from tools.site.languages import files_in
from tools.site.licences import licences
from tools.site.node import ROOT, install_packages, run_in_pyodide
from tools.site.release import APP, BOOK, STARTER, STDLIB, WEIGHTS, Files, release, unstamped
from tools.site.runtime import runtime_files
from tools.site.starter import starter_archive

DIST = ROOT / "dist"
_COACH = ROOT / "py/twenty48/coach"
_COPIED = ["icons/*", "py/*.py"]


def build(site: Path = DIST) -> None:
    install_packages()
    write_site(site, release(gather(compile_python())))


def compile_python() -> Files:
    """The slow part of a build: our package and the standard library, as bytecode."""
    here = Path(__file__).parent
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        run_in_pyodide(here / "compile_python.py", work)
        run_in_pyodide(here / "check_python.py", work, stdlib=work / "python_stdlib.zip")
        return {path: (work / Path(path).name).read_bytes() for path in (STDLIB, APP)}


def gather(python: Files) -> Files:
    """Every part of a release, by its path without a stamp."""
    copied = sorted(file for pattern in _COPIED for file in ROOT.glob(pattern))
    return {
        **{file.relative_to(ROOT).as_posix(): file.read_bytes() for file in copied},
        **{path: (_COACH / Path(path).name).read_bytes() for path in (*WEIGHTS, BOOK)},
        **runtime_files(),
        **python,
        STARTER: starter_archive(),
        "licences.txt": licences().encode("utf-8-sig"),  # few hosts state a charset
        **files_in(translations()),
    }


def write_site(site: Path, files: Files) -> Path:
    shutil.rmtree(site, ignore_errors=True)
    for path, content in files.items():
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_bytes(content)
    return site


def read_site(site: Path = DIST) -> Files:
    """A built site's files, by their paths without stamps."""
    files = sorted(file for file in site.rglob("*") if file.is_file())
    return {unstamped(file.relative_to(site).as_posix()): file.read_bytes() for file in files}


def built_parts() -> Files:
    """The parts of the release in dist/, from which tests and benchmarks make a later one."""
    built = read_site()
    return gather({path: built[path] for path in (STDLIB, APP)})


if __name__ == "__main__":
    build()
    print(f"The site is in {DIST.name}/")
