"""Every kind of reason, in words: what the worse move does wrong, and the better one right.

What a reason's figures mean depends on its kind, so each sentence names the meaning in its field.
"""

from typing import Literal, NamedTuple

from twenty48.game.rules import Direction
from twenty48.plan import Reason
from twenty48.words.directions import WAY
from twenty48.words.language import Plural, _, number, percentage, sentences

WORTH_THE_CORNER = _("That matters more than the corner.")
_SAFER = _("It is less likely to end the game.")

Situation = Literal["only-move", "lost", "warning", "gamble", "unseats", "better", "all-risky"]


class Sequel(NamedTuple):
    """A move, and the one or two that are likely to follow it."""

    moves: list[Direction]
    tile: int = 0  # of the largest pair that the last can join
    is_sure: bool = False  # whether it does so wherever the new tile lands


class Wording(NamedTuple):
    wrong: str | Plural
    right: str | Plural


# Translators: In these reasons, "it" is a move.
_LEFT_ITS_CORNER = Wording(
    _("It pulls the {tile} out of its corner. Moving {better} keeps it there."),
    _("It keeps the {tile} in its corner."),
)
KINDS = {
    "missed-goal": Wording(
        _("Moving {better} would have made the {tile} at once."), _("It makes the {tile}.")
    ),
    "stuck": Wording(
        _("That has a {percent} chance of ending the game. Moving {better} is safer."), _SAFER
    ),
    "left-corner": _LEFT_ITS_CORNER,
    "missed-corner": Wording(
        _("Moving {better} would have put your largest tile, the {tile}, in a corner."),
        _("It puts the {tile} in a corner."),
    ),
    "off-the-edge": Wording(
        _("It leaves the {tile} in the middle of the board. Moving {better} leaves it on an edge."),
        _("It leaves the {tile} on an edge."),
    ),
    "broken-row": Wording(
        _("It pulls the {tile} out of your row. Moving {better} keeps it there."),
        _("It keeps the {tile} in your row."),
    ),
    "broken-block": Wording(
        _("It pulls the {tile} out of place. Moving {better} keeps it there."),
        _("It keeps the {tile} in place."),
    ),
    "forced-out": Wording(
        _("It could force your large tiles out of place. The chance is {percent}."),
        _("It makes your large tiles safer on the next move."),
    ),
    "stuck-soon": Wording(
        _(
            "It risked game over within three moves: {percent}."
            " Moving {better} risks {better_percent}."
        ),
        _SAFER,
    ),
    "missed-chain": Wording(
        Plural(
            "It missed a chain of merges. Moving {better} can make the {tile} in {count} move.",
            "It missed a chain of merges. Moving {better} can make the {tile} in {count} moves.",
        ),
        _("It starts a chain of merges toward the {tile}."),
    ),
    "parted-pair": Wording(
        _("It parted two {tile}s. Moving {better} joins them."), _("It joins the {tile}s.")
    ),
    "pair-apart": Wording(
        _("It kept two {tile}s apart. Moving {better} lines them up."),
        _("It lines up the {tile}s."),
    ),
    "late-merge": Wording(
        _("It put off joining two {tile}s. Moving {better} joins them now."),
        _("It joins the {tile}s."),
    ),
    "cut-off": Wording(
        _("It leaves the {tile} away from the larger tiles. Moving {better} has it next to them."),
        _("It leaves the {tile} next to a larger tile."),
    ),
    "walled-in": Wording(
        _("It leaves the {tile} shut in by larger tiles. Moving {better} does not."),
        _("It leaves no {tile} shut in by larger tiles."),
    ),
    "blocked-row": Wording(
        _("It leaves a larger tile blocking the {tile} in your row. Moving {better} does not."),
        _("It leaves no {tile} in your row blocked by a larger tile."),
    ),
    "mixed-second-row": Wording(
        _("It leaves your second row out of order. Moving {better} does not."),
        _("It leaves your second row in order."),
    ),
    "open-second-row": Wording(
        _("It leaves a gap in your second row. Moving {better} leaves it full."),
        _("It leaves your second row full, so it cannot slide."),
    ),
    "short-chain": Wording(
        _("Moving {better} leaves a chain of tiles from {number} up to {tile}."),
        _("It leaves a chain of tiles from {number} up to {tile}."),
    ),
    "unlikely-merge": Wording(
        _("Moving {better} makes a merge on the next move more likely."),
        _("It makes a merge on the next move more likely."),
    ),
    "less-room-later": Wording(
        _("Moving {better} is likely to leave more room two moves later."),
        _("It is likely to leave more room two moves later."),
    ),
    "less-room": Wording(
        Plural(
            "It leaves only {count} empty cell. Moving {better} leaves {number}.",
            "It leaves only {count} empty cells. Moving {better} leaves {number}.",
        ),
        Plural("It leaves {count} empty cell.", "It leaves {count} empty cells."),
    ),
    "open-row": Wording(
        _("It leaves a gap in your row, so the {tile} can slide. Moving {better} does not."),
        _("It leaves your row full, so the {tile} cannot slide."),
    ),
    "few-merges": Wording(
        _("It leaves fewer pairs ready to join than moving {better} does."),
        _("It leaves more pairs ready to join."),
    ),
    # The rest are about the player's home.
    "left-home": _LEFT_ITS_CORNER,
    "missed-home": Wording(
        _("Moving {better} leaves your largest tile, the {tile}, in your corner."),
        _("It leaves the {tile} in your corner."),
    ),
    "far-from-home": Wording(
        _("Moving {better} leaves your {tile} just one move from your corner."),
        _("It leaves the {tile} one move from your corner."),
    ),
    "moved-away": Wording(
        _("It lifts tiles off the edge where large ones belong. Moving {better} does not."),
        _("It lifts no tile off the edge where large ones belong."),
    ),
    "disordered-row": Wording(
        _("That breaks up your row. Moving {better} keeps more of it in order."),
        _("It keeps more of your row in order."),
    ),
    "short-row": Wording(
        _("Moving {better} adds more to your row, in order from large to small."),
        _("It adds more to your row, from large to small."),
    ),
    "short-run": Wording(
        _("Moving {better} builds more along the edge, from large to small."),
        _("It builds more along the edge, from large to small."),
    ),
    "fewer-points": Wording(
        _("Moving {better} can score {score} in two moves. Your move can score {rival_score}."),
        _("It can score more in two moves than moving {rival}."),
    ),
    "short-snake": Wording(
        _("Moving {better} leaves more in order in your second row, like a snake."),
        _("It leaves more in order in your second row, like a snake."),
    ),
    "unfed": Wording(
        _("Moving {better} gathers more next to the {tile}, to help it grow."),
        _("It gathers more next to the {tile}, to help it grow."),
    ),
    "no-safe-move": Wording(
        _("After that, a new 2 could leave you no safe move. Moving {better} is safer."),
        _("It leaves a safe move wherever a 2 lands."),
    ),
    # These are about the ideas past 2048.
    "unfed-snake": Wording(
        _("Moving {better} lets the next move add more to your snake."),
        _("It lets the next move add more to your snake."),
    ),
    "gappy-second-row": Wording(
        _("Moving {better} leaves fewer gaps in your second row."),
        _("It leaves fewer gaps in your second row."),
    ),
    "covered": Wording(
        _("Moving {better} leaves fewer small tiles behind larger ones."),
        _("It leaves fewer small tiles behind larger ones."),
    ),
    "buried": Wording(
        _("Moving {better} leaves fewer small tiles shut in by larger ones."),
        _("It leaves fewer small tiles shut in by larger ones."),
    ),
    "hole": Wording(
        _("It leaves the {tile} stuck between larger tiles in a row. Moving {better} does not."),
        _("It leaves no small tile stuck between larger ones in a row."),
    ),
    "unmended": Wording(
        _("Moving {better} does more to grow the small tile that breaks a row."),
        _("It helps to grow the small tile that breaks a row."),
    ),
    "may-shift": Wording(
        _("It could force your large tiles out of place. Moving {better} is safer."),
        _("It makes your large tiles safer on the next move."),
    ),
}

