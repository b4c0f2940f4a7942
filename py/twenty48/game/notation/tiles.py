"""A board written as its tiles' values: in a grid, with a row on each line, or else in a list."""

import re
from math import isqrt

from twenty48.game import problems
from twenty48.game.cells import MAX_GIVEN_POWER, SIZES, Cells, cells_from_rows, check_tile
from twenty48.game.notation.text import check_even, excerpt, read_number, usual_width
from twenty48.game.problems import InputError

Table = list[list[str]]  # each cell as it was written; "" where it was left blank

_EMPTY_CELL = r"0[0.]*(?:[eE]\+00)?|[-–—]+|[.·]+|_+"
_SCIENTIFIC = r"(?i)[0-9](?:\.[0-9]*)?e\+?[0-9]{1,2}"  # as NumPy saves a float
# The first and last quote of a text may have been taken off already.
_QUOTED_THOUSANDS = r'(?:\A|")([0-9]{1,3}),([0-9]{3})(?:"|\Z)'
_FRENCH_THOUSANDS = "(?<=[0-9])\u202f(?=[0-9]{3})"
_ANY_MARK = r" *[,;:|/\t] *|(?<=\S) +(?=\S)"
_PADDING = r"[^\S\t]|(?<!_)_+(?=[0-9])|(?<=[0-9])_+"
_BRACKETED_ROW = r"\[([^][]*)\]"
_STROKES = r"[-+=_|:\s\u2500-\u257f]+"  # the range is that of the box-drawing characters


def read_tiles(text: str) -> Cells:
    """Raises ValueError, naming the cause."""
    text = re.sub("['\"]", "", _without_thousands_marks(text))
    inside = "\n".join(re.findall(_BRACKETED_ROW, text)) or text
    if len({mark.strip(" ") for mark in re.findall(_ANY_MARK, inside)}) == 1:
        text = re.sub("[/;]", ",", text)  # the only mark parts cells, and not rows
    lines = [line for line in text.splitlines() if line.strip(" ")]
    is_grid = len(lines) > 1 and "[" not in text and text.count("/") < 2
    table = _grid(lines) if is_grid else _list(" ".join(lines))
    rows = _folded(table[0]) if len(table) == 1 else _numbers(table)
    check_even(rows, problems.UNEVEN_ROWS)
    if not any(map(any, rows)):
        raise InputError(problems.EMPTY_BOARD)
    if len(rows) != len(rows[0]):
        raise InputError(problems.NOT_SQUARE.given(width=len(rows[0]), height=len(rows)))
    return cells_from_rows(rows)


def _without_thousands_marks(text: str) -> str:
    """`1,024` is one tile even among commas, since its parts are no tiles."""
    for power in range(MAX_GIVEN_POWER, 9, -1):
        with_commas = f"{2**power:,}"
        for mark in ",.'’_ \xa0\u202f":
            if (grouped := with_commas.replace(",", mark)) in text:
                text = re.sub(rf"(?<!\d){re.escape(grouped)}(?![\deE])", str(2**power), text)
    # A number that is no tile is joined too where that is safe, so that it is named whole.
    return re.sub(_QUOTED_THOUSANDS, r"\1\2", re.sub(_FRENCH_THOUSANDS, "", text))


def _folded(cells: list[str]) -> list[list[int]]:
    size = max(isqrt(len(cells)), SIZES[0])
    rows = _numbers([cells[start : start + size] for start in range(0, len(cells), size)])
    if size**2 != len(cells) or size not in SIZES:
        raise InputError(problems.WRONG_CELL_COUNT.given(count=len(cells)))
    return rows


def _numbers(table: Table) -> list[list[int]]:
    return [[_tile(cell, row) for cell in cells] for row, cells in enumerate(table, 1)]


def _tile(cell: str, row: int) -> int:
    if not cell:
        raise InputError(problems.BLANK_CELL.given(row=row))
    if re.fullmatch(_EMPTY_CELL, cell):
        return 0
    if re.fullmatch(_SCIENTIFIC, cell) and float(cell).is_integer():
        cell = str(int(float(cell)))
    try:
        return check_tile(read_number(re.sub(r"\.0{0,2}$", "", cell)))
    except InputError as error:
        raise InputError(*error.problems, problems.SEE_ROW.given(row=row)) from None


def _cells(row: str) -> list[str]:
    """Beside any other separator, a tab is only padding."""
    row = re.sub(_PADDING, " ", row)
    if re.search(r"[,;:|]\s*\S|\S +\S", row):
        row = row.replace("\t", " ")
    return re.split(r" *[,;:|\t] *| +", row.strip(" "))


