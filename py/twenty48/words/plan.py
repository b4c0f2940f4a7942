"""The six habits and the later ideas, in words."""

from typing import NamedTuple

from twenty48.plan import Slip
from twenty48.words import reasons
from twenty48.words.language import _


class Words(NamedTuple):
    name: str
    advice: str
    praise: str = ""
    question: str = ""  # in a review, of a move that broke it


HABITS: dict[str, Words] = {
    "corner": Words(
        _("Keep your corner"),
        _(
            "Keep your largest tile in one corner, bring it back if it slips, and never swipe away"
            " from the row that it is in."
        ),
        _("Well done! You kept your largest tile in its corner."),
        _("Move {number}: another move was better for your corner."),
    ),
    "row": Words(
        _("Build your row"),
        _("Fill the row that starts at your corner with your biggest tiles, from large to small."),
        _("Well done! You kept your row in order."),
        _("Move {number}: another move was better for your row."),
    ),
    "merge": Words(
        _("Line up your merges"),
        _(
            "When your row is safe, look one swipe ahead: bring your largest pair together, then"
            " join it."
        ),
        _("Well spotted! You skipped a small merge to get a bigger one."),
        _("Move {number}: another move lined up more points."),
    ),
    "order": Words(
        _("Make a snake"),
        _(
            "Where your row ends, turn back along the next row like a snake, still from large to"
            " small."
        ),
        _("Well done! You kept your snake in order."),
        _("Move {number}: another move was better for your snake."),
    ),
    "ahead": Words(
        _("Keep a safe swipe"),
        _("Before you swipe, check that no new 2 could force you to swipe your row out of place."),
        _("Well spotted! The swipe with more points could have trapped you."),
        _("Move {number}: another move kept a safe swipe."),
    ),
    "room": Words(
        _("Do not get stuck"),
        _("When the board is nearly full, pick the swipe that is least likely to end the game."),
        _("Well spotted! The swipe with more points was more likely to end the game."),
        _("Move {number}: another move was less likely to end the game."),
    ),
}
IDEAS = HABITS | {
    "feed": Words(
        _("Feed the snake"),
        _("Look one swipe ahead, and prepare the merge that adds most to your snake’s small end."),
    ),
    "free": Words(
        _("Keep small tiles free"),
        _("A tile with only larger ones around it cannot merge. Leave it an empty cell or a twin."),
    ),
    "mend": Words(
        _("Mend a broken row"),
        _("A small tile between two larger ones breaks their row. Grow it until it can join them."),
    ),
    "still": Words(
        _("The last ten cells"),
        _("Keep your six largest tiles still. Check that no new tile could force them to move."),
    ),
}


def slip_line(slip: Slip) -> str:
    return reasons.wrong(slip.reason)


hint_reason = reasons.right
