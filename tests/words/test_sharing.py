"""A result as it is shared."""

import pytest

from tests.games import AppTab, played
from twenty48 import Replay
from twenty48.app import bringing
from twenty48.game.history import AWAITED
from twenty48.game.records.attempt import Ending
from twenty48.words import endings, sharing


@pytest.mark.parametrize(
    ("tile", "ladder", "medal"),
    [
        (4, "⬜" * 8, []),
        (512, "🟦🟦🟩🟩🟨🟧⬜⬜", ["🥉 Bronze medal"]),
        (4096, "🟦🟦🟩🟩🟨🟧🟥🏆", ["🥇 Gold medal"]),
    ],
)
def test_a_shared_result_holds_only_figures_a_ladder_and_a_medal(clocks, tile, ladder, medal):
    clocks.wall = 1_801_386_000_000  # on its day
    attempt = AppTab(fragment="daily=2027-01-31").attempt
    result = attempt.result._replace(end=Ending(7356, tile, 520, True), tile=tile)
    assert endings.shared_result(result, days=1).splitlines() == [
        "twenty48 Daily, 31 Jan 2027",
        f"{ladder} {tile}",
        *medal,
        "7,356 points · 520 moves",
    ]


@pytest.mark.parametrize("cursor", [0, 17, 40])
def test_a_shared_replay_opens_at_the_move_that_was_on_screen(cursor):
    shown = played(40).seek(cursor)
    text, link = sharing.replay(shown)
    pasted = AppTab()
    pasted.run(bringing.bring, f"{text}\nhttps://example.com/#{link}.".encode())
    assert AppTab(fragment=link).reloaded().history == pasted.history == shown
    assert Replay.read(f"#{link}").history == shown.to_end()


def test_a_move_that_awaits_its_tile_is_in_neither_the_text_nor_the_link():
    before = played(38)
    after = max(
        (before.play(move, AWAITED) for move in before.game.legal_moves),
        key=lambda history: history.game.score,
    )
    assert after.game.score > before.game.score
    assert sharing.replay(after) == sharing.replay(before)
