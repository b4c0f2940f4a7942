"""What a screen needs, beyond its address, to be the same after Reload, Back and Forward.

It is kept in the tab's storage, because Safari rations writes to the address.
"""

from contextlib import suppress
from typing import Any

from twenty48.app.setup import Setup
from twenty48.app.study import Study
from twenty48.saving.data import SaveError, field, from_text, number, overlaid, to_text
from twenty48.saving.games import read_history, write_history

_SWITCHES = ("by_coach", "choosing", "hinting", "reviewing")


def note(screen: Study | Setup) -> str:
    if isinstance(screen, Setup):
        return to_text({"cells": screen.cells, "selected": screen.selected, "score": screen.score})
    branch = write_history(screen.branch) if screen.branch else ...
    switches = {name: getattr(screen, name) for name in _SWITCHES}
    return to_text(
        overlaid({"branch": {}}, {"cursor": screen.line.cursor, "branch": branch} | switches)
    )


def restored(screen: Study | Setup, text: str | None) -> Study | Setup:
    with suppress(SaveError):  # no note, or another release's
        data = from_text(text or "")
        if isinstance(screen, Setup):
            cells = tuple(field(data, "cells", list))
            return Setup(cells, number(data, "selected"), score=number(data, "score"))
        start, branch = screen.line.start, data.get("branch")
        switches: dict[str, Any] = {name: field(data, name, bool) for name in _SWITCHES}
        return screen.seek(number(data, "cursor"))._replace(
            branch=branch and read_history(branch, start.size, start.seed, start.dealt), **switches
        )
    return screen
