"""Runs in Pyodide, on the trimmed standard library. Fails if it lacks anything that we import."""

import sys
import traceback
from importlib import import_module
from pathlib import Path

sys.path.insert(0, "/out/package.zip")
for name in Path("/out/imports.txt").read_text().split():
    import_module(name)

try:
    import_module("twenty48").Game.new().play("sideways")
except ValueError:
    traceback.format_exc()  # an error in the page must be able to say what it is
