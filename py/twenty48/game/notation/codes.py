"""A board code: one character a cell, which is its tile's power of two in base 36."""

import re
from math import isqrt

from twenty48.game import problems
from twenty48.game.cells import (
    SIZES,
    Cells,
    cells_from_rows,
    is_tile,
    pack_cells,
    rows_from_cells,
    unpack_cells,
)
from twenty48.game.notation.text import Reading
from twenty48.game.problems import InputError

_CHARACTERS = "0123456789abcdefghijklmnopqrstuvwxyz"
_BEFORE_A_CODE = " ([<*“‘"
_AFTER_A_CODE = " .,;:!?)]>*”’。"
_BETWEEN_GROUPS = r" *[,/|_-][ \r\n]*|[^\S\t]+"  # one mark: two enclose a table's cell
_DIGIT_BY_LOOKALIKE = {"O": "0", "o": "0", "I": "1", "l": "1"}

# Endgame tools have sixteen hex digits for a board, and write `f` for any large tile that never
# merges. Two 32768s stand together on the way to every 65536, but play has no use for a third.
_F_POWER = 15
_F_TILE = 2**_F_POWER
_MOST_REAL_FS = 2
_LEAST_LARGE_POWER = 8
_WALLED_3X3 = "([0-9a]{3})f([0-9a]{3})f([0-9a]{3})fffff"


def write_code(cells: Cells) -> str:
    """Raises ValueError."""
    powers = pack_cells(cells)
    if max(powers) >= len(_CHARACTERS):
        raise ValueError("a tile is too large for one character")
    return "".join(_CHARACTERS[power] for power in powers)


def code_in(text: str) -> str:
    """The code that this text is, whole or in groups; "" if it is none. Raises ValueError."""
    text = re.sub("['\"]", "", text).strip(" \r\n")
    if "\n" not in text:  # with more lines, tabs at the ends are a table's empty cells
        text = text.strip()
    text = text.lstrip(_BEFORE_A_CODE).rstrip(_AFTER_A_CODE)
    # A whole code with no room for the prefix is of a large board, on which x is a tile.
    is_hex_number = text.lower().startswith("0x") and len(text) not in (36, 49, 64)
    code = _joined(re.split(_BETWEEN_GROUPS, text[2:] if is_hex_number else text))
    if is_hex_number and 0 < len(code) < 16:  # programs drop first zeros, so nine is no 3×3
        raise InputError(problems.SHORT_HEX_CODE.given(count=len(code)))
    return code


def _joined(groups: list[str]) -> str:
    """The code of these groups, or "" if they make none."""
    if not all(group.isalnum() for group in groups):
        return ""
    if len(groups) > 1 and not _are_parts_of_a_code(groups):
        return ""
    lengths = [len(group) for group in groups]
    usual = max(lengths, key=lengths.count)
    for number, length in enumerate(lengths, 1):
        if length != usual:
            raise InputError(
                problems.UNEVEN_CODE_ROWS.given(
                    row=number, count=length, other_row=lengths.index(usual) + 1, other_count=usual
                )
            )
    return "".join(groups)


def read_code(code: str) -> Reading:
    """Raises ValueError."""
    size = isqrt(len(code))
    if size**2 != len(code) or size not in SIZES:
        raise InputError(problems.WRONG_CODE_LENGTH.given(count=len(code)))
    if walled := re.fullmatch(_WALLED_3X3, code.lower()):
        return read_code("".join(walled.groups()))._replace(remark=problems.F_FOR_WALLS)
    powers = bytes(_power(character, size) for character in code)
    _refuse_lookalikes(code)
    cells = cells_from_rows(rows_from_cells(unpack_cells(powers)))
    if size == 4 and max(cells) == _F_TILE and cells.count(_F_TILE) > _MOST_REAL_FS:
        return Reading(_with_unlike_large_tiles(cells), remark=problems.F_FOR_LARGE_TILES)
    return Reading(cells)


def _are_parts_of_a_code(groups: list[str]) -> bool:
    """And not a few words, or a few tiles such as `128 256 512`."""
    lengths = sorted(map(len, groups))
    median = lengths[len(lengths) // 2]
    if len(groups) > SIZES[-1] or median < SIZES[0]:
        return False
    are_alike = all(abs(length - median) <= 1 for length in lengths)
    are_words = all(group.isalpha() for group in groups)
    return are_alike and not are_words and not all(map(_is_written_tile, groups))


def _is_written_tile(word: str) -> bool:
    return re.fullmatch("[1-9][0-9]{0,19}", word) is not None and is_tile(int(word))


def _power(character: str, size: int) -> int:
    if not character.isascii():
        raise InputError(problems.NOT_IN_A_CODE.given(text=character))
    power = _CHARACTERS.index(character.lower())
    highest = size**2 + 1  # every cell is needed to make this one, starting from a 4
    if power > highest:
        raise InputError(problems.IMPOSSIBLE_TILE.given(text=character, tile=2**power, size=size))
    return power


def _refuse_lookalikes(code: str) -> None:
    """A large board has room for such a tile, but a real one has other huge tiles beside it."""
    huge = [character for character in code if _CHARACTERS.index(character.lower()) > _F_POWER]
    if huge and all(character in _DIGIT_BY_LOOKALIKE for character in huge):
        letter, digit = huge[0], _DIGIT_BY_LOOKALIKE[huge[0]]
        raise InputError(problems.LOOKALIKE.given(letter=letter, digit=digit))


def _with_unlike_large_tiles(cells: Cells) -> Cells:
    """Each too large for the other tiles to add up to, with the largest nearest their corner."""
    large = [cell for cell, tile in enumerate(cells) if tile == _F_TILE]
    corner = min((0, 3, 12, 15), key=lambda corner: sum(_steps(corner, cell) for cell in large))
    farthest_first = sorted(large, key=lambda cell: _steps(corner, cell), reverse=True)
    others = sum(tile for tile in cells if tile != _F_TILE)
    lowest = max(_F_POWER + 1 - len(large), others.bit_length(), _LEAST_LARGE_POWER)
    tile_by_cell = {cell: 2**power for power, cell in enumerate(farthest_first, lowest)}
    return tuple(tile_by_cell.get(cell, tile) for cell, tile in enumerate(cells))


def _steps(cell: int, other: int) -> int:
    """How far apart two cells of a 4×4 board are."""
    return abs(cell // 4 - other // 4) + abs(cell % 4 - other % 4)
