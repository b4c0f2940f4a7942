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
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path

OURS = Path("/checkout/py")
NEVER_STALE = b"\x01" + bytes(11)  # the header of an unchecked .pyc (PEP 552)

# Imported only when first used, by C code or from inside a function.
IMPORTED_LATE = [
    "_colorize",  # by traceback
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

# asyncio, shutil and zipfile try these at each start, and do without.
OPTIONAL = ("ssl.py", "_ssl.py", "bz2.py", "lzma.py", "compression/")


def is_for_pyodide(file: Path) -> bool:
    return file != OURS / "twenty48/server.py" and not file.is_relative_to(OURS / "starter")


def imports_of(file: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def without_columns(source: bytes) -> ast.Module:
    """Tracebacks then give only lines."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if hasattr(node, "col_offset"):
            vars(node).update(col_offset=-1, end_col_offset=-1)
    return tree


def slimmed(source: bytes) -> ast.Module:
    """Without functions' annotations too, which none of our code reads."""
    tree = without_columns(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def bytecode(name: str, source: bytes | ast.Module) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + NEVER_STALE + marshal.dumps(code)


def write_archive(path: str, files: dict[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> None:
    """The same files always give the same bytes, so an update need not send them again."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, method, 9)


def standard_library(importers: list[Path]) -> dict[str, bytes]:
    """Every module that starting Python, and then these files' imports, bring in."""
    named = {name for file in importers for name in imports_of(file)}
    needed = sorted(name for name in named if name.partition(".")[0] in sys.stdlib_module_names)
    for name in needed + IMPORTED_LATE:
        import_module(name)
    Path("/out/imports.txt").write_text("\n".join(needed + IMPORTED_LATE))
    stock = zipfile.ZipFile(sys.path[1])
    # A module that is frozen into the interpreter has a file there too, but never reads it.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = {spec.origin for spec in specs if spec}
    used = [name for name in stock.namelist() if f"{stock.filename}/{name}" in origins]
    return {
        f"{name}c": bytecode(name, without_columns(stock.read(name)))
        for name in used
        if not name.startswith(OPTIONAL)
    }


def main() -> None:
    ours = sorted(file for file in OURS.rglob("*.py") if is_for_pyodide(file))
    pyscript = sorted(Path("/pyscript").iterdir())
    write_archive("/out/python_stdlib.zip", standard_library(ours + pyscript))
    package = {}
    for file in ours:
        if file.parent != OURS:  # main.py and worker.py are run from their source
            name = str(file.relative_to(OURS))
            package[f"{name}c"] = bytecode(name, slimmed(file.read_bytes()))
    package |= {str(file.relative_to(OURS)): file.read_bytes() for file in OURS.rglob("*.json")}
    # As an archive within the archive, it is unpacked as one file, and is compressed as one.
    write_archive("/out/package.zip", package, zipfile.ZIP_STORED)
    app = {"package.zip": Path("/out/package.zip").read_bytes()}
    # PyScript writes out its own sources at each start. With these beside them, it compiles none.
    for file in pyscript:
        name = str(file.relative_to("/"))
        app[cache_from_source(name)] = bytecode(name, file.read_bytes())
    write_archive("/out/twenty48.zip", app)


main()
