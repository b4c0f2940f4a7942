"""What a review opens on: the one habit to work on, and the few moves that it will show."""

from typing import NamedTuple

from twenty48 import plan
from twenty48.app.path import Offer, Path, puzzles_offer
from twenty48.coach.judgement import Judgement
from twenty48.coach.moments import Moment
from twenty48.coach.review import Review
from twenty48.game.history import History
from twenty48.words import plan as plan_words
from twenty48.words import reviewing as words


class Takeaway(NamedTuple):
    review: Review | None  # None until every move is judged; a diagnosis does not wait for that
    habit: str  # to learn. A strong player has none, and is told what cost most instead
    heading: str
    advice: str
    evidence: str
    moments: list[Moment]
    offer: Offer

    @classmethod
    def of(cls, path: Path, game: History, review: Review | None) -> "Takeaway":
        diagnosis = _diagnosis_for(path, game)
        has_won = game.start.size == plan.SIZE and game.to_end().game.won
        is_strong = has_won or diagnosis.stage == "wins"
        habit = "" if is_strong else diagnosis.habit
        heading = advice = evidence = ""
        if not habit and review and (costliest := _costliest_habit(review)):
            evidence = words.habit_cost(len(review.habits[costliest]))
            heading, advice = words.CAUSES[costliest]
            habit = "" if is_strong else costliest
        elif review:
            heading, advice = words.NO_HABIT if review.key_moments else words.FAULTLESS
        if habit:
            heading, advice = words.work_on(habit), plan_words.HABITS[habit].advice
        moments = review.shown(habit) if review else []
        offer = path.offer_on(diagnosis.habit) if habit and diagnosis.habit else None
        offer = offer or puzzles_offer(path.library) or path.practice_offer
        return cls(review, habit, heading, advice, evidence, moments, offer)

    def accepts(self, answer: Judgement, asked: Judgement) -> bool:
        """Whether it is no fault, and keeps the habit to work on and those before it."""
        if asked.slip and answer.teaching.hinted_for:  # it was not compared with the plan's move
            return False
        learned = plan.up_to(self.habit) if self.habit else plan.HABITS
        return not (answer.is_fault or any(habit in learned for habit in answer.breaks))


def _costliest_habit(review: Review) -> str:
    """Unless the faults that have no simple reason cost more."""
    faults = [move for move in review.moves if move.is_fault]

    def cost(habit: str) -> float:
        return sum(move.chance_lost for move in faults if move.habit == habit)

    return review.takeaway if cost(review.takeaway) >= cost("") else ""


def _diagnosis_for(path: Path, game: History) -> plan.Diagnosis:
    """The player's if this is one of their games, or if they usually win. Otherwise the game's."""
    is_players = any(result.counts or result.guide for result in path.library.results_with(game))
    if path.diagnosis.stage == "wins" or (is_players and game.start.size == plan.SIZE):
        return path.diagnosis
    return plan.diagnose([game.to_end()])
