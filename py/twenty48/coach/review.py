"""A game's judgements, summed up. Nothing here needs the network."""

from collections.abc import Iterable
from functools import cached_property
from math import fsum, hypot

from twenty48.coach.judgement import LABELS, Judgement, Label
from twenty48.coach.moments import Moment, is_fair_puzzle, key_faults, moves_to_show, turn
from twenty48.plan.habits import check_habit

RANDOM_ACCURACY = 0.1  # of a player whose faults cost as much as random moves would
LEAST_RANDOM_LOSS = 1.0  # or one slip would sink a game in which little was yet at stake


def accuracy_of(chance_lost: float, random_loss: float) -> float:
    """100 with no fault, and about 10 for random play.

    Losses are added before they are scaled, so easy moves cannot hide one disaster.
    """
    return float(100 * RANDOM_ACCURACY ** (chance_lost / max(random_loss, LEAST_RANDOM_LOSS)))


class Review:
    def __init__(self, judgements: Iterable[Judgement]) -> None:
        self.moves = tuple(judgements)
        self._faults = {index: move for index, move in enumerate(self.moves) if move.is_fault}

    @property
    def goal(self) -> int:
        return self.moves[-1].goal if self.moves else 0

    @cached_property
    def accuracy(self) -> float:
        at_random = fsum(move.random_loss for move in self.moves)
        return accuracy_of(self._chance_lost(self._faults), at_random)

    @property
    def counts(self) -> dict[Label, int]:
        labels = [move.label for move in self.moves]
        return {label: labels.count(label) for label in LABELS}

    @property
    def habits(self) -> dict[str, list[int]]:
        """The indices of the faults of each habit, from the habit that cost most."""
        found: dict[str, list[int]] = {}
        for index, move in self._faults.items():
            if move.habit:
                found.setdefault(move.habit, []).append(index)
        by_cost = sorted(found, key=lambda habit: self._chance_lost(found[habit]), reverse=True)
        return {habit: found[habit] for habit in by_cost}

    @property
    def takeaway(self) -> str:
        """The habit that cost most, or ""."""
        return next(iter(self.habits), "")

    @property
    def key_moments(self) -> list[int]:
        """Indices of the faults that mattered most, whatever their habit."""
        return key_faults(self.moves)

    @property
    def moments(self) -> list[Moment]:
        return self._as_moments(self.key_moments)

    def shown(self, habit: str) -> list[Moment]:
        """At most four moves, from the costliest. Until 2048 is made, some show this habit.

        The habit may be "", for the costliest alone.
        """
        if habit != "":
            check_habit(habit)
        return self._as_moments(moves_to_show(self.moves, habit))

    def puzzles(self, habit: str) -> list[int]:
        """Indices of the `shown` moves that make a fair puzzle."""
        return [each.move for each in self.shown(habit) if is_fair_puzzle(self.moves, each.move)]

    @property
    def fortune(self) -> float:
        """How kind the new tiles were, in standard deviations."""
        luck = [move.chance_luck for move in self.moves]
        return fsum(luck) / (hypot(*luck) or 1)

    def _as_moments(self, indices: list[int]) -> list[Moment]:
        turning_point = turn(self.moves)
        return [Moment(index, turn=index == turning_point) for index in indices]

    def _chance_lost(self, indices: Iterable[int]) -> float:
        return fsum(self.moves[index].chance_lost for index in indices)
