"""A board written as its tiles' values: a list, rows in brackets or between slashes, or a table."""

import re
from math import isqrt

from twenty48.game import problems
from twenty48.game.cells import MAX_GIVEN_POWER, SIZES, Cells, cells_from_rows, rows_from_cells
from twenty48.game.notation.text import excerpt, read_number
from twenty48.game.problems import InputError

Table = list[list[str]]  # each cell as it was written; "" where it was left blank

_EMPTY_CELL = r"(?i)0[0.]*(?:e\+00)?|[-–—]+|[.·]+|_+|null|none"
_DECIMAL_POINT = r"\.0{0,2}$"  # as NumPy prints a float
_SCIENTIFIC = r"(?i)[0-9](?:\.[0-9]*)?e\+?[0-9]{1,2}"  # and as it saves one
_EXCELS_HEADER = r"\Asep=.\r?\n"
_THOUSANDS_MARKS = ",.'’_ \xa0\u202f"
# The first and last quote of a text may have been taken off already.
_QUOTED_THOUSANDS = r'(?:\A|")([0-9]{1,3}),([0-9]{3})(?:"|\Z)'
_FRENCH_THOUSANDS = "(?<=[0-9])\u202f(?=[0-9]{3})"
_PADDING = r"(?<!_)_+(?=[0-9])|(?<=[0-9])_+"
_BRACKETED_ROW = r"[\[(]([^][()]*)[])]"
_ONLY_RULING = r"[-+=_|:\s\u2500-\u257f]*"  # the range is that of the box-drawing characters
_STROKE = r"--|==|__|\+|[─━═]"


def read_tiles(text: str) -> Cells:
    """Raises ValueError, naming the cause."""
    text = re.sub(_EXCELS_HEADER, "", text)
    text = re.sub("['\"]", "", _without_thousands_marks(text))
    rows = [[_tile(cell) for cell in row] for row in _table(text)]
    if not rows:
        raise InputError(problems.EMPTY_BOARD)
    if len(rows) == 1:
        rows = _folded(rows[0])
    _check_square([len(row) for row in rows])
    return cells_from_rows(rows)


def _without_thousands_marks(text: str) -> str:
    """`1,024` is one tile even among commas, since its parts are no tiles."""
    for power in range(MAX_GIVEN_POWER, 9, -1):
        with_commas = f"{2**power:,}"
        for mark in _THOUSANDS_MARKS:
            if (grouped := with_commas.replace(",", mark)) in text:
                text = re.sub(rf"(?<!\d){re.escape(grouped)}(?![\deE])", str(2**power), text)
    # A number that is no tile is joined too where that is safe, so that it is named whole.
    text = re.sub(_FRENCH_THOUSANDS, "", text)
    return re.sub(_QUOTED_THOUSANDS, r"\1\2", text)


def _tile(cell: str) -> int:
    if re.fullmatch(_EMPTY_CELL, cell):
        return 0
    if re.fullmatch(_SCIENTIFIC, cell) and float(cell).is_integer():
        return int(float(cell))
    return read_number(re.sub(_DECIMAL_POINT, "", cell))


def _folded(tiles: list[int]) -> list[list[int]]:
    size = isqrt(len(tiles))
    if size**2 != len(tiles) or size not in SIZES:
        raise InputError(problems.WRONG_CELL_COUNT.given(count=len(tiles)))
    return rows_from_cells(tuple(tiles))


def _check_square(widths: list[int]) -> None:
    height = len(widths)
    usual = max(widths, key=lambda width: (widths.count(width), width == height))
    for number, width in enumerate(widths, 1):
        if width != usual:
            raise InputError(
                problems.UNEVEN_ROWS.given(
                    row=number, count=width, other_row=widths.index(usual) + 1, other_count=usual
                )
            )
    if usual != height:
        raise InputError(problems.NOT_SQUARE.given(width=usual, height=height))


def _table(text: str) -> Table:
    if "[" in text or "(" in text:
        return _bracketed(text)
    lines = [line for line in re.sub("[│┃║]", "|", text).splitlines() if line.strip(" ")]
    # In a grid, a lone slash belongs to a cell such as `n/a`.
    if text.count("/") > 1 or ("/" in text and len(lines) == 1):
        return [_listed(row) for row in text.strip().strip("/").split("/")]
    if len(lines) == 1:
        return [_listed(row) for row in lines[0].strip(" ,;|").split(";")]
    return _grid(lines)


def _bracketed(text: str) -> Table:
    outside = re.sub(_BRACKETED_ROW, "", text)
    if stray := re.search(r"[^][(),;\s]+", outside):
        if sum(map(text.count, "[(")) > sum(map(text.count, "])")):
            raise InputError(problems.OPEN_BRACKET)
        raise InputError(problems.OUTSIDE_BRACKETS.given(text=excerpt(stray[0])))
    insides = re.findall(_BRACKETED_ROW, text)
    return [_listed(row) for inside in insides for row in inside.strip("; ").split(";")]


