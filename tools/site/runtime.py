"""What the site ships of other people's work: PyScript, Pyodide, MicroPython and a font."""

import json

from tools.site.node import MODULES

_PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]
_MICROPYTHON = ["micropython.mjs", "micropython.wasm"]
MICROPYTHON = MODULES / "@micropython/micropython-webassembly-pyscript"
_FONT = MODULES / "@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2"


def runtime_files() -> dict[str, bytes]:
    """All but the standard library, which compile_python.py makes."""
    catalogue = json.loads((MODULES / "pyodide/pyodide-lock.json").read_bytes())
    files = {
        **{f"pyodide/{name}": (MODULES / "pyodide" / name).read_bytes() for name in _PYODIDE},
        "pyodide/pyodide-lock.json": json.dumps(catalogue | {"packages": {}}).encode(),
        **{f"pyscript/{name}": content for name, content in _pyscript().items()},
        **{f"micropython/{name}": (MICROPYTHON / name).read_bytes() for name in _MICROPYTHON},
        "outfit.woff2": _FONT.read_bytes(),
    }
    return {f"runtime/{path}": content for path, content in files.items()}


def _pyscript() -> dict[str, bytes]:
    """Its core, and the one plug-in that it loads even when told not to."""
    dist = MODULES / "@pyscript/core/dist"
    (core,) = dist.glob("core-*.js")
    imported = core.read_text(encoding="utf-8")
    (plugin,) = (file for file in dist.glob("error-*.js") if file.name in imported)
    return {file.name: file.read_bytes() for file in (dist / "core.js", core, plugin)}
