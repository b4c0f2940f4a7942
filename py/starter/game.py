"""The starter's game, and the text that twenty48/saving/early_games.py reads it from."""

import json
import time
from datetime import date

from twenty48.game.dealing import OPENING_TILES, deal, opening, random_seed
from twenty48.game.goals import goal_tile
from twenty48.game.sliding import MOVE_BY_LETTER, Direction, slide
from twenty48.game.snapshots import snapshot
from twenty48.words import playing


class EarlyGame:
    def __init__(self, place: str, stored: str = "") -> None:
        """`place` is a name such as "own=4" or "seed=kiwi&size=5", which js/starter.js checked."""
        fields = dict(field.split("=") for field in place.split("&"))
        self.size = int(fields.get("size", "4"))
        if day := fields.get("daily"):
            self.kind, self.seed = "daily", f"daily {day}"
            self.name = playing.daily_name(date.fromisoformat(day))
        elif seed := fields.get("seed"):
            self.kind, self.seed = "challenge", seed.replace("%20", " ")
            self.name = playing.challenge_name(self.seed)
        else:
            self.kind, self.seed, self.name = "own", random_seed(), playing.OWN_GAME
        data = json.loads(stored or "{}")
        self.seed, self._id = data.get("seed", self.seed), data.get("id", random_seed())
        self.cells, self.score, self.moves = opening(self.size, self.seed), 0, ""
        for letter in data.get("moves", ""):
            self.play(MOVE_BY_LETTER[letter])
        self._started, self._updated = data.get("started", _now()), data.get("updated", _now())

    @property
    def won(self) -> bool:
        return max(self.cells) >= goal_tile(self.size)

    def play(self, direction: Direction) -> bool:
        """Whether anything moved."""
        slid = slide(self.cells, direction)
        if slid.cells == self.cells:
            return False
        self._updated = _now()
        if not self.moves:
            self._started = self._updated
        self.cells = deal(slid.cells, self.seed, OPENING_TILES + len(self.moves))
        self.score += slid.gained
        self.moves += direction[0]
        return True

    def to_text(self) -> str:
        data = {
            "v": 1,
            "id": self._id,
            "kind": self.kind,
            "size": self.size,
            "seed": self.seed,
            "moves": self.moves,
            "now": snapshot(self.cells, self.score),
            "started": self._started,
            "updated": self._updated,
        }
        return json.dumps(data)


def _now() -> int:
    return time.time_ns() // 1_000_000
