"""Writes a board, and tells whether a written one is a code or tile values."""

import re
from string import ascii_lowercase, digits

from twenty48.game import problems
from twenty48.game.cells import Cells, pack_cells, rows_from_cells
from twenty48.game.notation.codes import code_in, read_code
from twenty48.game.notation.text import Reading, without_invisible
from twenty48.game.notation.tiles import read_tiles
from twenty48.game.problems import InputError

MAX_BOARD_LENGTH = 10_000

# It goes on past any mark that a digit follows, so that a board is never cut to a smaller one.
_IN_ADDRESS = r"(?i)(?:2048verse\.com/p/|[?&]board=)([0-9a-z]+(?:[^\w\s&#?][0-9][0-9a-z]*)*)"
_WRAPPING = r"""(?ix)
    ```(?:[a-z]+(?=\r?\n))? | `                      # a code fence, with its language
    | \b(?:np\.|numpy\.)?array\b | ,\s*dtype=[\w.]+  # NumPy's
    | \Asep=.\r?\n                                   # Excel's
"""
# ASCII as Chinese and Japanese keyboards type it, then other commas, bars and brackets.
_NARROW = {wide: wide - 0xFF01 + ord("!") for wide in range(0xFF01, 0xFF5F)}
_USUAL_MARKS = str.maketrans("\u3001\u060c\u061b│┃║({)}", ",,;|||[[]]")


def read_board(text: str) -> Reading:
    """Raises ValueError, naming the cause."""
    if len(text) > MAX_BOARD_LENGTH:
        raise InputError(problems.TOO_LONG.given(count=MAX_BOARD_LENGTH))
    text = plain(text)
    code = code_in(text)
    return read_code(code) if code else Reading(read_tiles(text))


def plain(text: str) -> str:
    """Out of an address or a program's wrapping, and with one spelling for each mark."""
    text = without_invisible(text).translate(_NARROW).translate(_USUAL_MARKS)
    if address := re.search(_IN_ADDRESS, text):
        return address[1]
    return re.sub(r"(?i)\b(?:null|none)\b", "0", re.sub(_WRAPPING, "", text))


def board_text(cells: Cells) -> str:
    return "/".join(",".join(map(str, row)) for row in rows_from_cells(cells))


def board_code(cells: Cells) -> str | None:
    """The community's code, or None where no code would read back as this board."""
    try:
        code = "".join((digits + ascii_lowercase)[power] for power in pack_cells(cells))
        return code if read_board(code).cells == cells else None
    except (IndexError, ValueError):
        return None
