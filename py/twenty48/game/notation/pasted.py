"""Text as someone pastes it: the position in it, or what else it turns out to be."""

import re

from twenty48.game import problems
from twenty48.game.notation.boards import MAX_BOARD_LENGTH, board_in_address, reading_of
from twenty48.game.notation.fragments import link_within, position_in, read_fields
from twenty48.game.notation.text import Reading
from twenty48.game.problems import InputError

VERSE_HEADER = r"(?i)[\s\ufeff]*(?P<width>[0-9]{1,2})x(?P<height>[0-9]{1,2})-[^_\s]{0,20}_"

_WEB_PAGE = r"(?i)\s*<(?:!doctype|html|\?xml)"
_OTHER_CONTENT = r"""(?ix)
    [\x00-\x08\x1a]                # a binary file
    | \A%PDF | \A\{\s*[\\"]        # PDF, RTF or JSON
    | <!-- | </?[a-z]+[0-9]?[ >]   # a tag
"""
_PROBLEM_BY_START = {
    r"\s*(?:REPLAY_v[0-9]|RPL1)": problems.OTHER_SITES_REPLAY,
    r"(?i)\s*replay(?:[_:]|[0-9]x[0-9])": problems.OLD_VERSE_REPLAY,
    r"(?i)(?!http).{1,260}\.(?:vrs|txt|csv|json)\Z": problems.FILE_NAME,
}


def unquoted(text: str) -> str:
    """Out of the quotes or the code fence that a message put it in."""
    return re.sub(r"\A\s*```[a-z]+\r?\n", "", text).strip(" \r\n\ufeff\u200b`'\"“”‘’")


def read_position(text: str) -> Reading:
    """From a board, or a link to one. Raises ValueError."""
    if not isinstance(text, str):
        raise ValueError(f"a board is given as text here, not as {type(text).__name__}")
    text = unquoted(text)
    if re.match(VERSE_HEADER, text):
        raise ValueError("that is a replay of a whole game, and not one board")
    if fragment := pasted_link(text):
        reading = position_in(read_fields(fragment))
        if reading is None:
            raise ValueError("that link holds a whole game, or no board")
        return reading
    _refuse_other_kinds(text)
    return reading_of(text)


def pasted_link(text: str) -> str:
    """As `link_within`, but the links on a saved web page are not what its sender meant."""
    return "" if re.match(_WEB_PAGE, text) else link_within(text)


def _refuse_other_kinds(text: str) -> None:
    """By what the text is, before a board's reader finds fault with its first word."""
    if not text.strip():
        raise InputError(problems.EMPTY)
    for start, problem in _PROBLEM_BY_START.items():
        if re.match(start, text):
            raise InputError(problem)
    if len(text) > MAX_BOARD_LENGTH or re.match(_WEB_PAGE, text):
        raise InputError(problems.NONE_OF_OURS)
    is_other = re.search(_OTHER_CONTENT, text) or re.match(r"(?i)https?://|www\.", text)
    if is_other and not board_in_address(text):
        raise InputError(problems.NONE_OF_OURS)
