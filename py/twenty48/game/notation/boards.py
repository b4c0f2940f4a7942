"""Writes a board, and tells whether a written one is a code or tile values."""

import re

from twenty48.game import problems
from twenty48.game.cells import Cells, rows_from_cells
from twenty48.game.notation.codes import code_in, read_code, write_code
from twenty48.game.notation.grids import read_tiles
from twenty48.game.notation.text import Reading, without_invisible
from twenty48.game.problems import InputError

MAX_BOARD_LENGTH = 10_000

_IN_ADDRESS = r"""(?ix)
    (?: 2048verse\.com/p/ | [?&]board= )
    ( [0-9]+ (?:[,/][0-9]+){8,}  # tile values
    | [0-9a-z]+                  # a code
    )
"""
_WRAPPING = r"""(?ix)
    ```(?:[a-z]+(?=\r?\n))?  # a code fence, with its language
    | `
    | \b(?:np\.|numpy\.)?array\b | ,\s*dtype=[\w.]+
"""
_WIDE_FORMS = "[\uff01-\uff5e]"  # ASCII as Chinese and Japanese keyboards type it
_WIDE_OFFSET = 0xFF01 - ord("!")
_OTHER_COMMAS = "[\u3001\u060c]"  # ideographic and Arabic


def read_board(text: str) -> Cells:
    """Raises ValueError, naming the cause."""
    return reading_of(text).cells


def reading_of(text: str) -> Reading:
    """As `read_board`, with any remark on how it was read."""
    if len(text) > MAX_BOARD_LENGTH:
        raise InputError(problems.TOO_LONG.given(count=MAX_BOARD_LENGTH))
    text = _narrowed(without_invisible(text))
    text = board_in_address(text) or re.sub(_WRAPPING, "", text)
    if not text.strip():
        raise InputError(problems.EMPTY_BOARD)
    if code := code_in(text):
        return read_code(code)
    return Reading(read_tiles(text))


def board_in_address(text: str) -> str:
    """The board in another site's address, or ""."""
    address = re.search(_IN_ADDRESS, text)
    return address[1] if address else ""


def board_text(cells: Cells) -> str:
    return "/".join(",".join(map(str, row)) for row in rows_from_cells(cells))


def board_code(cells: Cells) -> str | None:
    """The community's code, or None where no code would read back as this board."""
    try:
        code = write_code(cells)
        return code if read_board(code) == cells else None
    except ValueError:
        return None


def _narrowed(text: str) -> str:
    text = re.sub(_WIDE_FORMS, lambda wide: chr(ord(wide[0]) - _WIDE_OFFSET), text)
    return re.sub(_OTHER_COMMAS, ",", text)
