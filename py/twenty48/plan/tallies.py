"""How well one game kept each habit."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple, get_args

from twenty48.game.cells import Cells
from twenty48.game.history import History
from twenty48.game.rules import Direction, goal_tile
from twenty48.plan.habits import RULES, Habit, Liking, options_on, percent_risk
from twenty48.plan.home import CORNER, HOMES, SIZE, Home

# Each habit has a measure of its name: how often it was kept where it had a say. For the corner
# that is how often the largest tile was in one. The other two count needless swipes: away from
# the row, and along it while it could slide.
Measure = Literal["corner", "away", "slide", "row", "merge", "order", "ahead", "room"]
MEASURES: tuple[Measure, ...] = get_args(Measure)

GOAL = goal_tile(SIZE)
_MOVES_SAMPLED = 350
_FIRST_LARGE_TILE = 16  # until then, the largest tile is wherever the new tiles put it
_CORNERS = frozenset(home.corner for home in HOMES)
_SAMPLED: tuple[Habit, ...] = ("row", "merge", "order", "ahead")

_Likings = dict[Habit, Liking]


class Count(NamedTuple):
    """Of the moves that put a habit to the test, how many kept it."""

    kept: int = 0
    tested: int = 0

    @property
    def broken(self) -> int:
        return self.tested - self.kept

    @property
    def share(self) -> float:
        """From 0 to 1; it is 1 if there was no test."""
        return self.kept / self.tested if self.tested else 1.0


class Tally(NamedTuple):
    """One game, up to its first 2048."""

    home: Home
    moves: int
    won: bool
    counts: Mapping[Measure, Count]


class _Turn(NamedTuple):
    cells: Cells
    move: Direction


@lru_cache(16)  # each diagnosis meets the games of the last one again
def tally(history: History) -> Tally:
    """The moves up to the cursor of a 4×4 game."""
    if history.start.size != SIZE:
        raise ValueError(f"the plan is for 4×4 games, not size {history.start.size}")
    turns = _turns(history)
    home = _home_of(turns)
    results: dict[Measure, list[bool]] = {measure: [] for measure in MEASURES}
    stride = ceil(len(turns) / _MOVES_SAMPLED)
    for number, (cells, move) in enumerate(turns):
        board, standard_move = home.unturn_board(cells), home.unturn_move(move)
        for measure, kept in _results(board, standard_move, is_sampled=number % stride == 0):
            results[measure].append(kept)
    counts = {measure: Count(sum(kept), len(kept)) for measure, kept in results.items()}
    return Tally(home, len(turns), bool(turns) and max(history.game.cells) >= GOAL, counts)


def _turns(history: History) -> list[_Turn]:
    turns = []
    position = history.seek(0)
    while position.cursor < history.cursor and max(position.game.cells) < GOAL:
        turns.append(_Turn(position.game.cells, history.move_at(position.cursor)))
        position = position.seek(position.cursor + 1)
    return turns


def _home_of(turns: list[_Turn]) -> Home:
    """The corner that held the largest tile most, with the row that was moved away from least."""
    held: Counter[int] = Counter()
    for cells, _ in turns:
        largest = max(cells)
        held.update(corner for corner in _CORNERS if cells[corner] == largest)
    played = Counter(turn.move for turn in turns)
    return max(HOMES, key=lambda home: (held[home.corner], -played[home.away]))


def _results(board: Cells, move: Direction, is_sampled: bool) -> Iterator[tuple[Measure, bool]]:
    """Each measure that this move was a test of, and whether it passed.

    Rare events are looked for on every move, and common ones only in the sample.
    """
    largest = max(board)
    yield "corner", any(board[corner] == largest for corner in _CORNERS)
    is_early = largest < _FIRST_LARGE_TILE
    yield "away", is_early or move != "up" or not _is_needless(board, move)
    if board.count(0) <= 1:
        risks = {option.move: percent_risk(option.after) for option in options_on(board)}
        if min(risks.values()) < max(risks.values()):
            yield "room", risks[move] == min(risks.values())
    # Once the corner is lost, every move shows some other fault, which is not the cause.
    if is_early or board[CORNER] != largest:
        return
    if not all(board[CORNER:]):
        yield "slide", move != "right" or not _is_needless(board, move)
    if is_sampled:
        yield from _sampled_results(board, move)


def _is_needless(board: Cells, move: Direction) -> bool:
    """Whether a move that keeps the corner better was as good in every other way."""
    others = _likings(board)
    own = others.pop(move)
    return any(
        other["corner"] > own["corner"] and not _excuses(own, other) for other in others.values()
    )


def _sampled_results(board: Cells, move: Direction) -> Iterator[tuple[Measure, bool]]:
    others = _likings(board)
    own = others.pop(move)
    excuses = {other: _excuses(own, likings) for other, likings in others.items()}
    for habit in _SAMPLED:
        rivals = [others[other][habit] for other in others if excuses[other] <= {habit}]
        if any(rival != own[habit] for rival in rivals):
            yield habit, own[habit] >= max(rivals)


def _likings(board: Cells) -> dict[Direction, _Likings]:
    return {
        option.move: {habit: rule(option) for habit, rule in RULES.items()}
        for option in options_on(board)
    }


def _excuses(own: _Likings, other: _Likings) -> set[Habit]:
    """The habits that would prefer the move that was played to this other one.

    So a player who only ranks the habits differently is not faulted. Points excuse nothing.
    """
    return {habit for habit in own if habit != "merge" and own[habit] > other[habit]}
