"""The few moves of a game that are worth showing to its player."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from twenty48.coach.judgement import Judgement

EPISODE = 10  # moves: faults this close are one story, and a shorter recovery is none
FEWEST_FAULTS, MOST_FAULTS = 3, 4
UNLUCKY = 0.12  # the chance that a new tile must cost to be shown

_TRIFLING = 0.12  # a share of the worst setback
_LARGE_FALL = 0.06
_LARGE_TILE = 128
_SETUP = 3  # moves before the corner was lost, in which the fault may lie


class Moment(NamedTuple):
    move: int  # its index
    kind: Literal["fault", "luck", "find"]
    turn: bool = False  # whether it is where the game began to go wrong for good

    @property
    def cursor(self) -> int:
        """Of the board to show: the one before the move, or the one with the unlucky tile."""
        return self.move + (self.kind == "luck")


def moments_of(moves: Sequence[Judgement]) -> list[Moment]:
    """In order: the turn, the worst faults of other episodes, bad luck and the best find."""
    chosen = []
    if (turn := _turn(moves)) is not None:
        chosen.append(Moment(turn, "fault" if moves[turn].is_fault else "luck", turn=True))

    def have(kind: str) -> int:
        return sum(moment.kind == kind for moment in chosen)

    least = max(map(_setback, moves), default=0) * _TRIFLING
    for index in sorted(range(len(moves)), key=lambda at: _setback(moves[at]), reverse=True):
        move = moves[index]
        if _setback(move) <= least:
            break
        if not any(_is_same_story(moves, index, moment.move) for moment in chosen):
            room = FEWEST_FAULTS if move.label == "inaccuracy" else MOST_FAULTS
            if move.is_fault and have("fault") < room:
                chosen.append(Moment(index, "fault"))
            elif not (move.is_fault or have("luck")):
                chosen.append(Moment(index, "luck"))
    taken = {index for moment in chosen for index in (moment.move, moment.cursor)}
    if finds := [index for index, move in enumerate(moves) if move.merit and index not in taken]:
        chosen.append(Moment(max(finds, key=lambda at: _insight(moves[at])), "find"))
    return sorted(chosen)


def _is_same_story(moves: Sequence[Judgement], first: int, second: int) -> bool:
    """A fault that stands unmended, such as two tiles kept apart, makes a long episode."""
    one, other = moves[first], moves[second]
    is_repeat = bool(one.fault) and (one.fault, one.figure) == (other.fault, other.figure)
    return abs(first - second) <= EPISODE * (5 if is_repeat and one.figure >= _LARGE_TILE else 1)


def _setback(move: Judgement) -> float:
    """The chance that it cost, counted for less where there is less to learn."""
    if move.is_fault:
        return move.chance_lost if move.fault else move.chance_lost / 3
    return -move.chance_luck / 2 if move.chance_luck <= -UNLUCKY else 0


def _insight(move: Judgement) -> float:
    """Anyone sees that a move ends the game, or makes the goal."""
    return move.margin / (5 if move.merit in ("stuck", "missed-goal", "left-corner") else 1)


def _turn(moves: Sequence[Judgement]) -> int | None:
    """Where the corner went for good or, if sooner, the first large fall never made up."""
    if not moves or moves[-1].chance_after > max(move.chance for move in moves) / 4:
        return None  # it has not gone wrong
    chances, falls, regained = [move.chance for move in moves], {}, 0.0
    for index in reversed(range(len(moves))):
        if regained < chances[index] and (setback := _setback(moves[index])):
            falls[index] = setback
        regained = max(regained, min(chances[index : index + EPISODE]))
    large = min(max(falls.values(), default=0) / 3, _LARGE_FALL)
    turns = [index for index, fall in falls.items() if fall >= large]
    if turns:  # the worst of that episode stands for it
        episode_end = min(turns) + EPISODE
        turns = [max((at for at in turns if at <= episode_end), key=falls.__getitem__)]
    last = max((index for index, move in enumerate(moves) if move.cornered), default=-1)
    setup = [at for at in range(max(last - _SETUP, 0), last + 1) if moves[at].fault]
    if setup and last < len(moves) - 1:
        turns.append(max(setup, key=lambda at: moves[at].chance_lost))
    return min(turns, default=None)
