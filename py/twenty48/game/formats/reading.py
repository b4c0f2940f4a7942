"""Works out what a player has brought: a link of ours, a 2048verse replay or a board."""

import json
import re
from contextlib import suppress
from datetime import date

from twenty48.game.formats import links
from twenty48.game.formats.replay_code import Recording
from twenty48.game.formats.verse import is_verse, read_verse
from twenty48.game.notation.fragments import position_in, read_fields
from twenty48.game.notation.pasted import pasted_link, read_position, unquoted
from twenty48.game.problems import Problem

__all__ = ["file_text", "is_json", "read_text", "remark_on", "unquoted"]


def file_text(file: bytes) -> str:
    try:
        return file.decode(json.detect_encoding(file))
    except UnicodeError:
        return file.decode("latin-1")  # as 2048verse writes its replays


def is_json(text: str) -> bool:
    """As an export is, and a board in braces is not."""
    return re.match(r'\{\s*"', text) is not None


def read_text(text: str, today: date) -> links.Link:
    """A board is a recording with no moves. Raises ValueError."""
    text = unquoted(text)
    if is_verse(text):
        return read_verse(text)
    if fragment := pasted_link(text):
        return links.read_link(fragment, today)
    return Recording(links.position(read_position(text).cells))


def remark_on(text: str) -> Problem | None:
    """What to tell the player of how pasted text or a link's fragment was read, if anything."""
    with suppress(ValueError):
        if reading := position_in(read_fields(text)):
            return reading.remark
    with suppress(ValueError):
        return read_position(text).remark
    return None
