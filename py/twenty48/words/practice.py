"""Practice in words: a try at a step of the ladder, and the coach at the player's side."""

from twenty48.game.records.ladder import Rate
from twenty48.plan import Home
from twenty48.words.directions import WAY
from twenty48.words.endings import facts
from twenty48.words.homes import corner_name
from twenty48.words.language import _
from twenty48.words.plan import IDEAS

TAKE_BACK = _("Take it back")
COACH_IS_ON = _("The coach will grade each move as you play.")


def invitation(goal: int) -> str:
    return _("Practise making {tile}").format(tile=goal)


def made(goal: int) -> str:
    return _("You made {tile}!").format(tile=goal)


def advice(idea: str, home: Home) -> str:
    if idea != "corner":
        return IDEAS[idea].advice
    # A newcomer needs the directions spelled out.
    return _(
        "Keep your largest tile in the gold corner, {corner}."
        " Swiping {move} or {other} never pulls it out. Avoid {away}."
    ).format(
        corner=corner_name(home), move=WAY[home.side], other=WAY[home.edge], away=WAY[home.away]
    )


def rates(helped: Rate, alone: Rate) -> str:
    """How often the tile was made."""
    helped_line = _("With the coach: {number} of {total}")
    lines = (helped_line, helped), (_("Alone: {number} of {total}"), alone)
    return facts(
        *(line.format(number=rate.made, total=rate.tries) for line, rate in lines if rate.tries)
    )
