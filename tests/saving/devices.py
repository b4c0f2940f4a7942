"""Apps with some games stored, and an export carried from one to another."""

from tests.games import AppTab
from twenty48.app import backup, bringing
from twenty48.saving.in_progress import InProgress


def stocked(games=1, moves=30):
    tab = AppTab()
    tab.choose_size(5)
    for _ in range(games):
        tab.do(InProgress.new_game)
        tab.play(moves)
    return tab


def device(moves=0):
    tab = AppTab()
    tab.choose_size(6)
    return tab.play(moves)


def carry(source, target):
    """What the player is told."""
    target.toast = ""
    target.run(bringing.bring, backup.exported(source).encode())
    return target.toast or target.told
