"""`make dev`, on a copy of the checkout."""

import contextlib
import os
import re
import shutil
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.tab import Tab
from tools.site.node import MODULES, ROOT

BUILT = ["-c", "from tools.site.build import DIST; from twenty48.server import main; main(DIST)"]


@contextlib.contextmanager
def serving(checkout, program, port):
    command = [sys.executable, *program, "--port", port, "--no-browser"]
    options = {"cwd": checkout, "env": os.environ | {"PYTHONPATH": "py"}, "text": True}
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())
        finally:
            server.terminate()


def test_edits_show_on_reload_even_where_the_built_game_was_kept(browser, tmp_path):
    skipped = shutil.ignore_patterns(".*", "node_modules", "dist", "tests", "__pycache__")
    checkout = shutil.copytree(ROOT, tmp_path / "checkout", ignore=skipped)
    (checkout / "node_modules").symlink_to(MODULES)

    def append(path, text):
        with (checkout / path).open("a", encoding="utf-8") as file:
            file.write(text)

    with contextlib.closing(browser.new_context()) as context:
        with serving(ROOT, BUILT, "0") as address:
            tab = Tab(context.new_page(), address[0]).visit()
            tab.ready_offline()
        append("index.html", "<p id=first></p>")
        with serving(checkout, ["-m", "tools.dev"], address[1]):
            tab.page.reload()
            expect(tab["#first"]).to_be_attached()
            tab.started()

            append("index.html", "<p id=second></p>")
            append("css/base.css", "#second { order: 7 }")
            # The build leaves colorsys out, since nothing imports it.
            append("py/twenty48/__init__.py", "import colorsys, js; js.edited = True\n")
            tab.reload()
            expect(tab["#second"]).to_have_css("order", "7")
            assert tab.page.evaluate("edited")
            assert tab.page.evaluate("navigator.serviceWorker.getRegistrations()") == []

            append("py/twenty48/words/playing.py", "OWN_GAME = 'Edited'\n")
            with contextlib.closing(browser.new_context()) as newcomer:
                page = newcomer.new_page()
                page.route("**/pyodide.asm.wasm", lambda _: None)  # it never comes
                page.goto(tab.url)
                expect(page.locator("body")).to_have_attribute("data-state", "early")
                expect(page.locator("#game-name")).to_have_text("Edited")
