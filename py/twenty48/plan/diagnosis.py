"""A player's step on the ladder, and the one habit to work on there, from their last games."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from twenty48.game.history import History
from twenty48.game.records.ladder import Go, step_after
from twenty48.plan.habits import HABITS, PLAN, Bar
from twenty48.plan.home import SIZE, Home
from twenty48.plan.homing import GOAL, usual_home
from twenty48.plan.ideas import IDEA_OF_STEP
from twenty48.plan.tallies import Count, Tally, tally

Stage = Literal["too-few-games", "learning", "keeps-all", "wins"]
Verdict = Literal["kept", "lacking", "untested"]

FEWEST_MOVES = 50  # a shorter game says nothing
GAMES_FOR_HABITS = 6
GAMES_POOLED = 3

_MOSTLY = 0.8
_LARGEST_OPENING = 8  # two 4s


class Standing(NamedTuple):
    """How well one habit is kept, with the measure that shows it."""

    habit: str
    verdict: Verdict
    measure: str
    moves: Count


class Diagnosis(NamedTuple):
    stage: Stage
    habit: str  # named only while the stage is "learning"
    home: Home  # which the next game starts from
    goal: int  # the tile of the player's step
    standings: Mapping[str, Standing]  # all six, in the order in which they are learned

    @property
    def evidence(self) -> Standing | None:
        return self.standings[self.habit] if self.habit else None

    @property
    def idea(self) -> str:
        """What to practise: the habit that is lacking, or else the step's own."""
        return self.habit or IDEA_OF_STEP[self.goal]


def diagnose(
    histories: Iterable[History], learned: Collection[str] = (), goal: int | None = None
) -> Diagnosis:
    """From one player's games, oldest first. Other sizes and very short games are left out.

    The `learned` habits are taken to be kept, and `goal` to be the step, whatever the games show.
    """
    histories = [history for history in histories if history.start.size == SIZE]
    goal = goal or step_after([_go(history) for history in histories if _is_whole(history)]).goal
    games = [history for history in histories if _is_telling(history)][-GAMES_FOR_HABITS:]
    home = usual_home(games[-GAMES_POOLED:])
    found = {
        habit: standing._replace(verdict="kept") if habit in learned else standing
        for habit, standing in standings([tally(history, home) for history in games]).items()
    }
    if goal > GOAL:
        return Diagnosis("wins", "", home, goal, found)
    if lacking := next((habit for habit in HABITS if found[habit].verdict == "lacking"), ""):
        return Diagnosis("learning", lacking, home, goal, found)
    return Diagnosis("keeps-all" if games else "too-few-games", "", home, goal, found)


def standings(tallies: Sequence[Tally]) -> dict[str, Standing]:
    """Each habit after these games, oldest first. One game will do."""
    measured = {
        bar.measure: _standing(name, bar, tallies) for name in HABITS for bar in PLAN[name].bars
    }
    slides = measured["slide"]
    if slides.verdict == "lacking" and slides.moves.share >= _MOSTLY:
        # They do guard a corner, and lose it by letting the row slide: the row is the cause.
        del measured["corner"]
    found: dict[str, Standing] = {}
    for habit in HABITS:
        own = [standing for standing in measured.values() if standing.habit == habit]
        found[habit] = next((standing for standing in own if standing.verdict == "lacking"), own[0])
    return found


def _standing(habit: str, bar: Bar, tallies: Sequence[Tally]) -> Standing:
    """Judges each run of three games in turn."""
    measure = bar.measure
    standing = Standing(habit, "untested", measure, Count())
    for first in range(max(1, len(tallies) - GAMES_POOLED + 1)):
        games = tallies[first : first + GAMES_POOLED]
        counts = [game.counts[measure] for game in games if game.tile < bar.excused_by]
        pooled = Count(sum(count.kept for count in counts), sum(count.tested for count in counts))
        if pooled.tested:
            standing = Standing(habit, _verdict(bar, pooled, standing.verdict), measure, pooled)
    return standing


def _verdict(bar: Bar, count: Count, last: Verdict) -> Verdict:
    if last == "lacking":
        return "kept" if count.share >= bar.kept_from else "lacking"
    if count.share >= bar.lacking_below:
        return "kept"
    return "lacking" if count.broken >= bar.fewest_breaks else "untested"


def _is_telling(history: History) -> bool:
    return history.cursor >= FEWEST_MOVES and not history.start.won


def _is_whole(history: History) -> bool:
    """A game from a set-up position did not make all that it holds."""
    return sum(history.start.cells) <= _LARGEST_OPENING


def _go(history: History) -> Go:
    return Go(max(history.game.cells), history.game.over)
