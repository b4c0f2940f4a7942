"""The coach's kinds of fault in words: what a move did wrong, and what avoiding it does right.

{figure} and {better_figure} are those of `coach.reasons.Fault`, and {better} is the better move.
Each sentence is worded so that it reads rightly with any figure that it can be given.
"""

from typing import Literal, NamedTuple

from twenty48.game.rules import Direction
from twenty48.plan import Habit

WORTH_THE_CORNER = "That matters more than the corner."

Situation = Literal[
    "only-move", "lost", "warning", "gamble", "unseats", "better", "all-risky", "all-fine"
]


class Wording(NamedTuple):
    habit: Habit
    wrong: str
    right: str  # what the better move does, to follow "It" or "This one"


KINDS = {
    "missed-goal": Wording(
        "merge", "Moving {better} would have made the {figure} at once.", "makes the {figure}"
    ),
    "stuck": Wording(
        "room",
        "It risked game over at the next tile: a {figure}% chance.",
        "is less likely to get you stuck",
    ),
    "left-corner": Wording(
        "corner",
        "It pulled the largest tile, the {figure}, out of its corner.",
        "keeps the {figure} in a corner",
    ),
    "missed-corner": Wording(
        "corner",
        "Moving {better} would have put your largest tile, the {figure}, in a corner.",
        "puts the {figure} in a corner",
    ),
    "off-the-edge": Wording(
        "corner",
        "It leaves the {figure} in the middle of the board. Moving {better} leaves it on an edge.",
        "leaves the {figure} on an edge",
    ),
    "broken-row": Wording(
        "row",
        "It pulled the {figure} out of your line of large tiles. Moving {better} keeps it there.",
        "keeps the {figure} in line",
    ),
    "forced": Wording(
        "ahead",
        "It risked forcing you out of your corner next turn. The chance was {figure}%.",
        "is safer for your corner next turn",
    ),
    "stuck-soon": Wording(
        "room",
        "It risked game over within three moves: {figure}%."
        " Moving {better} risks {better_figure}%.",
        "is less likely to get you stuck",
    ),
    "missed-chain": Wording(
        "merge",
        "It missed a chain of merges."
        " Moving {better} can make the {figure} in {better_figure} moves.",
        "starts a chain toward the {figure}",
    ),
    "parted-pair": Wording(
        "merge", "It parted two {figure}s. Moving {better} joins them.", "joins the {figure}s"
    ),
    "pair-apart": Wording(
        "merge",
        "It kept two {figure}s apart. Moving {better} lines them up.",
        "lines up the {figure}s",
    ),
    "late-merge": Wording(
        "merge",
        "It put off joining two {figure}s. Moving {better} joins them now.",
        "joins the {figure}s",
    ),
    "cut-off": Wording(
        "order",
        "It leaves the {figure} away from the larger tiles. Moving {better} has it next to them.",
        "leaves the {figure} by a large tile",
    ),
    "shut-in": Wording(
        "order",
        "It leaves the {figure} shut in by much larger tiles, where it cannot merge.",
        "keeps small tiles free",
    ),
    "less-room": Wording(
        "room",
        "It leaves only {figure} empty cells. Moving {better} leaves {better_figure}.",
        "leaves {better_figure} empty cells",
    ),
    "open-row": Wording(
        "row",
        "It leaves a gap in the line with the {figure}, so that line can slide."
        " Moving {better} fills it.",
        "fills the line with the {figure}",
    ),
    "few-merges": Wording(
        "merge",
        "It leaves fewer pairs ready to join than moving {better} does.",
        "leaves more pairs ready to join",
    ),
    # The rest are breaks of the plan's own rules.
    "left-home": Wording(
        "corner",
        "It pulled the {figure} out of your corner. Moving {better} keeps it there.",
        "keeps the {figure} in your corner",
    ),
    "missed-home": Wording(
        "corner",
        "Moving {better} leaves your largest tile, the {figure}, in your corner.",
        "leaves the {figure} in your corner",
    ),
    "far-from-home": Wording(
        "corner",
        "Moving {better} leaves your largest tile, the {figure}, one move from a corner.",
        "leaves the {figure} one move from a corner",
    ),
    "moved-away": Wording(
        "corner",
        "It pulled tiles away from the side where your large tiles are. Moving {better} does not.",
        "pulls no tile away from your large tiles",
    ),
    "disordered-row": Wording(
        "row",
        "It broke up your row. Moving {better} keeps more of it in order.",
        "keeps more of your row in order",
    ),
    "short-row": Wording(
        "row",
        "Moving {better} adds more to your row, in order from large to small.",
        "adds to your row, from large to small",
    ),
    "fewer-points": Wording(
        "merge",
        "It lines up {figure} points in two moves. Moving {better} lines up {better_figure}.",
        "lines up {better_figure} points in two moves",
    ),
    "short-snake": Wording(
        "order",
        "Moving {better} leaves more in your snake, where it turns back from your row.",
        "leaves more in your snake",
    ),
    "no-safe-move": Wording(
        "ahead",
        "After it, a new 2 could force you to move your row. Moving {better} avoids that.",
        "leaves a safe move wherever a 2 lands",
    ),
}

# By kind and figure, the cases that have a sentence of their own.
_SPECIAL_CASES = {
    ("stuck", 100): "It ended the game, whichever tile came next.",
    ("fewer-points", 0): "It lines up no merge. Moving {better} lines up {better_figure} points.",
    ("less-room", 1): "It leaves only 1 empty cell. Moving {better} leaves {better_figure}.",
}

# A hint's line where it has no merit to name, and then where it has one.
_HINTS: dict[Situation, str] = {
    "only-move": "It is the only move",
    "lost": "Every move ends the game",
    "gamble": "Risks game over, but the other moves are worse",
    "unseats": "Gives up the corner, but holding it is worse",
    "better": "No other move leaves a better board",
    "all-risky": "No move is much safer. The game may end soon",
    "all-fine": "Any move is fine here",
}
_HINTS_WITH_MERIT: dict[Situation, str] = {
    "unseats": "Gives up the corner, but {right}",
    "better": "{Right}",
    "all-fine": "All are fine. This one {right}",
}


def reason(kind: str, figure: int, better_figure: int, better: Direction) -> str:
    sentence = _SPECIAL_CASES.get((kind, figure), KINDS[kind].wrong)
    return sentence.format(figure=figure, better_figure=better_figure, better=better)


def merit(kind: str, figure: int, better_figure: int) -> str:
    return f"It {_right(kind, figure, better_figure)}."


def hint_reason(situation: Situation, kind: str, figure: int, better_figure: int) -> str:
    if not kind or not has_room_for_merit(situation):
        return _HINTS[situation]
    right = _right(kind, figure, better_figure)
    return _HINTS_WITH_MERIT[situation].format(right=right, Right=right.capitalize())


def has_room_for_merit(situation: Situation) -> bool:
    return situation in _HINTS_WITH_MERIT


def warning(move: Direction, kind: str, percent: int) -> str:
    """A hint's line about a move to avoid, whose fault is "stuck" or "stuck-soon"."""
    if kind == "stuck-soon":
        return f"Moving {move} risks game over within three moves"
    if percent == 100:
        return f"Moving {move} ends the game"
    return f"Moving {move} ends the game {percent}% of the time"


def _right(kind: str, figure: int, better_figure: int) -> str:
    return KINDS[kind].right.format(figure=figure, better_figure=better_figure)
