"""Ties the site's files into one release: stamped paths, a page that names them, and the worker
that keeps them.

A stamp is a hash of the content, as in py/twenty48.1f0c9a3e.zip. A page can therefore only ever
get the code and weights that it was built with, from any cache or host.
"""

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable
from hashlib import sha256
from html import escape

from tools.site.pages import BODY_END, digest, fill, source, uncommented
from twenty48.app import swipes
from twenty48.coach.book import BOOK_FILE
from twenty48.coach.weights import CHANCES_FILES, WEIGHTS_FILES

Files = dict[str, bytes]  # by path in the site

PAGE = "index.html"
SERVICE_WORKER = "service-worker.js"
APP = "py/twenty48.zip"
STDLIB = "runtime/pyodide/python_stdlib.zip"
WASM = "runtime/pyodide/pyodide.asm.wasm"
WEIGHTS = [f"py/{name}" for name in (*CHANCES_FILES.values(), *WEIGHTS_FILES.values())]
BOOK = f"py/{BOOK_FILE}"
STARTER = "py/starter.tgz"
STARTER_WASM = "runtime/micropython/micropython.wasm"
STARTER_MODULE = "runtime/micropython/micropython.mjs"
# Only a first visit has a use for these, so the offline copy leaves them out.
STARTER_FILES = [STARTER, STARTER_WASM, STARTER_MODULE]
_STARTER_MAIN = "py/starter/main.py"
_STARTER_CONFIG = "py/starter/pyscript.toml"
_CONFIG = "pyscript.toml"
_MAIN = "py/main.py"
_COACH_WORKER = "py/worker.py"
_STARTUP = [WASM, STDLIB, "runtime/pyodide/pyodide-lock.json", APP]

# Where a stamp goes. Where files are found from each other's names, it is their folder's.
_STAMPED_PART = re.compile(r"(?:runtime|languages)/[^/]+(?=/)|py/[^.]+")
_LANGUAGE = re.compile(r"languages/([\w-]+)|\w+\.([\w-]+)\.(?:html|webmanifest)$")
_STAMP = re.compile(r"\.[0-9a-f]{8}(?=[./])")


def unstamped(path: str) -> str:
    return _STAMP.sub("", path, count=1)


def release(parts: Files, *, offline: bool = True) -> Files:
    """The site, as it is served."""
    stamped = _stamped_paths(parts)
    config, starter_config = _config(stamped, _CONFIG), _config(stamped, _CONFIG, _STARTER_CONFIG)
    starter_main = source(_STARTER_MAIN)
    texts = [config, starter_config, starter_main, _worker_script()]

    def sizes(paths: Iterable[str]) -> dict[str, int]:
        return {stamped[path]: len(parts[path]) for path in paths}

    def modules(folder: str) -> list[str]:
        paths = (path for path in parts if path.startswith(f"runtime/{folder}/"))
        return [stamped[path] for path in paths if path.endswith((".js", ".mjs"))]

    facts = {
        "id": _hash([*parts.values(), *map(str.encode, texts)]),
        "offline": offline,
        "pyscript": stamped["runtime/pyscript/core.js"],
        "modules": modules("pyodide"),
        "startup": sizes(_STARTUP),
        "starter": {"module": stamped[STARTER_MODULE], "files": sizes([STARTER_WASM, STARTER])},
        "worker": stamped[_COACH_WORKER],
        "code": sizes([_COACH_WORKER, APP]),
        "weights": sizes(WEIGHTS),
        "book": sizes([BOOK]),
        "swipe": {"shortest": swipes.SHORTEST, "slanted": swipes.SLANTED},  # for js/waiting.js
    }
    preloads = (f'\n  <link rel="modulepreload" href="{path}">' for path in modules("pyscript"))
    folders = sorted(
        {stamped[path].split("/")[1] for path in parts if path.startswith("languages/")}
    )
    in_every_page = {'"languages" content=""': f'"languages" content="{" ".join(folders)}"'}
    in_the_game = in_every_page | {
        '<meta name="release" content="">': (
            f'<meta name="release" content="{escape(json.dumps(facts))}">{"".join(preloads)}'
        ),
        f' src="{_MAIN}" config="{_CONFIG}">': f">\n{parts[_MAIN].decode()}",
        f' src="{_STARTER_MAIN}" config="{_STARTER_CONFIG}">': f">\n{starter_main}",
        # PyScript reads both configs as it loads, which is before either script is in the page.
        BODY_END: (
            f"{BODY_END}\n<py-config hidden>{escape(config)}</py-config>"
            f"\n<mpy-config hidden>{escape(starter_config)}</mpy-config>"
        ),
    }
    files = {stamped[path]: content for path, content in parts.items() if path != _MAIN}
    for path in filter(lambda path: path.endswith(".html"), parts):
        page = parts[path].decode()
        for blank, filled in (in_the_game if path.startswith("index.") else in_every_page).items():
            page = fill(page, blank, filled)
        files[path] = page.encode()
    return files | {SERVICE_WORKER: service_worker(files, str(facts["id"]))}


def language_of(path: str) -> str:
    """Its tag, or "" for a file that every player needs."""
    found = _LANGUAGE.match(path)
    return found[1] or found[2] if found else ""


def is_kept_offline(path: str) -> bool:
    """The English page stands in for each language's own, and so needs no script for English."""
    if language := language_of(path):
        return language != "en" and not path.endswith(".html")
    return unstamped(path) not in STARTER_FILES


def service_worker(files: Files, release_id: str) -> bytes:
    """Its list is of the files that are there, so the offline copy cannot drift from the site.

    An optional file is stored only once a page has called `offline.keep` with its `optionalAs`.
    """
    listed = [
        {
            "path": path,
            "size": len(files[path]),
            "hash": digest(files[path]),
            "isWeights": unstamped(path) in WEIGHTS,
            "optionalAs": "book" if unstamped(path) == BOOK else language_of(path),
        }
        for path in [*sorted(files.keys() - {PAGE}), PAGE]
        if is_kept_offline(path)
    ]
    facts = json.dumps({"id": release_id, "files": listed})
    return f"const RELEASE = {facts};\n\n{_worker_script()}".encode()


def _config(stamped: dict[str, str], *files: str) -> str:
    """PyScript's settings as JSON, with stamped paths. A later file overrides an earlier one."""
    settings = {key: value for file in files for key, value in tomllib.loads(source(file)).items()}
    return re.sub(r'(?<="\./)[^"*]+', lambda path: stamped[path[0]], json.dumps(settings))


def _worker_script() -> str:
    return "".join(map(uncommented, ["js/optional.js", "js/download.js", f"js/{SERVICE_WORKER}"]))


def _stamped_paths(parts: Files) -> dict[str, str]:
    groups = defaultdict(list)
    for path in sorted(parts):
        if part := _STAMPED_PART.match(path):
            groups[part[0]].append(path)
    stamped = {path: path for path in parts}
    for name, paths in groups.items():
        stamp = _hash([parts[path] for path in paths])
        stamped |= {path: path.replace(name, f"{name}.{stamp}", 1) for path in paths}
    return stamped


def _hash(contents: list[bytes]) -> str:
    return sha256(b"".join(sha256(content).digest() for content in contents)).hexdigest()[:8]
