"""The few moves of a game that are worth showing to its player."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from twenty48.coach.judgement import Judgement
from twenty48.coach.reasons import RISKS

EPISODE = 10  # moves: setbacks this close together are shown as one
LONG_EPISODE = 50  # the same, for one fault with a large tile that is left unmended
MOST_FAULTS = 4
MOST_WITH_SMALL_FAULTS = 3  # a small mistake is shown only to bring the faults up to this many
UNLUCKY = 0.12  # the chance that a new tile must cost to be shown
CLEAR_LOSS = 0.04  # the chance that a move must have lost to make a puzzle
LAST_MOVES = 3  # of a lost game: by then a player can only guess

_TRIFLING = 0.12  # a share of the worst setback
_VISIBLE_FALL, _LARGE_FALL = 0.02, 0.06
_LARGE_TILE = 128
_SETUP = 3  # moves before the corner was lost, in which the fault may lie
_OBVIOUS_MERITS = ("stuck", "missed-goal", "left-corner")


class Moment(NamedTuple):
    move: int  # its index
    kind: Literal["fault", "luck", "find"]
    turn: bool = False  # whether it is where the game began to go wrong for good

    @property
    def cursor(self) -> int:
        """Of the board to show: the one before the move, or the one with the unlucky tile."""
        return self.move + 1 if self.kind == "luck" else self.move


def moments_of(moves: Sequence[Judgement]) -> list[Moment]:
    """The turn, the worst setbacks and the best find, in the order of play."""
    chosen = _with_costliest_fault(moves, _worst_setbacks(moves))
    taken = {index for moment in chosen for index in (moment.move, moment.cursor)}
    if finds := [index for index, move in enumerate(moves) if move.merit and index not in taken]:
        chosen.append(Moment(max(finds, key=lambda index: _insight(moves[index])), "find"))
    return sorted(chosen)


def shown_for(moves: Sequence[Judgement], habit: str, moments: list[Moment]) -> list[Moment]:
    """The costliest fault and the habit's clearest. Other moments bring too few up to three."""
    faults = [index for index, move in enumerate(moves) if move.is_fault]
    if not faults:
        return []
    chosen = [max(faults, key=lambda index: moves[index].chance_lost)]
    examples = [index for index in faults if habit and moves[index].habit == habit]
    others = [moment.move for moment in moments if moment.kind == "fault"]
    for candidates, most in ((examples, MOST_FAULTS), (others, MOST_WITH_SMALL_FAULTS)):
        for index in sorted(candidates, key=lambda index: _lesson(moves, index), reverse=True):
            is_new = not any(_is_same_episode(moves, index, other) for other in chosen)
            if is_new and len(chosen) < most:
                chosen.append(index)
    turns = [moment.move for moment in moments if moment.turn]
    return [Moment(index, "fault", turn=index in turns) for index in sorted(chosen)]


def is_fair_puzzle(moves: Sequence[Judgement], index: int) -> bool:
    move = moves[index]
    return bool(move.fault) and move.chance_lost >= CLEAR_LOSS and _teaches(moves, index)


def _lesson(moves: Sequence[Judgement], index: int) -> tuple[bool, bool, float]:
    """How well a fault would serve as an example: the greater, the better."""
    move = moves[index]
    return _teaches(moves, index), move.planned == move.best, move.chance_lost


def _teaches(moves: Sequence[Judgement], index: int) -> bool:
    """Whether a person could find the better move, and should make a habit of it."""
    move = moves[index]
    is_guess = moves[-1].chance_after == 0 and index >= len(moves) - LAST_MOVES
    is_coin_toss = move.fault in RISKS and move.better_figure > move.figure / 3
    is_exception = move.unseats or move.planned == move.move
    return not (is_guess or is_coin_toss or is_exception)


def _worst_setbacks(moves: Sequence[Judgement]) -> list[Moment]:
    """The turn, and then the worst setback of each other episode, from the worst down."""
    chosen = []
    if (turn := _turn(moves)) is not None:
        chosen.append(Moment(turn, "fault" if moves[turn].is_fault else "luck", turn=True))
    setbacks = [_setback(move) for move in moves]
    trifle = _TRIFLING * max(setbacks, default=0)
    notable = [index for index, setback in enumerate(setbacks) if setback > trifle]
    for index in sorted(notable, key=setbacks.__getitem__, reverse=True):
        if any(_is_same_episode(moves, index, moment.move) for moment in chosen):
            continue
        move, kinds = moves[index], [moment.kind for moment in chosen]
        most_faults = MOST_WITH_SMALL_FAULTS if move.label == "inaccuracy" else MOST_FAULTS
        if move.is_fault and kinds.count("fault") < most_faults:
            chosen.append(Moment(index, "fault"))
        elif not move.is_fault and "luck" not in kinds:
            chosen.append(Moment(index, "luck"))
    return chosen


def _with_costliest_fault(moves: Sequence[Judgement], chosen: list[Moment]) -> list[Moment]:
    """It is shown even if its episode has a moment already, or it has no simple reason."""
    faults = [index for index, move in enumerate(moves) if move.is_fault]
    costliest = max(faults, key=lambda index: moves[index].chance_lost, default=None)
    shown = [moment for moment in chosen if moment.kind == "fault"]
    if costliest is None or any(moment.move == costliest for moment in shown):
        return chosen
    crowded_out = shown[MOST_FAULTS - 1 :]
    # A board shows one moment, so bad luck on the move before must give way.
    kept = [each for each in chosen if each not in crowded_out and each.cursor != costliest]
    return [*kept, Moment(costliest, "fault")]


def _is_same_episode(moves: Sequence[Judgement], first: int, second: int) -> bool:
    one, other = moves[first], moves[second]
    is_repeat = bool(one.fault) and one.fault == other.fault and one.figure == other.figure
    length = LONG_EPISODE if is_repeat and one.figure >= _LARGE_TILE else EPISODE
    return abs(first - second) <= length


def _setback(move: Judgement) -> float:
    """The chance that it cost, counted for less where there is less to learn."""
    if move.is_fault:
        return move.chance_lost if move.fault else move.chance_lost / 3
    return -move.chance_luck / 2 if move.chance_luck <= -UNLUCKY else 0


def _insight(move: Judgement) -> float:
    """Its lead over the other moves, counted for less where anyone would have seen it."""
    return move.margin / 5 if move.merit in _OBVIOUS_MERITS else move.margin


def _turn(moves: Sequence[Judgement]) -> int | None:
    """Of the lasting falls, the first large one or, if sooner, the one that lost the corner."""
    falls = _lasting_falls(moves)
    if not falls:
        return None
    large = min(max(falls.values()) / 3, _LARGE_FALL)
    first = min(index for index, fall in falls.items() if fall >= large)
    episode = [index for index in falls if first <= index <= first + EPISODE]
    turn = max(episode, key=falls.__getitem__)
    corner_faults = [index for index in _faults_before_corner_went(moves) if index in falls]
    return min(turn, max(corner_faults, key=falls.__getitem__, default=turn))


def _lasting_falls(moves: Sequence[Judgement]) -> dict[int, float]:
    """The setbacks at which a game's chart of chances can be seen to turn down for good."""
    if not moves or not moves[-1].has_chances:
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
    cornered = [index for index, move in enumerate(moves) if move.cornered]
    if not cornered or moves[-1].cornered:
        return []
    last = cornered[-1]
    return [index for index in range(max(last - _SETUP, 0), last + 1) if moves[index].fault]
