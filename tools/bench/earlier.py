"""Builds an earlier release from the repository's history, to measure this checkout against."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.site.build import DIST
from tools.site.node import ROOT


@contextmanager
def site_at(commit: str) -> Iterator[Path]:
    """Built by that commit's own tools, from the packages that it pins."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"This benchmark needs a clone whose history goes back to {commit}.")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
        subprocess.run(
            [sys.executable, "-m", "tools.site.build"],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": "py"},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        yield Path(folder, DIST.name)
