"""The coach's kinds of fault in words: what a move did wrong, and what avoiding it does right.

In each, {0} and {1} are the fault's two figures, and {better} is the better move.
"""

import re
from typing import NamedTuple

from twenty48.game.rules import Direction

ONLY_MOVE = "It is the only move"


class Kind(NamedTuple):
    habit: str  # in `habits.HABITS`
    wrong: str
    right: str


KINDS = {
    "missed-goal": Kind("merge", "It passed up the {0} that {better} makes.", "makes the {0}"),
    "stuck": Kind(
        "ahead",
        "It left a {0}% chance that the next tile would end the game.",
        "is less likely to get you stuck",
    ),
    "left-corner": Kind(
        "corner",
        "It pulled the largest tile, the {0}, out of its corner.",
        "keeps the {0} in a corner",
    ),
    "missed-corner": Kind(
        "corner",
        "It left the {0} out of the corner that {better} puts it in.",
        "puts the {0} in a corner",
    ),
    "off-the-edge": Kind(
        "corner",
        "It left the {0} in the middle of the board, where {better} has it on an edge.",
        "has the {0} on an edge",
    ),
    "broken-row": Kind(
        "row",
        "It pulled the {0} out of the line along the edge, where {better} leaves it.",
        "keeps the {0} on its edge",
    ),
    "forced": Kind(
        "ahead",
        "It left a {0}% chance that your only next move would take the largest tile out of its"
        " corner.",
        "is safer on the next turn",
    ),
    "stuck-soon": Kind(
        "ahead",
        "It left a {0}% chance of being stuck within three moves, against {1}% after {better}.",
        "is less likely to get you stuck",
    ),
    "missed-chain": Kind(
        "merge",
        "It missed a chain of merges: {better} can lead to a {0} in {1} moves.",
        "starts a chain toward a {0}",
    ),
    "parted-pair": Kind("merge", "It parted two {0}s that {better} joins.", "joins the {0}s"),
    "pair-apart": Kind(
        "merge", "It kept two {0}s apart, where {better} lines them up.", "lines up the {0}s"
    ),
    "cut-off": Kind(
        "order",
        "It left a {0} cut off from the larger tiles, where {better} has it beside one.",
        "has the {0} by a larger tile",
    ),
    "shut-in": Kind(
        "order", "It shut a {0} in among much larger tiles.", "leaves no small tile shut in"
    ),
    "less-room": Kind(
        "room", "It left {0} empty cells, where {better} leaves {1}.", "leaves {1} empty cells"
    ),
    "open-row": Kind(
        "row",
        "It left a gap in the line beside the {0}, so that line can slide. {Better} locks it.",
        "locks the line beside the {0}",
    ),
    "few-merges": Kind(
        "room",
        "It left {0} merges ready for the next move, where {better} leaves {1}.",
        "leaves {1} merges ready",
    ),
}


def reason(kind: str, figure: int, better_figure: int, better: Direction) -> str:
    if (kind, figure) == ("stuck", 100):
        return "It ended the game, whichever tile came next."
    wrong = KINDS[kind].wrong if kind else ""
    return _agreeing(wrong.format(figure, better_figure, better=better, Better=better.title()))


def merit(kind: str, figure: int, better_figure: int) -> str:
    return f"It {_right(kind, figure, better_figure)}." if kind else ""


def hint_reason(kind: str, figure: int, better_figure: int, unseats: bool) -> str:
    right = _right(kind, figure, better_figure) if kind else ""
    if unseats:
        return f"Gives up the corner, but {right or 'holding it is riskier'}"
    return right[:1].upper() + right[1:] or "No other move leaves a better board"


def _right(kind: str, figure: int, better_figure: int) -> str:
    return _agreeing(KINDS[kind].right.format(figure, better_figure))


def _agreeing(text: str) -> str:
    text = re.sub(r"\b1 (empty cell|merge)s", r"1 \1", text).replace(" 0 merges", " no merge")
    return re.sub(r"\ba (?=8|1[18]%)", "an ", text)
