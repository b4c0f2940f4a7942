"""Where a game is played. Each place keeps one game in progress."""

from datetime import date
from typing import Literal, NamedTuple
from urllib.parse import quote

from twenty48.game.rules import Cells, Game, rows_from_cells

Kind = Literal["own", "challenge", "daily", "practice"]
KINDS: tuple[Kind, ...] = ("own", "challenge", "daily", "practice")

_DAILY_SEED = "daily "


class Place(NamedTuple):
    kind: Kind
    size: int
    seed: str | None = None  # a challenge's or a daily's; other games get a random one
    cells: Cells = ()  # a practice game's first position

    @classmethod
    def daily(cls, day: date) -> "Place":
        return cls("daily", 4, f"{_DAILY_SEED}{day}")

    @classmethod
    def of_seed(cls, kind: Kind, size: int, seed: str) -> "Place":
        """The place of a game that was dealt from this seed."""
        return cls(kind, size, seed if kind in ("challenge", "daily") else None)

    @classmethod
    def practice(cls, game: Game) -> "Place":
        return cls("practice", game.size, cells=game.cells)

    @property
    def day(self) -> date:
        """A daily's date. Raises ValueError for any other place."""
        return date.fromisoformat((self.seed or "").removeprefix(_DAILY_SEED))

    @property
    def fragment(self) -> str:
        """The link to this place, after the `#`. The player's own game has none."""
        match self.kind:
            case "own":
                return ""
            case "challenge":
                size = "" if self.size == 4 else f"&size={self.size}"
                return f"seed={quote(self.seed or '', safe='')}{size}"
            case "daily":
                return f"daily={self.day}"
            case "practice":
                rows = rows_from_cells(self.cells)
                return "board=" + "/".join(",".join(map(str, row)) for row in rows)

    def deal(self) -> Game:
        """The first position of a new game here."""
        if self.cells:
            return Game.from_rows(rows_from_cells(self.cells))
        return Game.new(self.size, self.seed)
