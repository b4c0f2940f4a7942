"""The player's path to 2048: the habit that they are working on, and what to do next."""

from twenty48 import plan
from twenty48.saving.library import Library

_GAMES_READ = 10


def diagnose(library: Library) -> plan.Diagnosis:
    """From the player's last games on 4×4, guided ones too.

    A strong player may give up many games, so those count only for someone who has never won.
    """
    games = [saved for saved in library.games() if saved.result.counts and saved.result.size == 4]
    if any(saved.result.won for saved in games):
        games = [saved for saved in games if saved.result.finished]
    recent = [saved.history for saved in games if saved.has_moves][:_GAMES_READ]
    return plan.diagnose(history.to_end() for history in reversed(recent) if history)
