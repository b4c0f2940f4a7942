"""Runs in Pyodide. Compiles our package, and the part of the standard library that is needed.

Compiling the standard library is most of a stock page's start-up. Bytecode belongs to one
version of Python, so the interpreter that players get has to make it.
"""

import ast
import marshal
import sys
import zipfile
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

OURS = Path("/checkout/py")
NOT_FOR_THE_BROWSER = OURS / "twenty48/server.py"

# Imported only when first used, by C code or from inside a function.
IMPORTED_LATE = [
    "_colorize",  # by traceback
    "_strptime",  # by datetime
    "encodings.cp437",  # by zipfile
    "encodings.utf_8_sig",  # these by json, for a file that was saved again in an editor
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "pyodide.code",
    "pyodide.ffi",
]


def imports_of(file: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def write_archive(path: str, sources: dict[str, bytes]) -> None:
    """The same sources always give the same bytes, so an update need not send them again."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, source in sorted(sources.items()):
            code = compile(source, name, "exec", dont_inherit=True, optimize=2)
            bytecode = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(f"{name}c"), bytecode, zipfile.ZIP_DEFLATED, 9)


def main() -> None:
    ours = [file for file in OURS.rglob("*.py") if file != NOT_FOR_THE_BROWSER]
    named = {name for file in [*ours, *Path("/pyscript").iterdir()] for name in imports_of(file)}
    needed = sorted(name for name in named if name.partition(".")[0] in sys.stdlib_module_names)
    for name in needed + IMPORTED_LATE:
        import_module(name)
    Path("/work/imports.txt").write_text("\n".join(needed + IMPORTED_LATE))

    stock = zipfile.ZipFile(sys.path[1])
    files = [
        name.replace(".", "/") + end for name in sys.modules for end in (".py", "/__init__.py")
    ]
    used = set(files) & set(stock.namelist())
    write_archive("/work/python_stdlib.zip", {name: stock.read(name) for name in used})
    package = [file for file in ours if file.parent != OURS]
    sources = {str(file.relative_to(OURS)): file.read_bytes() for file in package}
    write_archive("/work/twenty48.zip", sources)


main()
