"""What can be shared: a sentence, and the fragment of its link."""

from typing import NamedTuple

from twenty48.game.formats import links
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import History
from twenty48.game.place import Place
from twenty48.game.records.attempt import Attempt
from twenty48.words import endings, games


class Message(NamedTuple):
    text: str
    fragment: str


def challenge(history: History) -> Message:
    return Message(games.CHALLENGE, links.place_fragment(Place.dealing(history.start)))


def result(attempt: Attempt, streak: int) -> Message:
    text = endings.shared_result(attempt, streak)
    return Message(text, challenge(attempt.history).fragment)


def replay(history: History) -> Message:
    text = games.shared_replay(history.to_end().game.score)
    return Message(text, links.recording_fragment(Recording.of(history)))
