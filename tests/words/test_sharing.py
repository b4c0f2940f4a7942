"""A result as it is shared."""

import pytest

from tests.games import AppTab
from twenty48.game.records.attempt import Ending
from twenty48.words import endings


@pytest.mark.parametrize(
    ("tile", "ladder", "medal"),
    [
        (4, "⬜" * 8, []),
        (512, "🟦🟦🟩🟩🟨🟧⬜⬜", ["🥉 Bronze medal"]),
        (4096, "🟦🟦🟩🟩🟨🟧🟥🏆", ["🥇 Gold medal"]),
    ],
)
def test_a_shared_result_holds_only_figures_a_ladder_and_a_medal(tile, ladder, medal):
    attempt = AppTab(fragment="daily=2027-01-31").attempt
    result = attempt.result._replace(end=Ending(7356, tile, 520, True), tile=tile)
    assert endings.shared_result(result, days=1).splitlines() == [
        "twenty48 Daily, 31 Jan 2027",
        f"{ladder} {tile}",
        *medal,
        "7,356 points · 520 moves",
    ]
