"""How well one game kept each habit."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice
from math import ceil
from typing import NamedTuple

from twenty48.game.cells import Cells
from twenty48.game.history import History, Turn
from twenty48.game.rules import Direction
from twenty48.plan.choosing import narrowed
from twenty48.plan.habits import HABITS, PLAN, Liking
from twenty48.plan.home import CORNER, SIZE, STANDARD, Home
from twenty48.plan.homing import CORNERS, GOAL, LARGE_TILE, kept_home
from twenty48.plan.reason import options_on
from twenty48.plan.shapes import percent_risk

# Each habit has a measure of its name: how often it was kept where it had a say. For the corner
# that is how often the largest tile was in one. "away" and "slide" count needless swipes: away
# from the row, and along it while it could slide. "neglect" counts moves that pass over the row for
# the second time running: strong people put it off for a move, and seldom for longer.
MEASURES = [bar.measure for habit in PLAN.values() for bar in habit.bars]

_MOVES_SAMPLED = 350
_WORTH_GUARDING = 64  # strong people slide a row of smaller tiles, and put it back
_SAMPLED = [habit for habit in HABITS if habit not in ("corner", "room")]

_Likings = dict[str, Liking]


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
    tile: int  # the largest that it had by then
    counts: Mapping[str, Count]


@lru_cache(16)  # each diagnosis meets the games of the last one again
def tally(history: History, usual: Home = STANDARD) -> Tally:
    """The moves up to the cursor of a 4×4 game, by a player with this usual home."""
    if history.start.size != SIZE:
        raise ValueError(f"the plan is for 4×4 games, not size {history.start.size}")
    turns = list(islice(history.seek(0).turns_before(GOAL), history.cursor))
    home = kept_home(turns, usual)
    results: dict[str, list[bool]] = {measure: [] for measure in MEASURES}
    stride = ceil(len(turns) / _MOVES_SAMPLED)
    for number, (cells, move, _) in enumerate(turns):
        board, standard_move = home.unturn_board(cells), home.unturn_move(move)
        is_sampled = number % stride == 0
        for measure, kept in _results(board, standard_move, is_sampled):
            results[measure].append(kept)
        if is_sampled and board[CORNER] == max(board) >= LARGE_TILE:
            last_two = turns[number - 1 : number + 1]
            results["neglect"].append(not all(_passes_over_row(turn, home) for turn in last_two))
    counts = {measure: Count(sum(kept), len(kept)) for measure, kept in results.items()}
    return Tally(home, len(turns), max(turns[-1].after) if turns else 0, counts)


def _results(board: Cells, move: Direction, is_sampled: bool) -> Iterator[tuple[str, bool]]:
    """Each measure that this move was a test of, and whether it passed.

    Rare events are looked for on every move, and common ones only in the sample.
    """
    largest = max(board)
    yield "corner", any(board[corner] == largest for corner in CORNERS)
    is_early = largest < LARGE_TILE
    is_away = move == "up" and not (is_early or _keeps_to_its_column(board))
    yield "away", not (is_away and _is_needless(board, move))
    if board.count(0) <= 1:
        risks = {option.move: percent_risk(option.after) for option in options_on(board)}
        if min(risks.values()) < max(risks.values()):
            yield "room", risks[move] == min(risks.values())
    # Once the corner is lost, every move shows some other fault, which is not the cause.
    if is_early or board[CORNER] != largest:
        return
    if largest >= _WORTH_GUARDING and not all(board[CORNER:]):
        yield "slide", move != "right" or not _is_needless(board, move)
    if is_sampled:
        yield from _sampled_results(board, move)


def _keeps_to_its_column(board: Cells) -> bool:
    """Whether the corner's column is full, and outweighs the row: for now, it is the row."""
    column = board[CORNER::-SIZE]
    return all(column) and sum(column) > sum(board[CORNER:]) and board[CORNER] == max(board)


def _passes_over_row(turn: Turn, home: Home) -> bool:
    """Whether a move that was as safe would have left more in the row."""
    options = options_on(home.unturn_board(turn.before))
    safe = narrowed(options, ("room", "corner"))
    move = home.unturn_move(turn.move)
    return any(each.move == move for each in safe if each not in PLAN["row"].liked(safe))


def _is_needless(board: Cells, move: Direction) -> bool:
    """Whether a move that keeps the corner better was as good in every other way."""
    others = _likings(board)
    own = others.pop(move)
    return any(
        other["corner"] > own["corner"] and not _excuses(own, other) for other in others.values()
    )


def _sampled_results(board: Cells, move: Direction) -> Iterator[tuple[str, bool]]:
    others = _likings(board)
    own = others.pop(move)
    excuses = {other: _excuses(own, likings) for other, likings in others.items()}
    for habit in _SAMPLED:
        rivals = [others[other][habit] for other in others if excuses[other] <= {habit}]
        if any(rival != own[habit] for rival in rivals):
            yield habit, own[habit] >= max(rivals)


def _likings(board: Cells) -> dict[Direction, _Likings]:
    return {
        option.move: {name: habit.likes(option) for name, habit in PLAN.items()}
        for option in options_on(board)
    }


def _excuses(own: _Likings, other: _Likings) -> set[str]:
    """The habits that would prefer the move that was played to this other one.

    So a player who only ranks the habits differently is not faulted. Points excuse nothing.
    """
    return {habit for habit in own if habit != "merge" and own[habit] > other[habit]}
