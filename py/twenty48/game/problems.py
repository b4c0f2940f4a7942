"""All that can be wrong with a board, link, seed, replay or save, each worded once.

An error holds which problem it is, and its facts. Its message is English, for programs, and
`words.notices.cause` gives the same in the player's language. A fact named `count` is written as a
number, and chooses between the two forms of a sentence that has two.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Problem(NamedTuple):
    sentence: str
    plural: str = ""
    facts: Mapping[str, Any] = {}

    def given(self, **facts: object) -> "Problem":
        return self._replace(facts=facts)

    @property
    def message(self) -> str:
        """As Python's own errors read, with no capital and no full stop."""
        count = self.facts.get("count", 1)
        sentence = self.plural if self.plural and count != 1 else self.sentence
        clause = sentence[0].lower() + sentence[1:-1]
        return clause.format_map({**self.facts, "count": f"{count:,}"})


class InputError(ValueError):
    """Something that a player or a program brought cannot be used."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("; ".join(problem.message for problem in problems))
        self.problems = problems

    def __reduce__(self) -> tuple[type, tuple[Problem, ...]]:
        """So that it can come back from a bot in another process."""
        return type(self), self.problems


# Any text or file

# Translators: In these causes, "it" is the link, file, text or save that could not be opened.
EMPTY = Problem("It is empty.")
UNREADABLE = Problem("It could not be read.")
GARBLED = Problem("It holds a garbled character.")
TOO_LONG = Problem(
    "It is longer than the limit of {count} character.",
    "It is longer than the limit of {count} characters.",
)
NONE_OF_OURS = Problem("It is not twenty48 data, a board or a 2048verse replay.")
FILE_NAME = Problem("It is a file’s name, and not what it holds.")
NO_NUMBER = Problem("A number is missing.")
NOT_A_NUMBER = Problem("“{text}” is not a number.")
NUMBER_TOO_LARGE = Problem("A number is larger than the limit, {limit}.")

# Boards

EMPTY_BOARD = Problem("The board is empty: it needs at least one tile.")
WRONG_SIZE = Problem("A board’s size is from {least} to {most}, not {size}.")
WRONG_CELL_COUNT = Problem("A board has 9, 16, 25, 36, 49 or 64 cells, but this has {count}.")
NOT_SQUARE = Problem("A board is square, but this is {width} by {height} cells.")
UNEVEN_ROWS = Problem(
    "Row {row} has {count} cell, but row {other_row} has {other_count}.",
    "Row {row} has {count} cells, but row {other_row} has {other_count}.",
)
NOT_A_TILE = Problem("{text} is not a tile: tiles are 2, 4, 8 and so on, or 0 for none.")
TILE_TOO_LARGE = Problem("A tile is larger than the limit, {limit}.")
OPEN_BRACKET = Problem("A bracket is opened and never closed.")
OUTSIDE_BRACKETS = Problem("“{text}” stands outside the brackets of a row.")
BLANK_CELL = Problem("A number is missing in row {row}; write 0 in each empty cell.")
SEE_ROW = Problem("See row {row}.")
UNCLEAR_SIZE = Problem(
    "With blanks at its edges, this board could be {size}×{size} or {smaller}×{smaller};"
    " write 0 in each empty cell, and leave out any margin."
)

# Board codes

WRONG_CODE_LENGTH = Problem(
    "A board code has 9, 16, 25, 36, 49 or 64 characters, but this has {count}."
)
SHORT_HEX_CODE = Problem(
    "After “0x” a board code has 16 characters, with every zero, but this has {count}."
)
UNEVEN_CODE_ROWS = Problem(
    "Row {row} of the board code has {count} character, but row {other_row} has {other_count}.",
    "Row {row} of the board code has {count} characters, but row {other_row} has {other_count}.",
)
NOT_IN_A_CODE = Problem("“{text}” is no part of a board code, which has 0 to 9 and a to z.")
IMPOSSIBLE_TILE = Problem(
    "“{text}” in a board code is the tile {tile}, which a {size}×{size} board can never make."
)
LOOKALIKE = Problem(
    "The letter “{letter}” in this board code looks like a slip for {digit};"
    " if it is a tile, write all the tiles as numbers."
)
# These three do not stop a board from opening.
CODE_OR_TILES = Problem(
    "This was read as a board code, in which “2” means 4, “4” means 16 and “8” means 256."
)
F_FOR_LARGE_TILES = Problem(
    "In this board code, “f” stands for a large tile that never merges,"
    " so each one was given a different large number."
)
F_FOR_WALLS = Problem("In this board code, “f” stands for a wall, so it was opened as a 3×3 board.")

# Links and seeds

NO_KIND_OF_LINK = Problem("“{text}” is not a kind of link.")
# Translators: The seven names are those in links, and stay in English.
UNKNOWN_FIELD = Problem("“{text}” is not board, study, seed, daily, race, replay or lesson.")
REPEATED_FIELD = Problem("It gives “{text}” twice.")
LINK_THAT_WORKS = Problem("“{link}” is a link that works.")
NOT_A_DATE = Problem("“{text}” is not a date such as {example}.")
NO_SUCH_RACE = Problem("A race is to 512, 1024, 2048 or 4096, not “{text}”.")
RACE_TOO_LONG = Problem("Its time to beat is longer than a year.")
NO_SUCH_STEP = Problem("Practice is for a tile from 256 to 32768, not “{text}”.")
NO_SUCH_LESSON = Problem("The lessons go from 1 to {count}.")
EMPTY_SEED = Problem("The seed is empty.")
SEED_TOO_LONG = Problem(
    "The seed is longer than {count} character.", "The seed is longer than {count} characters."
)
HALF_A_CHARACTER = Problem("The seed holds half of a character.")

# Replays

OTHER_SITES_REPLAY = Problem("It is a replay in another site’s format, which we do not read.")
OLD_VERSE_REPLAY = Problem("It is an older kind of 2048verse replay, which we do not read.")
NEWER_REPLAY = Problem("The replay comes from a newer version of twenty48; reload to update.")
ALTERED_REPLAY = Problem("The replay was cut short or altered; copy the whole link again.")
CUT_REPLAY = Problem("The replay was cut short.")
GARBLED_REPLAY = Problem("The replay was garbled on the way: “{text}” is no part of one.")
EMPTY_REPLAY = Problem("The replay holds no game.")
INCONSISTENT_REPLAY = Problem("The parts of the replay do not add up.")
REPLAY_TOO_LONG = Problem(
    "The replay is longer than the limit of {count} move.",
    "The replay is longer than the limit of {count} moves.",
)
OBLONG_REPLAY = Problem("It is a game on a {width}×{height} board, and ours are square.")
TWO_TILES_ON_A_CELL = Problem("The replay starts with two tiles on one cell.")
WRONG_NEW_TILE = Problem("The replay holds a new tile that is not a 2 or a 4 on the board.")
# Translators: The field is the move's number in its game.
IMPOSSIBLE_MOVE = Problem("Move {count} is not possible.")

# Saves and exports

NOT_OUR_DATA = Problem("It is not twenty48 data.")
CUT_OR_NOT_OURS = Problem("It is cut short or is not twenty48 data.")
NOT_AN_EXPORT = Problem("It is not a twenty48 export.")
NEWER_DATA = Problem("It comes from a newer version of twenty48.")
NEWER_SAVES = Problem("A newer version of twenty48 has saved here, so reload this page first.")
ALTERED_EXPORT = Problem("It was altered after it was exported.")
FILE_TOO_LARGE = Problem("It is larger than the limit of {count} MB.")
TOO_MANY_GAMES = Problem(
    "It is not twenty48 data, or holds over {count} game.",
    "It is not twenty48 data, or holds over {count} games.",
)
WRONG_RECORD = Problem("One of its records is missing or of the wrong shape.")
WRONG_FIELD = Problem("Its “{name}” is missing or wrong.")
MOVES_MISS_BOARD = Problem("Its moves do not lead to its board.")
NO_ROOM = Problem("This browser’s storage is blocked, or {count} kB too full for it.")
