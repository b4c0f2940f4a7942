"""Going through a review: from moment to moment, between two moves' boards, and to another goal."""

from typing import Literal

from twenty48.app import panels
from twenty48.app.app import App
from twenty48.app.study import Study
from twenty48.game.goals import next_goal
from twenty48.game.rules import goal_tile

Side = Literal["before", "played", "better"]

_MOVES_THAT_FOLLOW = 4  # a better move, to show what it leads to


def moment_beside(study: Study, way: int) -> int | None:
    """The cursor of the next moment, or with −1 of the one before."""
    moves = [moment.cursor for moment in study.review.moments] if study.review else []
    return next((move for move in moves[::way] if way * (move - study.line.cursor) > 0), None)


def go(app: App, way: int) -> None:
    """The takeaway comes after the last moment."""
    if isinstance(study := app.screen, Study) and study.review:
        if (index := moment_beside(study, way)) is not None:
            app.screen = study.back_to_line().seek(index)
        elif way > 0:
            app.open(panels.Takeaway())


def compare(study: Study, side: Side) -> Study:
    study = study.back_to_line()
    if not (judgement := study.judgement):
        return study
    move = {"played": judgement.move, "better": judgement.best}.get(side)
    return study._replace(answered=True, comparing=move, hinting=False)


def follow_better(study: Study) -> Study:
    """Play the better move, and then the coach's next few."""
    study = study.back_to_line()
    if not (judgement := study.judgement):
        return study
    study = study.branched(study.line.play_by_chance(judgement.best))
    until = study.history.cursor + _MOVES_THAT_FOLLOW
    return study._replace(playing=not study.history.game.over, by_coach=True, until=until)


def goals(study: Study) -> list[int]:
    """From the start's next tile, to the winning one or one past the chosen."""
    least = next_goal(study.line.start.cells)
    most = max(2 * study.chosen_goal, goal_tile(study.line.game.size))
    return [1 << power for power in range(least.bit_length() - 1, most.bit_length())]


def aiming_at(study: Study, goal: int) -> Study:
    fresh = Study(study.line.to_end(), study.final_score, hinting=study.hinting, reviewing=True)
    return study if goal == study.goal else fresh._replace(goal=goal, waiting=True)
