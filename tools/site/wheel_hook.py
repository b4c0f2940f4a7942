"""Builds the site into the wheel, so that `twenty48` needs neither Node nor a checkout."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path[:0] = [self.root, str(Path(self.root, "py"))]
        from tools.site.build import build  # noqa: PLC0415 (only now is it on the path)

        self._folder = tempfile.TemporaryDirectory()
        site = Path(self._folder.name, "site")
        build(site)
        build_data["force_include"][str(site)] = "twenty48/site"
        build_data["extra_metadata"][str(site / "licences.txt")] = "licences.txt"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
