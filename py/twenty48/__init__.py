"""2048 as an immutable Python value."""

from twenty48.game.formats.replay import Replay, play_out
from twenty48.game.rules import Game

__all__ = ["Game", "Replay", "play_out"]
