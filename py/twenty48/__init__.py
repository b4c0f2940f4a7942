"""2048 as an immutable Python value."""

from typing import TYPE_CHECKING

from twenty48.game.rules import Game

if TYPE_CHECKING:
    from twenty48.game.replay import Replay, play_out
else:

    def __getattr__(name):
        """The page imports this package too, and should not wait for what only bots use."""
        if name not in __all__:
            raise AttributeError(f"module 'twenty48' has no attribute {name!r}")
        from twenty48.game import replay

        return getattr(replay, name)


__all__ = ["Game", "Replay", "play_out"]
