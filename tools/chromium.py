"""Finds a Chromium for Playwright to drive. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

_NAMES = [
    "chromium-headless-shell",
    "chromium",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]


def find(playwright: Playwright) -> str | None:
    names = [os.environ.get("CHROMIUM", ""), *_NAMES, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(
        executable_path=find(playwright), args=["--disable-gpu", *flags]
    )


def _install() -> None:
    """Debian's package where we may install it, else Playwright's own download."""
    release = Path("/etc/os-release")
    if release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0:
        command = [
            "sh",
            "-c",
            "apt-get update -qq && apt-get install -y -qq chromium-headless-shell",
        ]
    else:
        command = [sys.executable, "-m", "playwright", "install", "chromium"]
    if subprocess.run(command).returncode:
        sys.exit("The tests need Chromium or Chrome: install one, or set CHROMIUM to its path.")


if __name__ == "__main__":
    with sync_playwright() as driver:
        found = find(driver)
    if not found:
        _install()
