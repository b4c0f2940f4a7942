"""What is said of a game that has ended, from the player's other games."""

from twenty48 import plan
from twenty48.app.path import Path
from twenty48.app.view import Card, Message
from twenty48.game.goals import is_worth_praise
from twenty48.game.records.attempt import Result
from twenty48.saving.library import Library
from twenty48.words import endings
from twenty48.words import plan as plan_words


def card_for(library: Library, result: Result) -> Card:
    if not result.counts:
        return Card()
    path = Path(library)
    others = (saved.result for saved in path.games if saved.result.trunk != result.trunk)
    earlier = [other for other in others if other.counts and other.size == result.size]
    to_beat, score = max((other.score for other in earlier), default=0), result.end.score
    is_best = endings.WORTH_BEATING <= to_beat < score and score >= library.best(result.size).score
    praise = endings.BEST_YET if is_best and is_worth_praise(result.tile, result.size) else ""
    is_first = not any(other.finished for other in earlier)
    if (
        is_first
        or result.size != plan.SIZE
        or (diagnosis := path.diagnosis).stage == "too-few-games"
    ):
        return Card(praise=praise)
    if result.won:  # no time to find fault
        return Card(Message("advice", "", plan_words.wins(diagnosis)), praise)
    step = () if diagnosis.stage == "wins" else path.next_step
    advice = Message("advice", "", plan_words.summary(diagnosis), *step)
    return Card(advice, praise, diagnosis.home if diagnosis.habit else None)
