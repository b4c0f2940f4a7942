"""The only place where a direction becomes a word.

MicroPython runs this too: see docs/starter.md.
"""

from twenty48.game.sliding import Direction
from twenty48.words.language import pgettext

# Each of these goes in a sentence's field: "Swipe {move}."
WAY: dict[Direction, str] = {
    # Translators: Which way to swipe or move. Every sentence uses this one form, as an adverb.
    "up": pgettext("direction", "up"),
    "right": pgettext("direction", "right"),
    "down": pgettext("direction", "down"),
    "left": pgettext("direction", "left"),
}
