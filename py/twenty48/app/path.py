"""The player's path to 2048: the habit that they are working on, and what to do next."""

from collections import Counter
from functools import cached_property
from math import inf
from typing import NamedTuple

from twenty48 import plan
from twenty48.game.formats.links import Link, Topic
from twenty48.game.history import History
from twenty48.game.place import GUIDED
from twenty48.game.records.attempt import Result
from twenty48.game.rules import Game
from twenty48.plan.diagnosis import FEWEST_MOVES, GAMES_FOR_RESULTS, GAMES_POOLED
from twenty48.plan.homing import homes_shown, usual_home
from twenty48.saving.library import Library
from twenty48.saving.stored_game import Saved
from twenty48.words import path as words
from twenty48.words.lessons import LESSONS, TEACHING_ORDER

_KEPT_TO_MOVE_ON = 2  # guided games
_GAMES_REMEMBERED = 30  # after these, a habit that has lapsed is named again


class Step(NamedTuple):
    """Something to do next."""

    label: str
    link: Link


class Path:
    """It reads the stored games once, so make a new one when they may have changed."""

    def __init__(self, library: Library) -> None:
        self.library, self.games = library, library.games()
        self._telling = [saved for saved in self.games if _shows_habits(saved.result)]

    @cached_property
    def diagnosis(self) -> plan.Diagnosis:
        # People lapse now and then, and would never pass the diagnosis's limits game after game.
        guides = (saved.result.guide for saved in self._telling[:_GAMES_REMEMBERED])
        kept = Counter(guide.habit for guide in guides if guide and guide.was_kept)
        learned = {habit for habit, games in kept.items() if games >= _KEPT_TO_MOVE_ON}
        return plan.diagnose(_last_games(self._telling, GAMES_FOR_RESULTS), learned)

    @property
    def habit(self) -> str:
        return _to_practise(self.diagnosis)

    @property
    def marks(self) -> dict[str, words.Mark]:
        """Nothing is said of the habits after the present one, which a broken one would distort."""
        reached = plan.up_to(self.habit) if self.habit else plan.HABITS
        kept = {habit for habit in reached if self.diagnosis.standings[habit].verdict == "kept"}
        return {
            habit: "present" if habit == self.habit else "kept" if habit in kept else "open"
            for habit in plan.HABITS
        }

    @property
    def next_step(self) -> Step:
        return self.step_for(self.diagnosis)

    def step_for(self, diagnosis: plan.Diagnosis) -> Step:
        """A lesson on the present habit and a guided game take turns. Winners get harder things."""
        passed, habit = self.library.learning().lessons, _to_practise(diagnosis)
        endgames = [number for number in TEACHING_ORDER if LESSONS[number].is_endgame]
        if diagnosis.stage == "wins":
            harder = puzzles_step(self.library) or _lesson_step(endgames, passed)
            return harder or Step(words.PLAY, None)
        on_habit = (number for number in TEACHING_ORDER if LESSONS[number].habit == habit)
        lessons = [number for number in on_habit if number not in endgames]
        guides = [saved.result.guide for saved in self.games if saved.result.finished]
        guided_games = sum(guide.habit == habit for guide in guides if guide)
        is_lessons_turn = len(passed.intersection(lessons)) <= guided_games
        return (is_lessons_turn and _lesson_step(lessons, passed)) or Step(words.GUIDED, GUIDED)

    def first_home(self, start: Game) -> plan.Home:
        """Of the game that starts so, from the player's games before it."""
        tries = [saved.result for saved in self.games if saved.result.seed == start.seed]
        if tries and tries[0].guide:
            return plan.Home.named(tries[0].guide.home)
        began = tries[0].started if tries and tries[0].moves else inf
        earlier = [saved for saved in self._telling if saved.result.started < began]
        if games := _last_games(earlier, GAMES_POOLED):
            return plan.follow_home(start.cells, usual_home(games))
        return homes_shown(start.cells)[0]


def puzzles_step(library: Library) -> Step | None:
    waiting = len(library.learning().waiting())
    return Step(words.solve(waiting), Topic()) if waiting else None


def _to_practise(diagnosis: plan.Diagnosis) -> str:
    """The first habit for a newcomer, and "" for someone who lacks none."""
    return plan.HABITS[0] if diagnosis.stage == "too-few-games" else diagnosis.habit


def _lesson_step(lessons: list[int], passed: frozenset[int]) -> Step | None:
    return next((Step(words.LESSON, Topic(each)) for each in lessons if each not in passed), None)


def _last_games(games: list[Saved], most: int) -> list[History]:
    """Oldest first. A strong player gives many up, so those count only until a first win."""
    if any(saved.result.won for saved in games):
        games = [saved for saved in games if saved.result.finished]
    histories = (saved.history for saved in [saved for saved in games if saved.has_moves][:most])
    return [history.to_end() for history in histories if history][::-1]


def _shows_habits(result: Result) -> bool:
    """A guided game counts once it has ended, so that its habit cannot change under it."""
    if result.end.moves < FEWEST_MOVES:
        return False
    if result.guide:
        return result.finished
    return result.counts and result.size == plan.SIZE and not result.race
