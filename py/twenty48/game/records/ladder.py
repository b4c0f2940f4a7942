"""The ladder: a player stands on the lowest tile that they do not yet usually make."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from twenty48.game.goals import LADDER_SIZE, STEPS
from twenty48.game.records.attempt import Result

# To make a tile in so many of so many goes is to make it usually, until they are all misses.
USUALLY, RECENT = 3, 5


class Go(NamedTuple):
    """What one game, or one try alone in practice, shows of its player."""

    made: int  # its largest tile; none for a try that missed, whose large tiles were dealt
    is_lost: bool
    tried_for: int = 0  # a try's goal

    @classmethod
    def of(cls, result: Result) -> "Go | None":
        if (guide := result.guide) and guide.alone:
            is_made = guide.alone == "made"
            return cls(guide.goal if is_made else 0, not is_made, guide.goal)
        if result.counts and result.size == LADDER_SIZE:
            return cls(result.tile, result.lost and not result.race)  # a race is lost to haste
        return None

    def tests(self, tile: int) -> bool:
        """A game that was left unfinished misses nothing, and a try only its own goal."""
        return self.made >= tile or (self.is_lost and self.tried_for in (0, tile))


class Step(NamedTuple):
    goal: int
    recent: tuple[bool, ...]  # whether each of the last goes at it made it, oldest first
    to_make: int  # how many more times in a row would move the player up; 0 once the top is made


def step_after(goes: Sequence[Go]) -> Step:
    """Of one player's goes, oldest first."""
    goal = next((goal for goal in STEPS if not _has_passed(goes, goal)), STEPS[-1])
    made = [go.made >= goal for go in goes if go.tests(goal)]
    more = (count for count in range(RECENT) if _is_usual(made + [True] * count))
    return Step(goal, tuple(made[-RECENT:]), 0 if _has_passed(goes, goal) else next(more))


def step_of(results: Iterable[Result]) -> Step:
    in_order = sorted(results, key=lambda result: result.started)
    return step_after([go for go in map(Go.of, in_order) if go])


def _has_passed(goes: Sequence[Go], goal: int) -> bool:
    """Fewer whole games will do, if none missed the tile or half went beyond it."""
    tests = [go for go in goes if go.tests(goal)]
    made, games = [go.made >= goal for go in tests], [go for go in tests if not go.tried_for]
    beyond = sum(go.made > goal for go in tests)
    is_plain = 0 < len(games) < RECENT and (all(made) or 2 * beyond >= len(tests))
    return is_plain or _is_usual(made)


def _is_usual(made: Sequence[bool]) -> bool:
    """By the latest run of goes that settles it, so that a player near the line stays put."""
    for end in range(len(made), 0, -1):
        run = made[max(0, end - RECENT) : end]
        if sum(run) >= USUALLY or not any(run):
            return any(run)
    return False


class Rate(NamedTuple):
    made: int
    tries: int


def practice_rates(results: Iterable[Result], goal: int) -> tuple[Rate, Rate]:
    """Of the finished tries for this tile: those with the coach's help, and those alone."""
    helped: list[bool] = []
    alone: list[bool] = []
    for result in results:
        if (guide := result.guide) and guide.goal == goal and result.finished:
            if guide.alone:
                alone.append(guide.alone == "made")
            else:
                helped.append(result.tile >= goal)
    return Rate(sum(helped), len(helped)), Rate(sum(alone), len(alone))
