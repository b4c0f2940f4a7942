"""The job of judging a whole game. It goes on from wherever it was left, even after a reload."""

from collections.abc import Callable
from itertools import islice
from zlib import crc32

from twenty48.app.jobs import Ask
from twenty48.coach.judgement import Judgement
from twenty48.coach.questions import Judge
from twenty48.coach.review import Review
from twenty48.game.formats.links import recording_fragment
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import History
from twenty48.game.records import dates
from twenty48.plan import Home
from twenty48.saving import kept
from twenty48.saving.vault import Vault

HomeAt = Callable[[History, int], Home | None]

_VERSION = 5  # raise it when the coach judges differently, so that no older review is recalled
_MOVES_A_QUESTION = 25  # a tenth of a second, which is as long as a hint may have to wait


def grading_name(game: History, goal: int, home: Home | None) -> str:
    checksum = crc32(f"{recording_fragment(Recording.of(game))} {home}".encode())
    return f"review{_VERSION}-{goal}-{len(game.moves)}-{checksum:x}"


class Grading:
    needs_coach = True

    def __init__(self, name: str, game: History, goal: int, home_at: HomeAt, vault: Vault) -> None:
        self._name, self._game, self._goal = name, game, goal
        self._home_at, self._vault = home_at, vault
        self.judgements: list[Judgement] = []  # of the game's first moves
        self.review: Review | None = None  # once they are all judged
        self._add(list(map(Judgement.from_json, kept.recall(vault, name) or [])))

    async def run(self, ask: Ask) -> None:
        """Drawing and keeping cost more as a review grows, so it does more at each run."""
        for _ in range(1 + len(self.judgements) // (8 * _MOVES_A_QUESTION)):
            if not self.review:
                self._add(await ask(self._question))
        kept.keep(self._vault, self._name, self.judgements, dates.now())

    def _add(self, more: list[Judgement]) -> None:
        self.judgements += more
        game = self._game = self._game.seek(len(self.judgements))
        turns = enumerate(islice(game.turns_before(self._goal), _MOVES_A_QUESTION), game.cursor)
        asked = tuple((turn, self._home_at(game, cursor)) for cursor, turn in turns)
        self._question = Judge(asked, self._goal)
        if not self._question.turns:
            self.review = Review(self.judgements)
