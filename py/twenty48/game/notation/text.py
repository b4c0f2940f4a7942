"""What the readers of boards and links share."""

import re
from collections import Counter
from collections.abc import Sequence, Sized
from typing import NamedTuple

from twenty48.game import problems
from twenty48.game.cells import MAX_GIVEN_POWER, Cells
from twenty48.game.problems import InputError, Problem

# Soft hyphens, spaces of no width, marks of writing direction and the byte-order mark.
_INVISIBLE = "[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
_MAX_DIGITS = len(str(2**MAX_GIVEN_POWER)) + 2  # room for the score that such a tile takes
_EXCERPT_LENGTH = 24


class Reading(NamedTuple):
    """The position that a text was read as."""

    cells: Cells
    score: int = 0
    remark: Problem | None = None  # for the player, who may have meant other cells


def without_invisible(text: str) -> str:
    return re.sub(_INVISIBLE, "", text)


def read_number(text: str) -> int:
    if not text:
        raise InputError(problems.NO_NUMBER)
    if not text.isdecimal():
        raise InputError(problems.NOT_A_NUMBER.given(text=excerpt(text)))
    if len(text) > _MAX_DIGITS:
        raise InputError(problems.NUMBER_TOO_LARGE.given(limit=f"2^{MAX_GIVEN_POWER}"))
    return int(text)


def excerpt(text: str) -> str:
    return text if len(text) <= _EXCERPT_LENGTH else text[:_EXCERPT_LENGTH] + "…"


def usual_width(rows: Sequence[Sized]) -> int:
    counts = Counter(map(len, rows))
    return max(counts, key=lambda width: (counts[width], width == len(rows)), default=0)


def check_even(rows: Sequence[Sized], uneven: Problem) -> None:
    """Names the first row that is unlike most."""
    widths, usual = [len(row) for row in rows], usual_width(rows)
    for row, width in enumerate(widths, 1):
        if width != usual:
            other = widths.index(usual) + 1
            raise InputError(uneven.given(row=row, count=width, other_row=other, other_count=usual))
