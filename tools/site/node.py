"""The npm packages, and running Python on Pyodide under Node."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
MODULES = ROOT / "node_modules"
STOCK_STDLIB = MODULES / "pyodide/python_stdlib.zip"
_OLDEST_NODE = 20


def install_packages() -> None:
    """Install what the lock file pins, unless that is what is installed."""
    node, npm = shutil.which("node"), shutil.which("npm")
    version = subprocess.check_output([node, "--version"], text=True) if node else "v0"
    if not npm or int(version[1:].split(".")[0]) < _OLDEST_NODE:
        sys.exit(f"twenty48 needs Node {_OLDEST_NODE} or later, with npm: https://nodejs.org")
    lock, installed = (ROOT / "package-lock.json").read_bytes(), MODULES / ".installed-lock"
    if not installed.exists() or installed.read_bytes() != lock:
        command = [npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run(command, cwd=ROOT, check=True)
        installed.write_bytes(lock)


def run_in_pyodide(script: Path, folder: Path, stdlib: Path = STOCK_STDLIB) -> str:
    """What the script prints. See in_pyodide.mjs for what it can reach."""
    runner = Path(__file__).with_name("in_pyodide.mjs")
    return subprocess.check_output(["node", runner, stdlib, script, folder], encoding="utf-8")
