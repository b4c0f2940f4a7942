"""The player's way up the ladder: their step, the idea to work on there, and what to do next."""

from collections import Counter
from functools import cached_property
from math import inf
from typing import NamedTuple

from twenty48 import plan
from twenty48.game.formats.links import Link, Topic
from twenty48.game.history import History
from twenty48.game.place import GUIDED
from twenty48.game.records.attempt import Result
from twenty48.game.records.ladder import Step, step_of
from twenty48.game.rules import Game
from twenty48.plan.diagnosis import FEWEST_MOVES, GAMES_FOR_HABITS, GAMES_POOLED
from twenty48.plan.homing import GOAL, homes_shown, usual_home
from twenty48.plan.ideas import IDEA_OF_STEP
from twenty48.saving.library import Library
from twenty48.saving.stored_game import Saved
from twenty48.words import path as words
from twenty48.words import practice
from twenty48.words.lessons import lessons_on

_TRIES_A_TURN = 3
_GAMES_REMEMBERED = 30


class Offer(NamedTuple):
    """Something to do next."""

    label: str
    link: Link

    @property
    def is_practice(self) -> bool:
        return self.link == GUIDED


class Path:
    """It reads the stored games once, so make a new one when they may have changed."""

    def __init__(self, library: Library) -> None:
        self.library, self._games = library, library.games()
        self.results = [saved.result for saved in self._games]
        self._telling = [saved for saved in self._games if _shows_habits(saved.result)]

    @cached_property
    def step(self) -> Step:
        return step_of(self.results)

    def was_raised_by(self, result: Result) -> bool:
        others = (other for other in self.results if other.id != result.id)
        return step_of(others).goal < self.step.goal

    @cached_property
    def diagnosis(self) -> plan.Diagnosis:
        return self.diagnosis_at(self.step.goal)

    def diagnosis_at(self, goal: int) -> plan.Diagnosis:
        """For that step or, with none, for the player's own. The habits that are lacking take
        turns, but none is brought forward by more than a step."""
        games = _last_games(self._telling, GAMES_FOR_HABITS)
        found = plan.diagnose(games, goal=goal or self.step.goal)
        if not found.habit:
            return found
        guides = (saved.result.guide for saved in self._telling[:_GAMES_REMEMBERED])
        tries = Counter(guide.habit for guide in guides if guide)
        in_reach = plan.up_to(IDEA_OF_STEP[2 * found.goal])
        lacking = [each.habit for each in found.standings.values() if each.verdict == "lacking"]
        in_turn = [habit for habit in lacking if habit == found.habit or habit in in_reach]
        return found._replace(habit=min(in_turn, key=lambda it: tries[it] // _TRIES_A_TURN))

    @property
    def next_offer(self) -> Offer:
        return self.offer_on(self.diagnosis.idea)

    def offer_on(self, idea: str) -> Offer:
        """The idea's lessons take turns with tries in practice."""
        goal, passed = self.step.goal, self.library.learning().lessons
        lessons = lessons_on(idea)
        guides = (result.guide for result in self.results if result.finished)
        tries = sum(guide.habit == idea or guide.goal == goal > GOAL for guide in guides if guide)
        waiting = [number for number in lessons if number not in passed]
        if waiting and len(lessons) - len(waiting) <= tries:
            return Offer(words.LESSON, Topic(waiting[0]))
        return self.practice_offer

    @property
    def practice_offer(self) -> Offer:
        return Offer(practice.invitation(self.step.goal), GUIDED)

    def first_home(self, start: Game) -> plan.Home:
        """Of the game that starts so, from the player's games before it."""
        tries = [result for result in self.results if result.seed == start.seed]
        if tries and tries[0].guide:
            return plan.Home.named(tries[0].guide.home)
        began = tries[0].started if tries and tries[0].moves else inf
        earlier = [saved for saved in self._telling if saved.result.started < began]
        if games := _last_games(earlier, GAMES_POOLED):
            return plan.follow_home(start.cells, usual_home(games))
        return homes_shown(start.cells)[0]


def puzzles_offer(library: Library) -> Offer | None:
    waiting = len(library.learning().waiting())
    return Offer(words.solve(waiting), Topic()) if waiting else None


def _last_games(games: list[Saved], most: int) -> list[History]:
    """Oldest first. A strong player gives many up, so those count only until a first win."""
    if any(saved.result.won for saved in games):
        games = [saved for saved in games if saved.result.finished]
    histories = (saved.history for saved in [saved for saved in games if saved.has_moves][:most])
    return [history.to_end() for history in histories if history][::-1]


def _shows_habits(result: Result) -> bool:
    """A try does once it has ended, if it was for a tile that the habits lead to."""
    if result.end.moves < FEWEST_MOVES:
        return False
    if result.guide:
        return result.finished and result.guide.goal <= GOAL
    return result.counts and result.size == plan.SIZE and not result.race
