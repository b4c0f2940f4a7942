"""What is said of a game that has ended, from the player's other games."""

from twenty48 import plan
from twenty48.app.path import Path
from twenty48.app.view import Card
from twenty48.game.goals import is_worth_praise
from twenty48.game.records.attempt import Result
from twenty48.saving.library import Library
from twenty48.words import endings
from twenty48.words import plan as plan_words


def card_for(library: Library, result: Result) -> Card:
    if not result.counts:
        return Card("")
    path = Path(library)
    praise = endings.BEST_YET if _is_best_yet(path, result) else ""
    if result.size != plan.SIZE or (diagnosis := path.diagnosis).stage == "too-few-games":
        return Card("", praise=praise)
    if result.won:  # no time to find fault
        return Card(plan_words.wins(diagnosis), praise=praise)
    step = None if diagnosis.stage == "wins" else path.next_step
    return Card(
        plan_words.summary(diagnosis), step, praise, diagnosis.home if diagnosis.habit else None
    )


def _is_best_yet(path: Path, result: Result) -> bool:
    """False for a first game, or one that random moves could have played."""
    is_best = result.end.score >= path.library.best(result.size).score
    if not (is_best and is_worth_praise(result.tile, result.size)):
        return False
    others = (saved.result for saved in path.games if saved.result.trunk != result.trunk)
    scores = (other.score for other in others if other.counts and other.size == result.size)
    return endings.WORTH_BEATING <= max(scores, default=0) < result.end.score
