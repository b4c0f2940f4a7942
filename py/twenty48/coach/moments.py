"""The few moves of a game that are worth showing to its player."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from twenty48.coach.faults import RISKS
from twenty48.coach.judgement import Judgement
from twenty48.plan.homing import GOAL

EPISODE = 10  # moves: setbacks this close together are shown as one
LONG_EPISODE = 50  # the same, for one fault with a large tile that is left unmended
MOST_SHOWN = 4
ENOUGH_SHOWN = 3  # a lesser move is shown only to bring them up to this many
UNLUCKY = 0.12  # the chance that a new tile must cost for the game to turn on it
CLEAR_LOSS = 0.04  # the chance that a move must have lost to make a puzzle
CLEAR_STAKE = 16  # the tile, or the points, that a slip must be about to be a clear one
LEAST_STAKE = 4  # the points, to be shown when no clearer move shows the habit
LAST_MOVES = 3  # of a lost game: by then a player can only guess

_TRIFLING = 0.12  # a share of the worst setback
_VISIBLE_FALL, _LARGE_FALL = 0.02, 0.06
_LARGE_TILE = 128
_SETUP = 3  # moves before the corner was lost, in which the fault may lie
_PLAIN_SLIPS = ("left-home", "disordered-row")  # they undo something that the player had built

_Novelty = Callable[[Sequence[Judgement], int, list[int]], bool]


class Moment(NamedTuple):
    move: int  # its index
    turn: bool = False  # whether it is where the game began to go wrong for good


def key_faults(moves: Sequence[Judgement]) -> list[int]:
    """The turn, the worst fault of each other episode and the costliest, in the order of play."""
    faults = _faults(moves)
    if not faults:
        return []
    turning_point = turn(moves)
    chosen = [index for index in faults if index == turning_point]
    trifle = _TRIFLING * max(_setback(moves[index]) for index in faults)
    for index in sorted(faults, key=lambda index: _setback(moves[index]), reverse=True):
        most = ENOUGH_SHOWN if moves[index].label == "inaccuracy" else MOST_SHOWN
        if len(chosen) < most and _setback(moves[index]) > trifle and _is_new(moves, index, chosen):
            chosen.append(index)
    # It is shown even if its episode has a move already.
    if (costliest := _by_cost(moves, faults)[0]) not in chosen:
        chosen = [*chosen[: MOST_SHOWN - 1], costliest]
    return sorted(chosen)


def moves_to_show(moves: Sequence[Judgement], habit: str) -> list[int]:
    """From the costliest: the grave faults, a learner's examples of the habit, and lesser ones."""
    faults = _by_cost(moves, _faults(moves))
    chosen = faults[:1]

    def take(candidates: list[int], most: int, is_new: _Novelty = _is_new) -> None:
        for index in candidates:
            if len(chosen) < most and index not in chosen and is_new(moves, index, chosen):
                chosen.append(index)

    grave = [index for index in faults if moves[index].label != "inaccuracy"]
    take(grave, ENOUGH_SHOWN, _is_no_repeat)
    if not _made_2048(moves):
        examples = _by_lesson(moves, [index for index in faults if moves[index].shows(habit)])
        teaching = [index for index in examples if _teaches(moves, index)]
        take([*teaching, *_slips(moves, habit, CLEAR_STAKE), *examples], MOST_SHOWN)
        if not any(moves[index].shows(habit) for index in chosen):
            take(_slips(moves, habit, LEAST_STAKE), len(chosen) + 1)
    take(grave, MOST_SHOWN, _is_no_repeat)
    trifle = _TRIFLING * max((moves[index].chance_lost for index in faults), default=0)
    take([index for index in faults if moves[index].chance_lost > trifle], ENOUGH_SHOWN)
    return _by_cost(moves, chosen)


def _made_2048(moves: Sequence[Judgement]) -> bool:
    """Whether these are the moves of someone who has no more need of the plan's habits."""
    goal = moves[-1].goal if moves else 0
    return goal > GOAL or (goal == GOAL and moves[-1].chance_after == 1)


def is_fair_puzzle(moves: Sequence[Judgement], index: int) -> bool:
    """A slip is none: puzzles are marked by the coach, which would pass the move that was made."""
    move = moves[index]
    return move.is_fault and move.chance_lost >= CLEAR_LOSS and _teaches(moves, index)


def _faults(moves: Sequence[Judgement]) -> list[int]:
    return [index for index, move in enumerate(moves) if move.is_fault]


def _by_cost(moves: Sequence[Judgement], indices: list[int]) -> list[int]:
    """From the costliest. A slip may lose a little more than a fault does, but costs nothing."""
    return sorted(indices, key=lambda it: (not moves[it].is_fault, -moves[it].chance_lost))


