"""The coach's kinds of fault in words: what a move did wrong, and what avoiding it does right.

In each, {0} and {1} are the fault's two figures, and {Better} names the better move.
"""

import re
from typing import NamedTuple

from twenty48.game.rules import Direction

WORTH_THE_CORNER = "That matters more than the corner."
ONLY_MOVE = "It is the only move"


class Kind(NamedTuple):
    habit: str  # in `habits.HABITS`
    wrong: str
    right: str


KINDS = {
    "missed-goal": Kind("merge", "{Better} would have made the {0} at once.", "makes the {0}"),
    "stuck": Kind(
        "ahead",
        "It risked game over at the next tile: a {0}% chance.",
        "is less likely to get you stuck",
    ),
    "left-corner": Kind(
        "corner",
        "It pulled the largest tile, the {0}, out of its corner.",
        "keeps the {0} in a corner",
    ),
    "missed-corner": Kind(
        "corner",
        "{Better} would have put your largest tile, the {0}, in a corner.",
        "puts the {0} in a corner",
    ),
    "off-the-edge": Kind(
        "corner",
        "It leaves the {0} in the middle of the board. {Better} leaves it on an edge.",
        "leaves the {0} on an edge",
    ),
    "broken-row": Kind(
        "row",
        "It pulled the {0} out of your line of large tiles. {Better} keeps it there.",
        "keeps the {0} in line",
    ),
    "forced": Kind(
        "ahead",
        "It risked forcing you out of your corner next turn: a {0}% chance.",
        "is safer for your corner next turn",
    ),
    "stuck-soon": Kind(
        "ahead",
        "It risked game over within three moves: {0}%. {Better} risks {1}%.",
        "is less likely to get you stuck",
    ),
    "missed-chain": Kind(
        "merge",
        "It missed a chain of merges. {Better} can lead to a {0} in {1} moves.",
        "starts a chain toward a {0}",
    ),
    "parted-pair": Kind("merge", "It parted two {0}s. {Better} joins them.", "joins the {0}s"),
    "pair-apart": Kind(
        "merge", "It kept two {0}s apart. {Better} lines them up.", "lines up the {0}s"
    ),
    "late-merge": Kind(
        "merge", "It put off joining two {0}s. {Better} joins them now.", "joins the {0}s"
    ),
    "cut-off": Kind(
        "order",
        "It leaves a {0} away from the larger tiles. {Better} has it next to them.",
        "leaves the {0} by a large tile",
    ),
    "shut-in": Kind(
        "order",
        "It leaves a {0} shut in by much larger tiles, where it cannot merge.",
        "keeps small tiles free",
    ),
    "less-room": Kind(
        "room", "It leaves only {0} empty cells. {Better} leaves {1}.", "leaves {1} empty cells"
    ),
    "open-row": Kind(
        "row",
        "It leaves a gap in the line with the {0}, so that line can slide. {Better} fills it.",
        "fills the line with the {0}",
    ),
    "few-merges": Kind(
        "room",
        "It leaves {0} pairs ready to join. {Better} leaves {1} pairs.",
        "leaves {1} pairs ready to join",
    ),
}


def reason(kind: str, figure: int, better_figure: int, better: Direction) -> str:
    if (kind, figure) == ("stuck", 100):
        return "It ended the game, whichever tile came next."
    wrong = KINDS[kind].wrong if kind else ""
    return _agreeing(wrong.format(figure, better_figure, Better=f"Moving {better}"))


def merit(kind: str, figure: int, better_figure: int) -> str:
    return f"It {_right(kind, figure, better_figure)}." if kind else ""


def hint_reason(kind: str, figure: int, better_figure: int, unseats: bool, all_equal: bool) -> str:
    right = _right(kind, figure, better_figure) if kind else ""
    if unseats:
        return f"Gives up the corner, but {right or 'holding it is riskier'}"
    if all_equal:
        return f"All are fine. This one {right}" if right else "Any move is fine here"
    return right[:1].upper() + right[1:] or "No other move leaves a better board"


def _right(kind: str, figure: int, better_figure: int) -> str:
    return _agreeing(KINDS[kind].right.format(figure, better_figure))


def _agreeing(text: str) -> str:
    text = re.sub(r"\b1 (empty cell|pair)s", r"1 \1", text).replace(" 0 pairs", " no pair")
    return re.sub(r"\ba (?=8|1[18]%)", "an ", text)
