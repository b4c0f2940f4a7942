"""Where a game is played. Each place keeps one game in progress."""

from contextlib import suppress
from datetime import date
from typing import Literal, NamedTuple
from urllib.parse import quote

from twenty48.game.cells import Cells
from twenty48.game.dealing import random_seed
from twenty48.game.goals import LADDER_SIZE
from twenty48.game.notation.boards import board_text
from twenty48.game.rules import Game

GameKind = Literal["own", "challenge", "daily", "practice"]
GAME_KINDS: tuple[GameKind, ...] = ("own", "challenge", "daily", "practice")
# A guided game is stored as a practice game with a guide, and a race as a challenge with a clock.
PlaceKind = GameKind | Literal["guided", "race"]

DAILY_AND_RACE_SIZE = 4
_DAILY_SEED = "daily "


class Place(NamedTuple):
    kind: PlaceKind
    size: int
    seed: str | None = None  # with none, each game here gets a random one
    cells: Cells = ()  # a practice game's first position
    score: int = 0  # and its score there
    goal: int = 0  # a race's; or a guided game's, where none stands for the player's own step
    to_beat: int = 0  # a friend's time in that race, in milliseconds

    @classmethod
    def daily(cls, day: date) -> "Place":
        return cls("daily", DAILY_AND_RACE_SIZE, f"{_DAILY_SEED}{day}")

    @classmethod
    def of_seed(cls, kind: GameKind, size: int, seed: str) -> "Place":
        """The place of a game that was dealt from this seed."""
        return cls(kind, size, seed if kind in ("challenge", "daily") else None)

    @classmethod
    def dealing(cls, game: Game) -> "Place":
        """Where anyone can play the tiles of this game: its daily, or else a challenge."""
        challenge = cls("challenge", game.size, game.seed)
        with suppress(ValueError):  # most seeds hold no date
            daily = cls.daily(challenge.day)
            if daily.size == game.size and daily.seed == game.seed:
                return daily
        return challenge

    @classmethod
    def practice(cls, game: Game) -> "Place":
        return cls("practice", game.size, cells=game.cells, score=game.score)

    @classmethod
    def guided(cls, goal: int = 0) -> "Place":
        return cls("guided", LADDER_SIZE, goal=goal)

    @classmethod
    def race(cls, goal: int, seed: str | None = None, to_beat: int = 0) -> "Place":
        return cls("race", DAILY_AND_RACE_SIZE, seed, goal=goal, to_beat=to_beat)

    @property
    def day(self) -> date:
        """A daily's date. Raises ValueError if the seed holds none."""
        return date.fromisoformat((self.seed or "").removeprefix(_DAILY_SEED))

    @property
    def name(self) -> str:
        """Its slot is stored under this, so the spelling can never change."""
        match self.kind:
            case "own":
                return f"own={self.size}"
            case "challenge":
                size = "" if self.size == 4 else f"&size={self.size}"
                return f"seed={quote(self.seed or '', safe='')}{size}"
            case "daily":
                return f"daily={self.day}"
            case "practice":
                board = board_text(self.cells)
                return f"board={board}&score={self.score}" if self.score else f"board={board}"
            case "guided":
                return f"guided={self.goal}" if self.goal else "guided"
            case "race":
                seed = f"&seed={quote(self.seed, safe='')}" if self.seed else ""
                return f"race={self.goal}{seed}" + (f"&ms={self.to_beat}" if self.to_beat else "")

    def deal(self) -> Game:
        """The first position of a new game here."""
        if self.kind in ("practice", "guided"):
            return Game(self.cells or Game.new(self.size).cells, random_seed(), self.score)
        return Game.new(self.size, self.seed)


GUIDED = Place.guided()