def _slips(moves: Sequence[Judgement], habit: str, least_stake: int) -> list[int]:
    """Those that show the habit, from the one whose point a beginner would see most easily."""

    def is_example(slip: Judgement) -> bool:
        lacks_a_row = habit in ("row", "order", "ahead") and not slip.teaching.cornered
        least = CLEAR_STAKE if slip.habit == "corner" else least_stake
        is_trifle = habit not in ("ahead", "room") and _stake(slip) < least
        return slip.shows(habit) and not (slip.excused or lacks_a_row or is_trifle)

    def plainness(index: int) -> tuple[bool, int]:
        return moves[index].slip in _PLAIN_SLIPS, _stake(moves[index])

    slips = [index for index, move in enumerate(moves) if move.slip and is_example(move)]
    return sorted((index for index in slips if _teaches(moves, index)), key=plainness, reverse=True)


def _stake(slip: Judgement) -> int:
    """The largest tile for the corner, and otherwise how far apart the two moves' figures are."""
    return abs(slip.better_figure - slip.figure)


def _by_lesson(moves: Sequence[Judgement], faults: list[int]) -> list[int]:
    """From the fault that would serve best as an example."""

    def lesson(index: int) -> tuple[bool, bool, float]:
        move = moves[index]
        return _teaches(moves, index), move.planned == move.best, move.chance_lost

    return sorted(faults, key=lesson, reverse=True)


def _teaches(moves: Sequence[Judgement], index: int) -> bool:
    """Whether a person could find the better move, and should make a habit of it."""
    move = moves[index]
    is_guess = moves[-1].chance_after == 0 and index >= len(moves) - LAST_MOVES
    is_coin_toss = move.fault in RISKS and move.better_figure > move.figure / 3
    is_exception = move.teaching.unseats or move.planned == move.move
    return not (is_guess or is_coin_toss or is_exception)


def _is_new(moves: Sequence[Judgement], index: int, chosen: list[int]) -> bool:
    """Whether it is of another episode than each of these."""
    is_apart = all(abs(index - other) > EPISODE for other in chosen)
    return is_apart and _is_no_repeat(moves, index, chosen)


def _is_no_repeat(moves: Sequence[Judgement], index: int, chosen: list[int]) -> bool:
    """Of one of these that is next to it, or a little further with the same fault and tile."""
    move = moves[index]
    length = LONG_EPISODE if move.figure >= _LARGE_TILE else EPISODE
    near = (moves[other] for other in chosen if abs(index - other) <= length)
    if any(abs(index - other) <= _SETUP for other in chosen):  # the board is much the same
        return False
    return not move.fault or all((it.fault, it.figure) != (move.fault, move.figure) for it in near)


def _setback(move: Judgement) -> float:
    """The chance that it cost. Bad luck counts for less, as there is less to learn from it."""
    if move.is_fault:
        return move.chance_lost
    return -move.chance_luck / 2 if move.chance_luck <= -UNLUCKY else 0


def turn(moves: Sequence[Judgement]) -> int | None:
    """Of the lasting falls, the first large one or, if sooner, the one that lost the corner.

    None if that fall was bad luck, for then no fault began it.
    """
    falls = _lasting_falls(moves)
    if not falls:
        return None
    large = min(max(falls.values()) / 3, _LARGE_FALL)
    first = min(index for index, fall in falls.items() if fall >= large)
    episode = [index for index in falls if first <= index <= first + EPISODE]
    worst = max(episode, key=falls.__getitem__)
    corner_faults = [index for index in _faults_before_corner_went(moves) if index in falls]
    earliest = min(worst, max(corner_faults, key=falls.__getitem__, default=worst))
    return earliest if moves[earliest].is_fault else None


def _lasting_falls(moves: Sequence[Judgement]) -> dict[int, float]:
    """The setbacks at which a game's chart of chances can be seen to turn down for good."""
    if not any(any(move.shown) for move in moves):  # there is no chart
        return {}
    peak, highest_later = max(move.chance for move in moves), moves[-1].chance_after
    if highest_later > peak / 4:  # the game has not gone wrong
        return {}
    falls = {}
    for index, move in reversed(list(enumerate(moves))):
        is_visible = move.chance - move.chance_after >= _VISIBLE_FALL
        is_from_high_up = move.chance >= peak / 2
        if _setback(move) and is_visible and is_from_high_up and move.chance > highest_later:
            falls[index] = _setback(move)
        highest_later = max(highest_later, move.chance)
    return falls


def _faults_before_corner_went(moves: Sequence[Judgement]) -> list[int]:
    """Those with a reason, in the last moves before the largest tile left its corner for good."""
    cornered = [index for index, move in enumerate(moves) if move.teaching.cornered]
    if not cornered or moves[-1].teaching.cornered:
        return []
    last = cornered[-1]
    return [index for index in range(max(last - _SETUP, 0), last + 1) if moves[index].fault]
