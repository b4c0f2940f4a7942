"""The one habit that a player should work on, from their last few games."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from twenty48.game.history import History
from twenty48.plan.habits import HABITS, PLAN, Bar, up_to
from twenty48.plan.home import SIZE, Home
from twenty48.plan.homing import GOAL, usual_home
from twenty48.plan.tallies import Count, Tally, tally

Stage = Literal["too-few-games", "learning", "keeps-all", "wins"]
Verdict = Literal["kept", "lacking", "untested"]

FEWEST_MOVES = 50  # a shorter game says nothing
GAMES_FOR_RESULTS = 10
GAMES_FOR_HABITS = 6
GAMES_POOLED = 3
BASICS = up_to("merge")

_MOSTLY = 0.8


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
    games: int  # how many were read for results
    wins: int  # how many of those made 2048
    standings: Mapping[str, Standing]  # all six, in the order in which they are learned

    @property
    def evidence(self) -> Standing | None:
        return self.standings[self.habit] if self.habit else None


def diagnose(histories: Iterable[History], learned: Collection[str] = ()) -> Diagnosis:
    """From one player's games, oldest first. Other sizes and very short games are left out.

    The `learned` habits are taken to be kept, whatever these games show.
    """
    games = [history for history in histories if _is_telling(history)][-GAMES_FOR_RESULTS:]
    home = usual_home(games[-GAMES_POOLED:])
    tallies = [tally(history, home) for history in games[-GAMES_FOR_HABITS:]]
    found = {
        habit: standing._replace(verdict="kept") if habit in learned else standing
        for habit, standing in standings(tallies).items()
    }
    if not games:
        return Diagnosis("too-few-games", "", home, 0, 0, found)
    wins = sum(max(history.game.cells) >= GOAL for history in games)
    diagnosis = Diagnosis("keeps-all", "", home, len(games), wins, found)
    lacking = next((habit for habit in HABITS if found[habit].verdict == "lacking"), None)
    losses = len(games) - wins
    # A narrow lead may be luck. It is enough to show that a style of one's own works, though.
    if not losses or wins >= losses + 2 or (wins >= losses and lacking in BASICS):
        return diagnosis._replace(stage="wins")
    return diagnosis._replace(stage="learning", habit=lacking) if lacking else diagnosis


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
        counts = [game.counts[measure] for game in tallies[first : first + GAMES_POOLED]]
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
    start = history.start
    return start.size == SIZE and history.cursor >= FEWEST_MOVES and not start.won
