"""What is said of a game that has ended, from the player's other games."""

from twenty48.app.path import Path
from twenty48.app.view import Card, Message
from twenty48.game.goals import LADDER_SIZE, is_worth_praise
from twenty48.game.records.attempt import Result
from twenty48.saving.library import Library
from twenty48.words import endings
from twenty48.words import path as words


def card_for(library: Library, result: Result) -> Card:
    if not result.counts:
        return Card()
    path = Path(library)
    others = (other for other in path.results if other.trunk != result.trunk)
    earlier = [other for other in others if other.counts and other.size == result.size]
    to_beat, score = max((other.score for other in earlier), default=0), result.end.score
    is_best = endings.WORTH_BEATING <= to_beat < score and score >= library.best(result.size).score
    praise = endings.BEST_YET if is_best and is_worth_praise(result.tile, result.size) else ""
    is_first_loss = not (result.won or any(other.finished for other in earlier))
    if is_first_loss or result.size != LADDER_SIZE:
        return Card(remark=praise)
    news = words.news(path.step, path.was_raised_by(result))
    offer = path.next_offer if result.end.over else ()  # a win's card has Keep Going
    return Card(Message("advice", *news, *offer), praise)
