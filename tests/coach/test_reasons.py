import pytest

from tests.coach.positions import rows
from tools.bench.symmetries import every_view
from twenty48.coach.reasons import fault
from twenty48.game.rules import cells_from_rows
from twenty48.words.coaching import reason


@pytest.mark.parametrize(
    ("board", "move", "better", "sentence"),
    [
        (
            "16,8,32,0/32,64,16,8/8,32,128,16/64,128,256,512",
            "right",
            "up",
            "It ended the game, whichever tile came next.",
        ),
        (
            "4,8,32,0/32,64,16,8/8,32,128,16/64,128,256,512",
            "right",
            "up",
            "It left a 9 in 10 chance of being stuck at once.",
        ),
        (
            "2,8,32,0/32,64,16,8/8,32,128,16/64,128,256,512",
            "right",
            "up",
            "It left a 1 in 10 chance of being stuck at once.",
        ),
        (
            "0,0,0,0/2,0,0,0/8,4,2,0/256,64,32,16",
            "up",
            "right",
            "It pulled the largest tile, the 256, out of its corner.",
        ),
        (
            "0,0,0,0/0,0,0,2/0,0,4,8/0,128,32,16",
            "up",
            "left",
            "It left the 128 out of the corner that {better} would have put it in.",
        ),
        (
            "0,0,0,0/0,0,0,0/4,64,0,0/512,64,8,2",
            "right",
            "down",
            "It parted two 64s that {better} would have merged.",
        ),
        (
            "0,0,0,0/0,0,0,0/0,32,0,0/2,64,128,256",
            "left",
            "right",
            "It shut a 2 in among larger tiles.",
        ),
        (
            "2,4,2,0/2,4,8,4/8,32,16,4/512,256,64,64",
            "left",
            "down",
            "It left 2 empty cells, where {better} would have left 4.",
        ),
        # No simple fault; then one that the better move shares, as both lose for certain.
        ("0,0,0,0/2,0,0,0/0,4,2,0/64,32,16,8", "right", "down", ""),
        ("16,8,32,0/32,64,16,8/8,32,128,4/64,128,256,512", "right", "up", ""),
    ],
)
def test_a_reason_holds_from_every_side_of_the_board(board, move, better, sentence):
    played, bettered = (every_view(rows(board), each, rows(board)) for each in (move, better))
    for (view, seen_move, _), (_, seen_better, _) in zip(played, bettered, strict=True):
        expected = sentence.format(better=seen_better)
        assert (
            reason(*fault(cells_from_rows(view), seen_move, seen_better), seen_better) == expected
        )
