"""Grading: from the chance that each move gave up to its label, and to the game's accuracy.

Chances run from 0 to 1. Nothing here needs the network.
"""

from collections.abc import Iterable
from functools import cached_property
from math import fsum, hypot
from typing import Literal, NamedTuple, get_args

from twenty48.game.rules import Direction
from twenty48.words.reasons import KINDS, merit, reason

Label = Literal["best", "good", "inaccuracy", "mistake", "blunder", "forced"]
LABELS: tuple[Label, ...] = get_args(Label)
FAULTS: tuple[Label, ...] = ("inaccuracy", "mistake", "blunder")

# The most chance that a move may give up and keep each label. A good move's is `error_at`.
LIMITS: dict[Label, float] = {"inaccuracy": 0.06, "mistake": 0.15}
NOTABLE = 0.05  # a best find's lead over every other move
UNLUCKY = 0.12  # what a new tile must cost to be shown
RANDOM_ACCURACY = 0.1  # of a player whose faults cost as much as random moves would
LEAST_RANDOM_LOSS = 1.0  # or one slip would sink a game in which little was yet at stake
FEWEST_MOMENTS, MOST_MOMENTS = 3, 4
EPISODE = 10  # moves: faults this close are one story


class Judgement(NamedTuple):
    """One move, compared with the others on the same board. Every field is plain JSON."""

    move: Direction
    label: Label
    best: Direction  # the move itself, if none was better
    # In points that the coach would score, taking over the board.
    outlook: int = 0  # after the best move
    cost: int = 0  # how much less the move was worth
    random_cost: int = 0  # the same, on average, for a move picked at random
    luck: int = 0  # how much more the new tile left than the average new tile would have
    fault: str = ""  # the kind of thing that was wrong with a faulty move, or "" if nothing simple
    figure: int = 0  # these two are as in `reasons.Fault`
    better_figure: int = 0
    merit: str = ""  # if the move was much the best, the kind of fault that the next best had
    # In chances of the goal.
    goal: int = 0
    chance: float = 0.0  # with the best move
    chance_lost: float = 0.0
    chance_luck: float = 0.0
    random_loss: float = 0.0  # in faults
    margin: float = 0.0  # its lead over every other move

    @property
    def is_fault(self) -> bool:
        return self.label in FAULTS

    @property
    def reason(self) -> str:
        """The fault as a sentence."""
        return reason(self.fault, self.figure, self.better_figure, self.best)

    @property
    def praise(self) -> str:
        """What was right about the best move, as a sentence."""
        return merit(self.fault or self.merit, self.figure, self.better_figure)


class Moment(NamedTuple):
    """A move worth showing. At a game's `turn`, it began to go wrong for good."""

    move: int  # its index
    kind: Literal["fault", "luck", "find"]
    turn: bool = False


def error_at(chance: float) -> float:
    """Moves this close to the best are equal: the coach cannot tell them apart."""
    return 0.004 + 0.064 * chance * (1 - chance)


def label_for(lost: float, chance: float) -> Label:
    """The label of a move that was not forced."""
    if lost <= error_at(chance):
        return "good" if lost else "best"
    return next((label for label, limit in LIMITS.items() if lost <= limit), "blunder")


