"""A board code: one character a cell, which is its tile's power of two in base 36."""

import re
from math import isqrt

from twenty48.game import problems
from twenty48.game.cells import SIZES, Cells, unpack_cells
from twenty48.game.notation.text import Reading, check_even, usual_width
from twenty48.game.problems import InputError

_BEFORE_A_CODE = " [<*“‘"
_AFTER_A_CODE = " .,;:!?]>*”’。"
_BETWEEN_GROUPS = r" *[,/|_-][ \r\n]*|[^\S\t]+"  # one mark: two enclose a table's cell
_DIGIT_BY_LOOKALIKE = {"O": "0", "o": "0", "I": "1", "l": "1"}
_PLAINLY_HUGE = "(?![OoIl])[g-zG-Z]"
_SHORT_TILES = {str(2**power) for power in range(1, 27)}  # longer ones could be whole codes

# Endgame tools have sixteen hex digits for a board, and write `f` for any large tile that never
# merges. Two 32768s stand together on the way to every 65536, but play has no use for a third.
_F_POWER = 15
_F_TILE = 2**_F_POWER
_MOST_REAL_FS = 2
_LEAST_LARGE_POWER = 8
_WALLED_3X3 = "([0-9a]{3})f([0-9a]{3})f([0-9a]{3})fffff"


def code_in(text: str) -> str:
    """The code that this text is, whole or in groups; "" if it is none. Raises ValueError."""
    text = re.sub("['\"]", "", text).strip(" \r\n")
    if "\n" not in text:  # with more lines, tabs at the ends are a grid's empty cells
        text = text.strip()
    text = text.lstrip(_BEFORE_A_CODE).rstrip(_AFTER_A_CODE)
    # A whole code with no room for the prefix is of a large board, on which x is a tile.
    is_hex_number = text.lower().startswith("0x") and len(text) not in (36, 49, 64)
    groups = re.split(_BETWEEN_GROUPS, text[2:] if is_hex_number else text)
    if not _are_a_code(groups):
        return ""
    check_even(groups, problems.UNEVEN_CODE_ROWS)
    code = "".join(groups)
    if is_hex_number and len(code) < 16:  # programs drop first zeros, so nine is no 3×3
        raise InputError(problems.SHORT_HEX_CODE.given(count=len(code)))
    return code


def read_code(code: str) -> Reading:
    """Raises ValueError."""
    size = isqrt(len(code))
    if size**2 != len(code) or size not in SIZES:
        raise InputError(problems.WRONG_CODE_LENGTH.given(count=len(code)))
    if walled := re.fullmatch(_WALLED_3X3, code.lower()):
        return read_code("".join(walled.groups()))._replace(remark=problems.F_FOR_WALLS)
    cells = unpack_cells(bytes(_power(character, code) for character in code))
    if not any(cells):
        raise InputError(problems.EMPTY_BOARD)
    if size == 4 and max(cells) == _F_TILE and cells.count(_F_TILE) > _MOST_REAL_FS:
        return Reading(_with_unlike_large_tiles(cells), remark=problems.F_FOR_LARGE_TILES)
    return Reading(cells, remark=problems.CODE_OR_TILES if set(code) <= set("0248") else None)


def _are_a_code(groups: list[str]) -> bool:
    """And not a few words, or a few tiles such as `128 256 512`."""
    width = usual_width(groups)
    are_alike = all(group.isalnum() and abs(len(group) - width) <= 1 for group in groups)
    are_rows = width >= SIZES[0] and len(groups) <= SIZES[-1] and are_alike
    are_words = len(groups) > 1 and all(map(str.isalpha, groups))
    return are_rows and not are_words and not _SHORT_TILES.issuperset(groups)


def _power(character: str, code: str) -> int:
    if not character.isascii():
        raise InputError(problems.NOT_IN_A_CODE.given(text=character))
    power = int(character, 36)
    is_possible = power <= len(code) + 1  # every cell is needed to make that one, from a 4
    # A large board has room for such a tile, but a real one has other huge tiles beside it.
    if character in _DIGIT_BY_LOOKALIKE and not (is_possible and re.search(_PLAINLY_HUGE, code)):
        digit = _DIGIT_BY_LOOKALIKE[character]
        raise InputError(problems.LOOKALIKE.given(letter=character, digit=digit))
    if not is_possible:
        size = isqrt(len(code))
        raise InputError(problems.IMPOSSIBLE_TILE.given(text=character, tile=2**power, size=size))
    return power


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
