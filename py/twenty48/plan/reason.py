"""Why one move is better than another: the one record, whether the plan or the coach found it.

`words/reasons.py` lists the kinds, and puts each into words.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from twenty48.game.cells import Cells
from twenty48.game.rules import DIRECTIONS, Direction, slide
from twenty48.plan.home import Home


class Option(NamedTuple):
    """A move, and the board that it would leave before the new tile. Tiles are named by the cells
    that they stood in before it."""

    move: Direction
    after: Cells
    gained: int
    targets: Mapping[int, int]

    @classmethod
    def of(cls, cells: Cells, move: Direction) -> "Option":
        return cls(move, *slide(cells, move))

    def sources(self, cells: Collection[int]) -> list[int]:
        """The tiles that it takes to these cells."""
        return [source for source, target in self.targets.items() if target in cells]

    @property
    def moved(self) -> list[int]:
        return [source for source, target in self.targets.items() if source != target]

    @property
    def merged(self) -> list[int]:
        arrivals = list(self.targets.values())
        return [source for source, target in self.targets.items() if arrivals.count(target) > 1]


def options_on(cells: Cells) -> list[Option]:
    """The legal moves."""
    return [option for move in DIRECTIONS if (option := Option.of(cells, move)).after != cells]


class Reason(NamedTuple):
    kind: str
    habit: str
    better: Direction
    worse: Direction
    cells: tuple[int, ...] = ()  # of the tiles that it names, on the board before the move
    figure: int = 0  # the tile that it is about, or the worse move's count or percentage
    better_figure: int = 0

    @classmethod
    def from_json(cls, fields: list[Any] | None) -> "Reason | None":
        reason = cls(*fields) if fields else None
        return reason and reason._replace(cells=tuple(reason.cells))

    @property
    def stake(self) -> int:
        """How far apart its two figures are."""
        return abs(self.better_figure - self.figure)

    def turned_to(self, home: Home) -> "Reason":
        """From the standard home."""
        return self._replace(
            better=home.turn_move(self.better),
            worse=home.turn_move(self.worse),
            cells=tuple(sorted(map(home.turn_cell, self.cells))),
        )


class Facts(NamedTuple):
    """What a finder has found of a choice. The fields are those of a `Reason`."""

    kind: str
    cells: Iterable[int] = ()
    figure: int = 0
    better_figure: int = 0


class Choice(NamedTuple):
    """Two moves on one board."""

    before: Cells
    better: Option
    worse: Option

    @classmethod
    def of(cls, cells: Cells, better: Direction, worse: Direction) -> "Choice":
        return cls(cells, Option.of(cells, better), Option.of(cells, worse))

    def reason(self, habit: str, facts: Facts) -> Reason:
        kind, cells, figure, better_figure = facts
        ringed = tuple(sorted(set(cells)))
        return Reason(kind, habit, self.better.move, self.worse.move, ringed, figure, better_figure)
