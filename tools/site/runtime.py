"""What the site ships of other people's work: PyScript, Pyodide, a font, and their licences."""

import json
import shutil
from pathlib import Path

from tools.site.node import MODULES, ROOT

# What PyScript loads at start-up: its plug-ins come whatever pyscript.toml says. The rest of its
# files are for editors, terminals and packages.
_PYSCRIPT = [
    "core",
    "deprecations",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
    "toml",
]
_PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]
_FONT = MODULES / "@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2"


def copy_runtime(target: Path) -> None:
    pyscript, pyodide = target / "pyscript", target / "pyodide"
    pyscript.mkdir(parents=True)
    pyodide.mkdir()
    dist = MODULES / "@pyscript/core/dist"
    (core,) = dist.glob("core-*.js")
    imported = core.read_text(encoding="utf-8")
    for name in _PYSCRIPT:
        for file in dist.glob(f"{name}*.js"):
            if name == "core" or file.name in imported:
                shutil.copyfile(file, pyscript / file.name)
    for name in _PYODIDE:
        shutil.copyfile(MODULES / "pyodide" / name, pyodide / name)
    catalogue = json.loads((MODULES / "pyodide/pyodide-lock.json").read_bytes())
    (pyodide / "pyodide-lock.json").write_bytes(json.dumps(catalogue | {"packages": {}}).encode())
    shutil.copyfile(_FONT, target / "outfit.woff2")


def licences() -> str:
    """Ours, then those of every package that goes into the runtime."""
    texts = {"twenty48": (ROOT / "LICENSE").read_text(encoding="utf-8")}
    for path, package in json.loads((ROOT / "package-lock.json").read_bytes())["packages"].items():
        if path and not package.get("dev"):
            title = f"{path.removeprefix('node_modules/')} {package['version']}"
            files = sorted((ROOT / path).glob("LICENSE*"))
            text = "".join(file.read_text(encoding="utf-8") for file in files)
            texts[title] = text or f"Licence: {package['license']}"
    # Pyodide's package holds no licence file, for itself or for the Python inside it.
    for file in sorted(Path(__file__).with_name("licences").iterdir()):
        texts[file.stem] = file.read_text(encoding="utf-8")
    return "".join(
        f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n\n\n" for title, text in texts.items()
    )
