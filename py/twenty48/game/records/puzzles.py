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
        # Flipping and transposing in turn passes through all eight ways round. Three steps at a
        # time visits them all too, and changes the board more from one try to the next.
        for step in range(3 * self.tries % 8):
            rows = _transposed(rows) if step % 2 else rows[::-1]
        return Task(Game.from_rows(rows, seed="puzzle"), self.goal)

    def tried(self, solved: bool, now: int) -> "Puzzle":
        owed = max(self.owed - 1, 0) if solved else AFTER_A_MISS
        return self._replace(seen=now, tries=self.tries + 1, owed=owed)


def _transposed(rows: list[list[int]]) -> list[list[int]]:
    return [list(column) for column in zip(*rows, strict=True)]


class Learning(NamedTuple):
    lessons: frozenset[int] = frozenset()  # the numbers of those passed
    puzzles: tuple[Puzzle, ...] = ()

    def merged(self, other: "Learning") -> "Learning":
        return Learning(self.lessons | other.lessons, self.puzzles).with_puzzles(other.puzzles)

    def with_puzzles(self, more: Iterable[Puzzle]) -> "Learning":
        """Of two copies, the one tried more stays. Past the limit, solved and old ones go first."""
        # The puzzle itself breaks ties, so that two devices merge alike.
        copies = sorted(
            [*self.puzzles, *more], key=lambda puzzle: (puzzle.tries, -puzzle.seen, puzzle)
        )
        most_tried = {puzzle.cells: puzzle for puzzle in copies}.values()
        by_worth = sorted(most_tried, key=lambda puzzle: (puzzle.owed > 0, puzzle.seen, puzzle))
        return self._replace(puzzles=tuple(by_worth[-MOST_PUZZLES:]))

    def waiting(self) -> list[Puzzle]:
        """The unsolved: the newest untried, then the longest since a try."""
        unsolved = [puzzle for puzzle in self.puzzles if puzzle.owed]
        untried = [puzzle for puzzle in unsolved if not puzzle.tries]
        tried = [puzzle for puzzle in unsolved if puzzle.tries]
        untried.sort(key=lambda puzzle: puzzle.seen, reverse=True)
        tried.sort(key=lambda puzzle: puzzle.seen)
        return untried + tried