def _list(text: str) -> Table:
    """It has no margins, so nothing in it is blank but after the mark that ends a row."""
    if "[" in text:
        if text.count("[") > text.count("]"):
            raise InputError(problems.OPEN_BRACKET)
        if stray := re.search(r"[^][,;\s]+", re.sub(_BRACKETED_ROW, "", text)):
            raise InputError(problems.OUTSIDE_BRACKETS.given(text=excerpt(stray[0])))
    if "\t" not in text.replace("\t\t", ""):  # so two tabs are its separator
        text = text.replace("\t\t", "\t")
    parts = re.findall(_BRACKETED_ROW, text) or [text]
    table = [_cells(row) for part in parts for row in _rows(part.strip(" "))]
    return [row[:-1] if not row[-1] and len(row) != len(table) else row for row in table]


def _rows(text: str) -> list[str]:
    mark = "/" if "/" in text else ";"
    return text.removeprefix("|").strip(mark).split(mark)


def _grid(lines: list[str]) -> Table:
    """Its rows, out of any drawing of a table."""
    rows = _without_ruling(_without_markdown_head(lines))
    is_ruled = len(lines) - len(rows) > 1
    table = [_cells(row) for row in rows]
    # Bars at both ends are a frame, unless the grid is too narrow to have one.
    has_room = is_ruled or usual_width(table) - len(table) not in (0, 1)
    if has_room and all(re.fullmatch(r"\s*\|.*\|\s*", row) for row in rows):
        table = [row[1:-1] for row in table]
    return _without_blanks(table, has_drawn_edges=is_ruled)


def _without_blanks(table: Table, has_drawn_edges: bool) -> Table:
    """Each is an empty cell, unless it is plainly a margin or might be one."""
    size, written = len(table), [[cell for cell in row if cell] for row in table if any(row)]
    shapes = [list(map(bool, row)) for row in table if any(row)]
    is_block = len(shapes) >= SIZES[0] and 2 * max(map(shapes.count, shapes)) > len(shapes)
    marks_empty_cells = any(re.fullmatch(_EMPTY_CELL, cell) for row in written for cell in row)
    if marks_empty_cells and (not _is_board(table) or (is_block and len(written) < size)):
        return written
    if 2 * sum(len(row) == size + 1 and not row[-1] for row in table) > size:
        table = [row if row[-1] else row[:-1] for row in table]
        size = min(size + 1, SIZES[-1])  # if those were cells, and a last blank row was left out
    filled = [[cell or "0" for cell in row] for row in table]
    check_even(_numbers(filled), problems.UNEVEN_ROWS)
    if written and written != table and not has_drawn_edges:
        _refuse_unclear_size(table, size)
    is_full_board = _is_board(written) and shapes.count(shapes[0]) == len(shapes)
    return written if is_full_board and not _is_board(table) else filled


def _refuse_unclear_size(table: Table, size: int) -> None:
    """A spreadsheet writes a margin just as it does empty cells."""
    left, right = [row[0] for row in table], [row[-1] for row in table]
    has_margins = not (any(table[0]) and any(table[-1])) and not (any(left) and any(right))
    has_spare_column = size > len(table)
    if len(table) == 4:  # the usual size, and so the likely one
        has_margins &= sum(bool(cell) for row in table for cell in row) == 9  # around a full 3×3
        has_spare_column &= not any(left)  # which may be the spare one instead
    if (has_margins or has_spare_column) and size in SIZES[1:]:
        raise InputError(problems.UNCLEAR_SIZE.given(size=size, smaller=size - 1))


def _without_markdown_head(lines: list[str]) -> list[str]:
    """Markdown's header is a line of its own, or the board's first row. Dashes come under it."""
    header, underline, *body = lines
    if "|" not in underline or underline.strip("|-: \t"):
        return lines
    width = len(re.findall("-+", underline))
    if len(body) == width - 1 and underline.count("|") == header.count("|"):
        return [header, *body]
    # Labels are blank, letters, or a count of the columns, which takes in an odd number.
    labels = [cell for cell in _cells(header) if cell]
    is_row = labels and all(re.fullmatch(rf"{_EMPTY_CELL}|\d*[2468]", cell) for cell in labels)
    return body if len(body) == width and not is_row else lines


def _without_ruling(lines: list[str]) -> list[str]:
    """A line of strokes is a row after all, if the rows with tiles use its strokes too."""
    with_tiles = "".join(line for line in lines if re.search(r"\d", line))

    def is_row(line: str) -> bool:
        strokes = [cell for cell in _cells(line) if cell not in ("", "-", "_")]
        are_cells = len(strokes) >= SIZES[0] and all(each[:2] in with_tiles for each in strokes)
        return not strokes or are_cells or not re.fullmatch(_STROKES, line)

    return list(filter(is_row, lines))


def _is_board(table: Table) -> bool:
    return len(table) in SIZES and all(len(row) == len(table) for row in table)