# A hint's line where there is nothing to compare.
_HINTS: dict[Situation, str] = {
    "only-move": _("It is the only move."),
    "lost": _("Every move ends the game."),
    "gamble": _("It risks game over, but the other moves are worse."),
    "all-risky": _("No move is much safer. The game may end soon."),
}


def wrong(reason: Reason) -> str:
    count = reason.better_figure if reason.kind == "missed-chain" else reason.figure
    return _filled(KINDS[reason.kind].wrong, reason, count)


def right(reason: Reason) -> str:
    return _filled(KINDS[reason.kind].right, reason, reason.better_figure)


def then(sequel: Sequel | None) -> str:
    if not sequel:
        return ""
    if len(sequel.moves) == 3:
        said = _("Moving {first}, {second} and then {third} may join the {tile}s.")
    elif sequel.is_sure:
        said = _("Moving {first} and then {second} joins the {tile}s.")
    elif sequel.tile:
        said = _("Moving {first} and then {second} may join the {tile}s.")
    else:
        said = _("After moving {first}, the next move may be {second}.")
    ways = [WAY[move] for move in sequel.moves]
    return said.format(first=ways[0], second=ways[1], third=ways[-1], tile=sequel.tile)


def hint_line(situation: Situation, why: Reason | None, sequel: Sequel | None) -> str:
    if not (why and situation == "warning"):
        said = right(why) if why else then(sequel) or _HINTS[situation]
        return sentences(said, WORTH_THE_CORNER if situation == "unseats" else "")
    if why.kind == "stuck-soon":
        said = _("Moving {move} risks game over within three moves.")
    elif why.figure == 100:
        said = _("Moving {move} ends the game.")
    else:
        said = _("Moving {move} ends the game {percent} of the time.")
    return said.format(move=WAY[why.worse], percent=percentage(why.figure))


def _filled(line: str | Plural, reason: Reason, count: int) -> str:
    return line.format(
        count=count,
        better=WAY[reason.better],
        rival=WAY[reason.worse],
        tile=reason.figure,
        number=number(reason.better_figure),
        score=number(reason.better_figure),
        rival_score=number(reason.figure),
        percent=percentage(reason.figure),
        better_percent=percentage(reason.better_figure),
    )
