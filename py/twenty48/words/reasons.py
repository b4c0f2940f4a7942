"""The coach's kinds of fault in words: what a move did wrong, and what avoiding it does right.

The figures are those of `coach.reasons.Fault`. What they mean depends on its kind, so each sentence
names the meaning: `reason` and `merit` have the fields.
"""

from typing import Literal, NamedTuple

from twenty48.game.rules import Direction
from twenty48.plan import Habit
from twenty48.words.directions import WAY
from twenty48.words.language import Plural, _, number, percentage, sentences

WORTH_THE_CORNER = _("That matters more than the corner.")

Situation = Literal[
    "only-move", "lost", "warning", "gamble", "unseats", "better", "all-risky", "all-fine"
]


class Wording(NamedTuple):
    habit: Habit
    wrong: str | Plural
    right: str | Plural  # what the better move does


# Translators: In these reasons, "it" is a move.
KINDS = {
    "missed-goal": Wording(
        "merge", _("Moving {better} would have made the {tile} at once."), _("It makes the {tile}.")
    ),
    "stuck": Wording(
        "room",
        _("It risked game over at the next tile: a {percent} chance."),
        _("It is less likely to get you stuck."),
    ),
    "left-corner": Wording(
        "corner",
        _("It pulled the largest tile, the {tile}, out of its corner."),
        _("It keeps the {tile} in a corner."),
    ),
    "missed-corner": Wording(
        "corner",
        _("Moving {better} would have put your largest tile, the {tile}, in a corner."),
        _("It puts the {tile} in a corner."),
    ),
    "off-the-edge": Wording(
        "corner",
        _("It leaves the {tile} in the middle of the board. Moving {better} leaves it on an edge."),
        _("It leaves the {tile} on an edge."),
    ),
    "broken-row": Wording(
        "row",
        _("It pulled the {tile} out of your line of large tiles. Moving {better} keeps it there."),
        _("It keeps the {tile} in line."),
    ),
    "forced": Wording(
        "ahead",
        _("It risked forcing you out of your corner next turn. The chance was {percent}."),
        _("It is safer for your corner next turn."),
    ),
    "stuck-soon": Wording(
        "room",
        _(
            "It risked game over within three moves: {percent}."
            " Moving {better} risks {better_percent}."
        ),
        _("It is less likely to get you stuck."),
    ),
    "missed-chain": Wording(
        "merge",
        Plural(
            "It missed a chain of merges. Moving {better} can make the {tile} in {count} move.",
            "It missed a chain of merges. Moving {better} can make the {tile} in {count} moves.",
        ),
        _("It starts a chain toward the {tile}."),
    ),
    "parted-pair": Wording(
        "merge", _("It parted two {tile}s. Moving {better} joins them."), _("It joins the {tile}s.")
    ),
    "pair-apart": Wording(
        "merge",
        _("It kept two {tile}s apart. Moving {better} lines them up."),
        _("It lines up the {tile}s."),
    ),
    "late-merge": Wording(
        "merge",
        _("It put off joining two {tile}s. Moving {better} joins them now."),
        _("It joins the {tile}s."),
    ),
    "cut-off": Wording(
        "order",
        _("It leaves the {tile} away from the larger tiles. Moving {better} has it next to them."),
        _("It leaves the {tile} by a large tile."),
    ),
    "shut-in": Wording(
        "order",
        _("It leaves the {tile} shut in by much larger tiles, where it cannot merge."),
        _("It keeps small tiles free."),
    ),
    "less-room": Wording(
        "room",
        Plural(
            "It leaves only {count} empty cell. Moving {better} leaves {number}.",
            "It leaves only {count} empty cells. Moving {better} leaves {number}.",
        ),
        Plural("It leaves {count} empty cell.", "It leaves {count} empty cells."),
    ),
    "open-row": Wording(
        "row",
        _(
            "It leaves a gap in the line with the {tile}, so that line can slide."
            " Moving {better} fills it."
        ),
        _("It fills the line with the {tile}."),
    ),
    "few-merges": Wording(
        "merge",
        _("It leaves fewer pairs ready to join than moving {better} does."),
        _("It leaves more pairs ready to join."),
    ),
    # The rest are breaks of the plan's own rules.
    "left-home": Wording(
        "corner",
        _("It pulled the {tile} out of your corner. Moving {better} keeps it there."),
        _("It keeps the {tile} in your corner."),
    ),
    "missed-home": Wording(
        "corner",
        _("Moving {better} leaves your largest tile, the {tile}, in your corner."),
        _("It leaves the {tile} in your corner."),
    ),
    "far-from-home": Wording(
        "corner",
        _("Moving {better} leaves your largest tile, the {tile}, one move from a corner."),
        _("It leaves the {tile} one move from a corner."),
    ),
    "moved-away": Wording(
        "corner",
        _(
            "It pulled tiles away from the side where your large tiles are."
            " Moving {better} does not."
        ),
        _("It pulls no tile away from your large tiles."),
    ),
    "disordered-row": Wording(
        "row",
        _("It broke up your row. Moving {better} keeps more of it in order."),
        _("It keeps more of your row in order."),
    ),
    "short-row": Wording(
        "row",
        _("Moving {better} adds more to your row, in order from large to small."),
        _("It adds to your row, from large to small."),
    ),
    "fewer-points": Wording(
        "merge",
        Plural(
            "It lines up {count} point in two moves. Moving {better} lines up {number}.",
            "It lines up {count} points in two moves. Moving {better} lines up {number}.",
        ),
        Plural(
            "It lines up {count} point in two moves.", "It lines up {count} points in two moves."
        ),
    ),
    "short-snake": Wording(
        "order",
        _("Moving {better} leaves more in your snake, where it turns back from your row."),
        _("It leaves more in your snake."),
    ),
    "no-safe-move": Wording(
        "ahead",
        _("After it, a new 2 could force you to move your row. Moving {better} avoids that."),
        _("It leaves a safe move wherever a 2 lands."),
    ),
}

