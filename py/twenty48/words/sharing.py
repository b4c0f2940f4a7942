"""What can be shared: a sentence, and the fragment of its link."""

from typing import NamedTuple

from twenty48.game.formats import links
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import History
from twenty48.game.place import Place
from twenty48.game.records.attempt import Result
from twenty48.game.rules import Game
from twenty48.words import endings, games, racing


class Message(NamedTuple):
    text: str
    fragment: str


def challenge(history: History) -> Message:
    return Message(games.CHALLENGE, links.place_fragment(Place.dealing(history.start)))


def result(played: Result, streak: int) -> Message:
    """Its link deals the same tiles. A race's also gives the time to beat."""
    if race := played.race:
        has_time = race.time_counts and race.time <= links.LONGEST_RACE
        place = Place.race(race.goal, played.seed, race.time if has_time else 0)
        return Message(racing.shared(race, played.moves), links.place_fragment(place))
    place = Place.dealing(Game.new(played.size, played.seed))
    return Message(endings.shared_result(played, streak), links.place_fragment(place))


def replay(history: History) -> Message:
    """Its link opens at the cursor."""
    recording = Recording.of(history)
    count = len(recording.moves)
    link = links.recording_fragment(recording._replace(cursor=min(history.cursor, count)))
    return Message(games.shared_replay(history.seek(count).game.score), link)
