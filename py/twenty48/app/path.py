"""The player's path to 2048: the habit that they are working on, and what to do next."""

from collections import Counter
from typing import NamedTuple

from twenty48 import plan
from twenty48.game.formats.links import Link, Topic
from twenty48.game.place import GUIDED
from twenty48.game.records.attempt import Result
from twenty48.plan.diagnosis import FEWEST_MOVES, GAMES_FOR_RESULTS
from twenty48.saving.library import Library
from twenty48.words import path as words
from twenty48.words.lessons import LESSONS, TEACHING_ORDER

_KEPT_TO_MOVE_ON = 2  # guided games
_GAMES_REMEMBERED = 30  # after these, a habit that has lapsed is named again


class Step(NamedTuple):
    """Something to do next."""

    label: str
    link: Link


def diagnose(library: Library) -> plan.Diagnosis:
    """From the player's last games on 4×4.

    A strong player may give up many games, so those count only for someone who has never won.
    """
    games = [saved for saved in library.games() if _shows_habits(saved.result)]
    learned = _learned([saved.result for saved in games])
    if any(saved.result.won for saved in games):
        games = [saved for saved in games if saved.result.finished]
    recent = [saved.history for saved in games if saved.has_moves][:GAMES_FOR_RESULTS]
    return plan.diagnose((history.to_end() for history in reversed(recent) if history), learned)


def present_habit(diagnosis: plan.Diagnosis) -> plan.Habit | None:
    """The one to practise: the first for a newcomer, and None for someone who lacks none."""
    return plan.HABITS[0] if diagnosis.stage == "too-few-games" else diagnosis.habit or None


def marks(diagnosis: plan.Diagnosis) -> dict[plan.Habit, words.Mark]:
    """Nothing is said of the habits after the present one, which a broken one would distort."""
    present = present_habit(diagnosis)
    reached = plan.up_to(present) if present else plan.HABITS
    kept = {habit for habit in reached if diagnosis.standings[habit].verdict == "kept"}
    return {
        habit: "present" if habit == present else "kept" if habit in kept else "open"
        for habit in plan.HABITS
    }


def next_step(library: Library, diagnosis: plan.Diagnosis) -> Step:
    """A lesson on the present habit and a guided game take turns. Winners get harder things."""
    passed, habit = library.learning().lessons, present_habit(diagnosis)
    if diagnosis.stage == "wins":
        endgames = [number for number in TEACHING_ORDER if LESSONS[number].is_endgame]
        return puzzles_step(library) or _lesson_step(endgames, passed) or Step(words.PLAY, None)
    on_habit = (number for number in TEACHING_ORDER if LESSONS[number].habit == habit)
    lessons = [number for number in on_habit if not LESSONS[number].is_endgame]
    guides = [saved.result.guide for saved in library.games() if saved.result.finished]
    guided_games = sum(guide.habit == habit for guide in guides if guide)
    is_lessons_turn = len(passed.intersection(lessons)) <= guided_games
    if is_lessons_turn and (step := _lesson_step(lessons, passed)):
        return step
    return Step(words.GUIDED, GUIDED)


def puzzles_step(library: Library) -> Step | None:
    waiting = len(library.learning().waiting())
    return Step(words.solve(waiting), Topic()) if waiting else None


def _lesson_step(lessons: list[int], passed: frozenset[int]) -> Step | None:
    return next((Step(words.LESSON, Topic(each)) for each in lessons if each not in passed), None)


def _learned(newest_first: list[Result]) -> set[str]:
    """People lapse now and then, and would never pass the diagnosis's limits game after game."""
    guides = (result.guide for result in newest_first[:_GAMES_REMEMBERED])
    kept = Counter(guide.habit for guide in guides if guide and guide.was_kept)
    return {habit for habit, games in kept.items() if games >= _KEPT_TO_MOVE_ON}


def _shows_habits(result: Result) -> bool:
    """A guided game counts once it has ended, so that its habit cannot change under it."""
    if result.end.moves < FEWEST_MOVES:
        return False
    if result.guide:
        return result.finished
    return result.counts and result.size == plan.SIZE and not result.race