def _listed(text: str) -> list[str]:
    text = re.sub(_PADDING, " ", text).strip().removesuffix(",").rstrip()
    return re.split(r"\s*[,|]\s*|\s+", text)


def _grid(lines: list[str]) -> Table:
    """A row a line. A blank between marks may be an empty cell, or only a margin."""
    table = [_split(line) for line in _without_ruling(lines)]
    has_bars = any("|" in line for line in lines)
    table = _without_last_marks(_without_frame(table) if has_bars else table)
    written = [[cell for cell in row if cell] for row in table if any(row)]
    if any(re.fullmatch(_EMPTY_CELL, cell) for row in written for cell in row):
        # This writer marks empty cells, so blanks are cells only if they complete a board, and
        # are not just what is left of its margins beside one stray cell.
        most_rows_are_short = 2 * sum(len(row) == len(table) - 1 for row in written) > len(written)
        has_margins = len(written) < len(table) and most_rows_are_short
        if has_margins or _is_board(written) or not _is_board(table):
            return written
    elif not _is_board(table):
        table = [row[:-1] if _ends_with_spare_mark(row, table) else row for row in table]
        may_be_sparse_4x4 = len(written) == 3 and len(table) > 3  # with a slip in it
        if not _is_board(table) and _is_board(written) and not may_be_sparse_4x4:
            return written
    if _is_board(table) and not has_bars:
        _refuse_unclear_margins(table)
    return [[cell or "0" for cell in row] for row in table]


def _split(line: str) -> list[str]:
    line = re.sub(_PADDING, " ", line)
    mark = next((mark for mark in "|\t;," if mark in line), None)
    return [cell for part in line.split(mark) for cell in re.findall(r"[^\s;,]+", part) or [""]]


def _without_ruling(lines: list[str]) -> list[str]:
    """A line of strokes is a row after all, if other rows write an empty cell with that stroke."""
    with_tiles = [line for line in lines if re.search(r"\d", line)]
    cells_beside_tiles = {cell for line in with_tiles for cell in _split(line)}
    is_padded = any(re.search(_PADDING, line) for line in with_tiles)

    def is_ruling(line: str) -> bool:
        if not (re.fullmatch(_ONLY_RULING, line) and re.search(_STROKE, line)):
            return False
        strokes = [cell for cell in _split(line) if cell]
        are_empty_cells = all(
            stroke in cells_beside_tiles or (is_padded and not stroke.strip("_"))
            for stroke in strokes
        )
        return len(strokes) < SIZES[0] or not are_empty_cells

    return [line for line in _without_markdown_head(lines) if not is_ruling(line)]


def _without_markdown_head(lines: list[str]) -> list[str]:
    """Markdown's header is a line of its own, or the board's first row. Dashes come under it."""
    if len(lines) < 2 or "|" not in lines[1]:
        return lines
    header, underline, *body = lines
    columns = [cell for cell in _split(underline) if cell]
    if not all(re.fullmatch(":?-+:?", column) for column in columns):
        return lines
    if len(body) == len(columns) - 1:
        return [header, *body]
    labels = [cell for cell in _split(header) if cell]
    # Labels are blank, letters, or a count of the columns, which takes in an odd number.
    is_row = bool(labels) and all(
        re.fullmatch(rf"{_EMPTY_CELL}|\d*[2468]", cell) for cell in labels
    )
    return body if len(body) == len(columns) and not is_row else lines


def _without_frame(table: Table) -> Table:
    """Without the blanks outside the bars that open and close each row."""
    framed = [row for row in table if len(row) > 2 and not row[0] and not row[-1]]
    if _is_board(table) or 2 * len(framed) <= len(table):
        return table
    return [row[1:-1] if row in framed else row for row in table]


def _without_last_marks(table: Table) -> Table:
    """If most rows end with a mark then all do, or a row that is one cell short would pass."""
    if 2 * sum(_ends_with_spare_mark(row, table) for row in table) <= len(table):
        return table
    return [row[:-1] if row[-1:] == [""] else row for row in table]


def _ends_with_spare_mark(row: list[str], table: Table) -> bool:
    return len(row) == len(table) + 1 and not row[-1]


def _refuse_unclear_margins(table: Table) -> None:
    """A spreadsheet saves a blank row and column beside a board just as it saves empty cells."""
    size = len(table)
    columns = list(zip(*table, strict=True))
    has_blank_row = not any(table[0]) or not any(table[-1])
    has_blank_column = not any(columns[0]) or not any(columns[-1])
    written = sum(1 for row in table for cell in row if cell)
    # Such edges are common on 4×4, the usual size, unless the rest is a full 3×3.
    could_be_smaller = size > 4 or (size == 4 and written == 9)
    if has_blank_row and has_blank_column and could_be_smaller and written:
        raise InputError(problems.UNCLEAR_MARGINS.given(size=size, smaller=size - 1))


def _is_board(table: Table) -> bool:
    return len(table) in SIZES and all(len(row) == len(table) for row in table)
