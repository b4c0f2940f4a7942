"""A slip in the page's code fails `make lint`, not a player's game."""

import re
import subprocess
import sys

from tools.site.node import ROOT

SLIPS = [
    "event.preventDefalt()",
    'by_id("hint").textContnt = ""',
    'by_id("hint-mooves")',
    'show("hint-mooves", True)',
    'print(view.state == "playng")',
]
MODULE = """from js import Event
from twenty48.app.view import View
from twenty48.browser.dom import by_id, show
def slip(event: Event, view: View) -> None:
"""


def test_a_misspelt_method_property_id_or_state_is_a_type_error(tmp_path):
    source = tmp_path / "slips.py"
    source.write_text(MODULE + "".join(f"    {slip}\n" for slip in SLIPS))
    command = [sys.executable, "-m", "mypy", source]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    lines = {int(line) for line in re.findall(r"slips.py:(\d+): error", report)}
    assert lines == {5 + index for index in range(len(SLIPS))}, report
