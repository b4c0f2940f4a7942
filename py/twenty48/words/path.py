"""The ladder in words: where a player stands on it, and what moves them up."""

from twenty48.game.goals import STEPS
from twenty48.game.records.ladder import Step
from twenty48.words.language import Plural, _, headed, sentences

LESSON = _("Take the lesson")


def solve(puzzles: int) -> str:
    return Plural("Solve {count} puzzle", "Solve {count} puzzles").format(puzzles)


def place(goal: int) -> str:
    return _("Step {number} of {total}").format(number=STEPS.index(goal) + 1, total=len(STEPS))


def mark(goal: int, step: Step) -> str:
    if goal < step.goal or not step.to_make:
        return _("Learned")
    return _("Now") if goal == step.goal else ""


def aim(goal: int) -> str:
    return _("Make {tile}").format(tile=goal)


def standing(step: Step, is_in_practice: bool = False) -> str:
    if not step.to_make:
        return _("You usually make {tile}. That is the top of the ladder.").format(tile=step.goal)
    if is_in_practice:
        said = Plural(
            "To move up, make {tile} in one more try with no undo or hint.",
            "To move up, make {tile} in {count} more tries with no undo or hint.",
        )
    else:
        said = Plural(
            "To move up the ladder, make {tile} in one more game.",
            "To move up the ladder, make {tile} in {count} more games.",
        )
    return said.format(step.to_make, tile=step.goal)


def news(step: Step, has_moved_up: bool, is_in_practice: bool = False) -> tuple[str, str]:
    """A heading and a line, for a game's end."""
    if has_moved_up and step.to_make:
        return _("You moved up!"), _("Your next step is to make {tile}.").format(tile=step.goal)
    return "", standing(step, is_in_practice)


def idea_name(name: str, is_diagnosed: bool) -> str:
    return headed(_("From your games"), name) if is_diagnosed else name


def record(step: Step) -> str:
    if len(step.recent) < 2:
        return standing(step)
    so_far = Plural(
        "You made {tile} in {number} of your last {count} game.",
        "You made {tile} in {number} of your last {count} games.",
    ).format(len(step.recent), tile=step.goal, number=sum(step.recent))
    return sentences(so_far, standing(step))