# By kind and figure, the cases that have a sentence of their own.
_SPECIAL_CASES: dict[tuple[str, int], str | Plural] = {
    ("stuck", 100): _("It ended the game, whichever tile came next."),
    ("fewer-points", 0): Plural(
        "It lines up no merge. Moving {better} lines up {count} point.",
        "It lines up no merge. Moving {better} lines up {count} points.",
    ),
}

# A hint's line where it has no merit to name.
_HINTS: dict[Situation, str] = {
    "only-move": _("It is the only move."),
    "lost": _("Every move ends the game."),
    "gamble": _("It risks game over, but the other moves are worse."),
    "unseats": _("It gives up the corner, but holding it is worse."),
    "better": _("No other move leaves a better board."),
    "all-risky": _("No move is much safer. The game may end soon."),
    "all-fine": _("Any move is fine here."),
}
# Where it has one, what follows that.
_AFTER_MERIT: dict[Situation, str] = {
    "unseats": _("It is worth the corner."),
    "better": "",
    "all-fine": _("Any move is fine."),
}


def reason(kind: str, figure: int, better_figure: int, better: Direction) -> str:
    special_case = _SPECIAL_CASES.get((kind, figure))
    count = better_figure if special_case or kind == "missed-chain" else figure
    return (special_case or KINDS[kind].wrong).format(
        count=count,
        better=WAY[better],
        tile=figure,
        number=number(better_figure),
        percent=percentage(figure),
        better_percent=percentage(better_figure),
    )


def merit(kind: str, figure: int, better_figure: int) -> str:
    return KINDS[kind].right.format(count=better_figure, tile=figure)


def hint_reason(situation: Situation, kind: str, figure: int, better_figure: int) -> str:
    if not kind or not has_room_for_merit(situation):
        return _HINTS[situation]
    return sentences(merit(kind, figure, better_figure), _AFTER_MERIT[situation])


def has_room_for_merit(situation: Situation) -> bool:
    return situation in _AFTER_MERIT


def warning(move: Direction, kind: str, percent: int) -> str:
    """A hint's line about a move to avoid, whose fault is "stuck" or "stuck-soon"."""
    if kind == "stuck-soon":
        said = _("Moving {move} risks game over within three moves.")
    elif percent == 100:
        said = _("Moving {move} ends the game.")
    else:
        said = _("Moving {move} ends the game {percent} of the time.")
    return said.format(move=WAY[move], percent=percentage(percent))
