"""What a review opens on: the one habit to work on, and the few moves that it will show."""

from typing import NamedTuple

from twenty48 import plan
from twenty48.app import path
from twenty48.coach.judgement import Judgement
from twenty48.coach.moments import Moment
from twenty48.coach.review import Review
from twenty48.game.history import History
from twenty48.saving.library import Library
from twenty48.words import plan as plan_words
from twenty48.words import reviewing as words


class Takeaway(NamedTuple):
    review: Review | None  # None until every move is judged; a diagnosis does not wait for that
    habit: plan.Habit | None
    heading: str
    advice: str
    evidence: str
    moments: list[Moment]
    step: path.Step

    @classmethod
    def of(
        cls, library: Library, diagnosis: plan.Diagnosis | None, review: Review | None
    ) -> "Takeaway":
        heading = advice = evidence = ""
        habit = habit_for(diagnosis, review)
        if habit:
            heading, advice = words.work_on(habit), plan_words.HABITS[habit].advice
        elif review:
            heading, advice = words.NO_HABIT if review.key_moments else words.FAULTLESS
        if diagnosis:
            evidence = plan_words.summary(diagnosis)
        elif review and habit:
            evidence = words.habit_cost(len(review.habits[habit]))
        moments = review.shown(habit or "") if review else []
        step = path.next_step(library, diagnosis or path.diagnose(library))
        return cls(review, habit, heading, advice, evidence, moments, step)

    def accepts(self, answer: Judgement, asked: Judgement) -> bool:
        """Whether it is no fault, and keeps the habit to work on and those before it."""
        if asked.slip and answer.hinted_for:  # it was not compared with the plan's move
            return False
        learned = plan.up_to(self.habit) if self.habit else plan.HABITS
        return not (answer.is_fault or any(habit in learned for habit in answer.breaks))


def diagnosis_for(library: Library, game: History) -> plan.Diagnosis | None:
    """The player's if this is one of their games, or else the game's. None if it names no habit."""
    diagnosis = path.diagnose(library)
    is_players = any(result.counts or result.guide for result in library.results_with(game))
    if diagnosis.stage != "wins" and not (is_players and game.start.size == plan.SIZE):
        diagnosis = plan.diagnose([game.to_end()])
    return diagnosis if diagnosis.habit else None


def habit_for(diagnosis: plan.Diagnosis | None, review: Review | None) -> plan.Habit | None:
    """For someone who lacks none, it is the one that cost most in this game."""
    if diagnosis and diagnosis.habit:
        return diagnosis.habit
    named = review.takeaway if review else ""
    return next((habit for habit in plan.HABITS if habit == named), None)
