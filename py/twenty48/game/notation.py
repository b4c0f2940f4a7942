"""A board as text, in every way that players write one. docs/formats.md lists them."""

import re
from math import isqrt

from twenty48.game.rules import (
    MAX_GIVEN_POWER,
    SIZES,
    Cells,
    cells_from_rows,
    pack_cells,
    rows_from_cells,
)

MAX_BOARD_LENGTH = 10_000
INVISIBLE = "[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"

_POWERS = "0123456789abcdefghijklmnopqrstuvwxyz"
_MAX_DIGITS = len(str(2**MAX_GIVEN_POWER)) + 2  # room for the score that such a tile takes
_IN_ADDRESS = r"(?i)(?:2048verse\.com/p/|[?&]board=)([0-9a-z]+)"
_WRAPPING = r"(?i)```[a-z]*|[`'\"]|\b(?:np\.|numpy\.)?array\b|,\s*dtype=[\w.]+"
_RULED_LINE = r"[-+=_|: \t\u2500-\u257f]*"
_RULE = r"--|==|__|\+|[─━═]"
_BARS = str.maketrans("│┃║", "|||")


def read_board(text: str) -> Cells:
    """Raises ValueError, naming the cause."""
    if len(text) > MAX_BOARD_LENGTH:
        raise ValueError(f"it is longer than a board’s limit of {MAX_BOARD_LENGTH:,} characters")
    address = re.search(_IN_ADDRESS, text)
    text = address[1] if address else re.sub(_WRAPPING, "", re.sub(INVISIBLE, "", text))
    word = text.strip().rstrip(".,!")
    if not text.strip():
        raise ValueError("the board is empty")
    if word.isalnum() and word.isascii():
        return _from_list([1 << _POWERS.index(c) & ~1 for c in word.lower()], "characters")
    rows = [[_tile(cell) for cell in row] for row in _rows(text)]
    if len(rows) == 1:
        return _from_list(rows[0], "cells")
    if rows and len(rows) != len(rows[0]):
        raise ValueError(f"a board is square, but this is {len(rows[0])} by {len(rows)} cells")
    return cells_from_rows(rows)


def board_text(cells: Cells) -> str:
    return "/".join(",".join(map(str, row)) for row in rows_from_cells(cells))


def board_code(cells: Cells) -> str | None:
    """The community's code, unless a tile is too large for one character."""
    powers = pack_cells(cells)
    return "".join(_POWERS[power] for power in powers) if max(powers) < len(_POWERS) else None


def read_number(text: str) -> int:
    text = text.strip()
    if not text.isdecimal():
        raise ValueError(f"“{excerpt(text)}” is not a number" if text else "a number is missing")
    if len(text) > _MAX_DIGITS:
        raise ValueError(f"a number is larger than the limit, 2^{MAX_GIVEN_POWER}")
    return int(text)


def excerpt(text: str) -> str:
    return text if len(text) <= 24 else text[:24] + "…"


def _from_list(tiles: list[int], unit: str) -> Cells:
    if isqrt(len(tiles)) ** 2 != len(tiles) or isqrt(len(tiles)) not in SIZES:
        raise ValueError(f"a board has 9, 16, 25, 36, 49 or 64 {unit}, but this has {len(tiles)}")
    return cells_from_rows(rows_from_cells(tuple(tiles)))


def _rows(text: str) -> list[list[str]]:
    if re.search(r"[\[(]", text):
        innermost = r"[\[(]([^][()]*)[])]"
        if stray := re.search(r"[^][(),\s]+", re.sub(innermost, "", text)):
            raise ValueError(f"“{excerpt(stray[0])}” stands outside the brackets of a row")
        return [_listed(row.rstrip(", \t\r\n")) for row in re.findall(innermost, text)]
    if "/" in text:
        return [_listed(row) for row in text.strip().strip("/").split("/")]
    lines = [
        line.translate(_BARS)
        for line in text.splitlines()
        if line.strip(" ") and not (re.fullmatch(_RULED_LINE, line) and re.search(_RULE, line))
    ]
    if len(lines) == 1:
        return [_listed(row) for row in lines[0].strip(" ,;|").split(";")]
    return [_grid_row(line, len(lines)) for line in lines]


def _listed(text: str) -> list[str]:
    return re.split(r"\s*[,|]\s*|\s+", text.strip())


def _grid_row(line: str, size: int) -> list[str]:
    """Between bars, tabs or commas a cell may be blank, as long as that makes the board square."""
    mark = next((mark for mark in "|\t;," if mark in line), None)
    cells = [cell.strip() for cell in line.split(mark)]
    if mark == "|" and len(cells) == size + 2 and not cells[0] and not cells[-1]:
        cells = cells[1:-1]
    elif mark != "|" and len(cells) == size + 1 and not cells[-1]:
        cells.pop()
    if len(cells) == size:
        return [cell or "0" for cell in cells]
    return re.findall(r"[^\s|;,]+", line)


def _tile(text: str) -> int:
    if text in (".", "-", "·", "_"):
        return 0
    # As a spreadsheet groups digits, and as NumPy prints a float.
    return read_number(re.sub(r"(?<=\d),(?=\d{3}\b)|(?<=\d)\.0?$", "", text))
