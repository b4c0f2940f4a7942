"""The one habit that a player should work on, from their last few games."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from twenty48.game.history import History
from twenty48.plan.habits import HABITS, Habit, up_to
from twenty48.plan.home import SIZE, STANDARD, Home
from twenty48.plan.tallies import GOAL, Count, Measure, Tally, tally

Stage = Literal["too-few-games", "learning", "keeps-all", "wins"]
Verdict = Literal["kept", "lacking", "untested"]

FEWEST_MOVES = 50  # a shorter game says nothing
GAMES_FOR_RESULTS = 10
GAMES_FOR_HABITS = 6
GAMES_POOLED = 3
BASICS = up_to("merge")


class _Bar(NamedTuple):
    """What a measure asks. Between its two shares the last verdict stands, so it is steady."""

    habit: Habit
    lacking_below: float
    kept_from: float
    fewest_breaks: int  # that can show a lack


_BARS: dict[Measure, _Bar] = {
    "corner": _Bar("corner", 0.35, 0.5, 25),
    "away": _Bar("corner", 0.99, 0.995, 3),
    "row": _Bar("row", 0.88, 0.92, 3),
    "slide": _Bar("row", 0.99, 0.995, 2),
    "merge": _Bar("merge", 0.8, 0.85, 5),
    "order": _Bar("order", 0.8, 0.85, 5),
    "ahead": _Bar("ahead", 0.9, 0.95, 2),
    "room": _Bar("room", 0.98, 0.99, 1),
}
_MOSTLY = 0.8


class Standing(NamedTuple):
    """How well one habit is kept, with the measure that shows it."""

    habit: Habit
    verdict: Verdict
    measure: Measure
    moves: Count


class Diagnosis(NamedTuple):
    stage: Stage
    habit: Habit | Literal[""]  # named only while the stage is "learning"
    home: Home  # that of the latest game
    games: int  # how many were read for results
    wins: int  # how many of those made 2048
    standings: Mapping[Habit, Standing]  # all six, in the order in which they are learned

    @property
    def evidence(self) -> Standing | None:
        return self.standings[self.habit] if self.habit else None


def diagnose(histories: Iterable[History], learned: Collection[str] = ()) -> Diagnosis:
    """From one player's games, oldest first. Other sizes and very short games are left out.

    The `learned` habits are taken to be kept, whatever these games show.
    """
    games = [history for history in histories if _is_telling(history)][-GAMES_FOR_RESULTS:]
    tallies = [tally(history) for history in games[-GAMES_FOR_HABITS:]]
    found = {
        habit: standing._replace(verdict="kept") if habit in learned else standing
        for habit, standing in standings(tallies).items()
    }
    if not games:
        return Diagnosis("too-few-games", "", STANDARD, 0, 0, found)
    wins = sum(max(history.game.cells) >= GOAL for history in games)
    diagnosis = Diagnosis("keeps-all", "", tallies[-1].home, len(games), wins, found)
    lacking = next((habit for habit in HABITS if found[habit].verdict == "lacking"), None)
    losses = len(games) - wins
    # A narrow lead may be luck. It is enough to show that a style of one's own works, though.
    if not losses or wins >= losses + 2 or (wins >= losses and lacking in BASICS):
        return diagnosis._replace(stage="wins")
    return diagnosis._replace(stage="learning", habit=lacking) if lacking else diagnosis


def standings(tallies: Sequence[Tally]) -> dict[Habit, Standing]:
    """Each habit after these games, oldest first. One game will do."""
    measured = {measure: _standing(measure, tallies) for measure in _BARS}
    slides = measured["slide"]
    if slides.verdict == "lacking" and slides.moves.share >= _MOSTLY:
        # They do guard a corner, and lose it by letting the row slide: the row is the cause.
        del measured["corner"]
    found: dict[Habit, Standing] = {}
    for habit in HABITS:
        own = [standing for standing in measured.values() if standing.habit == habit]
        found[habit] = next((standing for standing in own if standing.verdict == "lacking"), own[0])
    return found


def _standing(measure: Measure, tallies: Sequence[Tally]) -> Standing:
    """Judges each run of three games in turn."""
    bar = _BARS[measure]
    standing = Standing(bar.habit, "untested", measure, Count())
    for first in range(max(1, len(tallies) - GAMES_POOLED + 1)):
        counts = [game.counts[measure] for game in tallies[first : first + GAMES_POOLED]]
        pooled = Count(sum(count.kept for count in counts), sum(count.tested for count in counts))
        if pooled.tested:
            standing = Standing(bar.habit, _verdict(bar, pooled, standing.verdict), measure, pooled)
    return standing


def _verdict(bar: _Bar, count: Count, last: Verdict) -> Verdict:
    if last == "lacking":
        return "kept" if count.share >= bar.kept_from else "lacking"
    if count.share >= bar.lacking_below:
        return "kept"
    return "lacking" if count.broken >= bar.fewest_breaks else "untested"


def _is_telling(history: History) -> bool:
    start = history.start
    return start.size == SIZE and history.cursor >= FEWEST_MOVES and not start.won
