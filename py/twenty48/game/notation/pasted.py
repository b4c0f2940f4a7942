"""Text as someone pastes it: the position in it, or what else it turns out to be."""

import re

from twenty48.game import problems
from twenty48.game.notation.boards import MAX_BOARD_LENGTH, plain, read_board
from twenty48.game.notation.fragments import link_within, position_in, read_fields
from twenty48.game.notation.text import Reading
from twenty48.game.problems import InputError

VERSE_HEADER = r"(?i)[\s\ufeff]*(?P<width>[0-9]{1,2})x(?P<height>[0-9]{1,2})-[^_\s]{0,20}_"

_WEB_PAGE = r"(?i)\s*<(?:!doctype|html|\?xml)"
_PROBLEM_BY_START = {
    r"\s*\Z": problems.EMPTY,
    r"\s*(?:REPLAY_v[0-9]|RPL1)": problems.OTHER_SITES_REPLAY,
    r"(?i)\s*replay(?:[_:]|[0-9]x[0-9])": problems.OLD_VERSE_REPLAY,
    r"(?i)(?!http).{1,260}\.(?:vrs|txt|csv|json)\Z": problems.FILE_NAME,
    _WEB_PAGE + r'|%PDF|\{\s*[\\"]': problems.NONE_OF_OURS,  # the last is RTF or JSON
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
        if reading := position_in(read_fields(fragment)):
            return reading
        raise ValueError("that link holds a whole game, or no board")
    for start, problem in _PROBLEM_BY_START.items():
        if re.match(start, text):
            raise InputError(problem)
    try:
        return read_board(text)
    except InputError as error:
        raise error if _resembles_a_board(text) else InputError(problems.NONE_OF_OURS) from None


def pasted_link(text: str) -> str:
    """As `link_within`, but the links on a saved web page are not what its sender meant."""
    return "" if re.match(_WEB_PAGE, text) else link_within(text)


def _resembles_a_board(text: str) -> bool:
    """Even with slips, a board is short, and has more digits than words have letters."""
    if len(text) > MAX_BOARD_LENGTH or "\0" in text:
        return False
    text = re.sub("[Oo]", "0", plain(text))
    return len(re.findall(r"\d", text)) >= sum(map(len, re.findall(r"[^\W\d_]{2,}", text)))
