"""Works out what a player has brought: a link of ours, a 2048verse replay or a board."""

import json
import re
from datetime import date

from twenty48.game.formats import links
from twenty48.game.formats.replay_code import Recording
from twenty48.game.formats.verse import is_verse, read_verse
from twenty48.game.notation import MAX_BOARD_LENGTH, read_board
from twenty48.game.place import Place
from twenty48.game.rules import Cells

# A binary file, or the address of a page that holds no board.
_NO_BOARD = r"(?i)[\x00-\x08\x1a]|\Ahttps?://(?!.*(?:/p/|board=))"


def file_text(file: bytes) -> str:
    try:
        return file.decode(json.detect_encoding(file))
    except UnicodeError:
        return file.decode("latin-1")  # as 2048verse writes its replays


def unquoted(text: str) -> str:
    """Out of the quotes or the code fence that a message put it in."""
    return re.sub(r"\A\s*```[a-z]+\r?\n", "", text).strip(" \r\n\ufeff\u200b`'\"“”‘’")


def read_text(text: str, today: date) -> links.Link:
    """A board is a recording with no moves. Raises ValueError."""
    if is_verse(text := unquoted(text)):
        return read_verse(text)
    if fragment := links.link_within(text):
        return links.read_link(fragment, today)
    if not text.strip():
        raise ValueError("it is empty")
    if len(text) > MAX_BOARD_LENGTH or re.search(_NO_BOARD, text):
        raise ValueError("it is not twenty48 data, a board or a 2048verse replay")
    return Recording(links.position(read_board(text)))


def read_position(text: str) -> tuple[Cells, int]:
    """The cells and score of a board, or of a link to one. Raises ValueError."""
    if not isinstance(text, str):
        raise ValueError(f"a board is given as text here, not as {type(text).__name__}")
    match read_text(text, date.today()):
        case Recording(start, moves="") if any(start.cells):
            return start.cells, start.score
        case Place(kind="practice") as place:
            return place.cells, place.score
    raise ValueError("that link holds a whole game, or no board")
