"""Packs the starter for MicroPython, with the modules of the game that it imports.

MicroPython has no `typing`, so each module loses its types. Nothing else in it is rewritten, but
for the imports that py/starter/stand_ins.py takes over.
"""

import ast
import gzip
import io
import tarfile
from pathlib import Path, PurePosixPath

from tools.site.node import ROOT

_SOURCES = ROOT / "py"
_STAND_INS = "starter.stand_ins"
_LACKING = {
    ("functools", "cache"),
    ("functools", "lru_cache"),
    ("math", "isqrt"),
    ("os", "urandom"),
    ("pyodide.ffi", "create_proxy"),
}


def starter_archive() -> bytes:
    """The same sources always give the same bytes."""
    modules = starter_modules()
    packages = {str(folder) for path in modules for folder in PurePosixPath(path).parents[:-1]}
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for package in sorted(packages):
            entry = tarfile.TarInfo(package)
            entry.type = tarfile.DIRTYPE
            archive.addfile(entry)
        for path, text in sorted(modules.items()):
            entry = tarfile.TarInfo(path)
            entry.size = len(text.encode())
            archive.addfile(entry, io.BytesIO(text.encode()))
    return gzip.compress(content.getvalue(), mtime=0)


def starter_modules() -> dict[str, str]:
    """Their text, by path. Packages come without `__init__.py`, which could import anything."""
    modules: dict[str, str] = {}
    waiting = _our_imports(ast.parse((_SOURCES / "starter/main.py").read_bytes()))
    while waiting:
        file = waiting.pop()
        path = file.relative_to(_SOURCES).as_posix()
        if path not in modules:
            tree = untyped(file.read_text(encoding="utf-8"))
            modules[path] = ast.unparse(tree)
            waiting += _our_imports(tree)
    return modules


def untyped(source: str) -> ast.Module:
    """Without types and docstrings, and without the imports that only types needed."""
    tree: ast.Module = _TypeRemover().visit(ast.parse(source))
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    body: list[ast.stmt] = []
    for statement in tree.body:
        if isinstance(statement, ast.ImportFrom):
            names = [name for name in statement.names if (name.asname or name.name) in used]
            body += [ast.ImportFrom(_provider(statement, name), [name], 0) for name in names]
        else:
            body.append(statement)
    if "namedtuple" in used:
        body.insert(0, ast.ImportFrom("collections", [ast.alias("namedtuple")], 0))
    return ast.fix_missing_locations(ast.Module(body, []))


def _provider(statement: ast.ImportFrom, name: ast.alias) -> str | None:
    return _STAND_INS if (statement.module, name.name) in _LACKING else statement.module


def _our_imports(tree: ast.Module) -> list[Path]:
    modules = [
        module
        for statement in tree.body
        if isinstance(statement, ast.ImportFrom)
        for name in statement.names
        for module in (statement.module or "", f"{statement.module}.{name.name}")
    ]
    files = (_SOURCES / f"{module.replace('.', '/')}.py" for module in modules)
    return [file for file in files if file.is_file()]


class _TypeRemover(ast.NodeTransformer):
    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        return ast.Assign([node.target], node.value) if node.value else ast.Pass()

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        """A type alias or a type variable is known by its name: `Cells` or `E`, not `SIZES`."""
        name = ast.unparse(node.targets[0])
        is_type = name[0].isupper() and (len(name) == 1 or not name.isupper())
        return None if is_type and name.isidentifier() else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        if list(map(ast.unparse, node.bases)) == ["NamedTuple"]:
            annotated = (line for line in node.body if isinstance(line, ast.AnnAssign))
            fields = [ast.unparse(line.target) for line in annotated]
            node.bases = [ast.parse(f"namedtuple({node.name!r}, {fields})", mode="eval").body]
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_docstring = isinstance(node.value, ast.Constant)
        return ast.Pass() if is_docstring else self.generic_visit(node)
