"""What a player has learned, and the mistakes that are still to be put right."""

from collections.abc import Iterable
from typing import NamedTuple

from twenty48.game.cells import Cells, rows_from_cells
from twenty48.game.rules import Game
from twenty48.game.task import Task

MOST_PUZZLES = 100  # about 7 kB
AFTER_A_MISS = 2


class Puzzle(NamedTuple):
    cells: Cells  # as they stood in the game
    goal: int
    habit: str
    seen: int  # when it was made or last tried, in milliseconds since 1970
    tries: int = 0
    owed: int = 1  # the times that it has still to be solved

    @property
    def task(self) -> Task:
        """Another way round at each try, so that no direction can be learned by heart."""
        rows = rows_from_cells(self.cells)
        for turn in range(3 * self.tries % 8):
            rows = list(map(list, zip(*rows, strict=True))) if turn % 2 else rows[::-1]
        return Task(Game.from_rows(rows, seed="puzzle"), self.goal)

    def tried(self, solved: bool, now: int) -> "Puzzle":
        owed = max(self.owed - 1, 0) if solved else AFTER_A_MISS
        return self._replace(seen=now, tries=self.tries + 1, owed=owed)


class Learning(NamedTuple):
    lessons: frozenset[int] = frozenset()  # the numbers of those passed
    puzzles: tuple[Puzzle, ...] = ()

    def merged(self, other: "Learning") -> "Learning":
        return Learning(self.lessons | other.lessons, self.puzzles).with_puzzles(other.puzzles)

    def with_puzzles(self, more: Iterable[Puzzle]) -> "Learning":
        """Of two copies, the one tried more stays. Past the limit, solved and old ones go first."""
        every = sorted([*self.puzzles, *more], key=lambda p: (p.tries, -p.seen, p))
        puzzles = {puzzle.cells: puzzle for puzzle in every}.values()
        kept = sorted(puzzles, key=lambda p: (p.owed > 0, p.seen, p))[-MOST_PUZZLES:]
        return self._replace(puzzles=tuple(kept))

    def waiting(self, habit: str = "") -> list[Puzzle]:
        """The unsolved, from this habit's on: the newest untried first, and then each in turn."""
        return sorted(
            (puzzle for puzzle in self.puzzles if puzzle.owed),
            key=lambda p: (p.habit != habit, p.tries > 0, p.seen if p.tries else -p.seen),
        )