class Review:
    """A game's judgements, summed up."""

    def __init__(self, judgements: Iterable[Judgement]) -> None:
        self.moves = tuple(judgements)
        self._faults = {index: m for index, m in enumerate(self.moves) if m.is_fault}

    @property
    def goal(self) -> int:
        return self.moves[-1].goal if self.moves else 0

    @property
    def accuracy(self) -> float:
        """100 with no fault, and about 10 for random play.

        Losses are added before they are scaled, so easy moves cannot hide one disaster.
        """
        lost = fsum(move.chance_lost for move in self._faults.values())
        at_random = fsum(move.random_loss for move in self.moves)
        return float(100 * RANDOM_ACCURACY ** (lost / max(at_random, LEAST_RANDOM_LOSS)))

    @property
    def counts(self) -> dict[Label, int]:
        labels = [move.label for move in self.moves]
        return {label: labels.count(label) for label in LABELS}

    @property
    def habits(self) -> dict[str, list[int]]:
        """The indices of the faults of each habit, from the habit that cost most."""
        found: dict[str, list[int]] = {}
        for index, move in self._faults.items():
            if move.fault:
                found.setdefault(KINDS[move.fault].habit, []).append(index)
        return dict(sorted(found.items(), key=lambda item: -fsum(map(self._lost, item[1]))))

    @property
    def takeaway(self) -> str:
        """The habit that cost most, or ""."""
        return next(iter(self.habits), "")

    @property
    def key_moments(self) -> list[int]:
        """Indices of the faults among the `moments`."""
        return [moment.move for moment in self.moments if moment.kind == "fault"]

    @cached_property
    def moments(self) -> list[Moment]:
        """In order: the turn, the worst faults of other episodes, bad luck and the best find."""
        chosen = [turn] if (turn := self._turn()) else []

        def is_new(index: int) -> bool:
            return all(abs(index - moment.move) > EPISODE for moment in chosen)

        for index in sorted(self._faults, key=self._weight, reverse=True):
            room = FEWEST_MOMENTS if self.moves[index].label == "inaccuracy" else MOST_MOMENTS
            if sum(moment.kind == "fault" for moment in chosen) < room and is_new(index):
                chosen.append(Moment(index, "fault"))
        unlucky = [index for index in self._unlucky() if is_new(index)]
        if unlucky and all(moment.kind != "luck" for moment in chosen):
            chosen.append(Moment(min(unlucky, key=lambda at: self.moves[at].chance_luck), "luck"))
        taken = {moment.move for moment in chosen}
        finds = [at for at, move in enumerate(self.moves) if _is_find(move) and at not in taken]
        if finds:
            chosen.append(Moment(max(finds, key=lambda at: self.moves[at].margin), "find"))
        return sorted(chosen)

    @property
    def fortune(self) -> float:
        """How kind the new tiles were, in standard deviations."""
        luck = [move.chance_luck for move in self.moves]
        return fsum(luck) / (hypot(*luck) or 1)

    @property
    def cost(self) -> int:
        """The points of outlook that faults gave up."""
        return sum(move.cost for move in self._faults.values())

    @property
    def luck(self) -> int:
        """The points of outlook that the new tiles gave, or took if negative."""
        return sum(move.luck for move in self.moves)

    def _lost(self, index: int) -> float:
        return self.moves[index].chance_lost

    def _weight(self, index: int) -> float:
        """A fault that can be explained teaches more."""
        return self._lost(index) * (1 if self.moves[index].fault else 0.5)

    def _unlucky(self) -> list[int]:
        return [
            index
            for index, move in enumerate(self.moves)
            if move.chance_luck <= -UNLUCKY and index not in self._faults
        ]

    def _turn(self) -> Moment | None:
        """Of the falls that the chance never came back from, the first that was a large one."""
        if not self.moves:
            return None
        last, unlucky = self.moves[-1], set(self._unlucky())
        later = last.chance - last.chance_lost + last.chance_luck
        if later > max(move.chance for move in self.moves) / 4:
            return None  # it has not gone wrong
        falls: dict[int, float] = {}
        for index, move in reversed(list(enumerate(self.moves))):
            if later < move.chance and index in self._faults:
                falls[index] = self._weight(index)
            elif later < move.chance and index in unlucky:
                falls[index] = -move.chance_luck / 2  # less, as there is less to learn from it
            later = max(later, move.chance)
        large = [index for index, fall in falls.items() if fall >= max(falls.values()) / 3]
        if not large:
            return None
        return Moment(min(large), "luck" if min(large) in unlucky else "fault", turn=True)


def _is_find(move: Judgement) -> bool:
    return bool(move.merit) and move.merit != "missed-goal"
