"""Where the player's corner and row are, in words."""

from typing import TYPE_CHECKING

from twenty48.words.directions import WAY
from twenty48.words.language import _, pgettext

if TYPE_CHECKING:  # start-up does not load the plan
    from twenty48.plan import Home

_CORNERS = {  # by cell
    # Translators: Where a corner of the board is. Three sentences use this one form.
    0: pgettext("corner", "top left"),
    3: pgettext("corner", "top right"),
    12: pgettext("corner", "bottom left"),
    15: pgettext("corner", "bottom right"),
}


def corner_name(home: "Home") -> str:
    return _CORNERS[home.corner]


def moved(home: "Home") -> str:
    # Translators: The row is the player's line of large tiles, which starts at that corner.
    said = _("Your corner is now the {corner}. Your row runs {move} from there.")
    return said.format(corner=corner_name(home), move=WAY[home.turn_move("right")])
