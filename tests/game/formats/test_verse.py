"""Games as 2048verse writes them."""

from unicodedata import normalize

import pytest
from hypothesis import given, settings

from tests.games import changed, given_game, link_to
from tools.games import verse_text
from twenty48 import Replay
from twenty48.game.formats.replay_code import MAX_MOVES

GAME = given_game(200)


@pytest.mark.parametrize("size", [3, 4, 8])
def test_a_2048verse_replay_is_its_game(size):
    game = given_game(150, size)
    assert Replay.read(verse_text(game)).history == game


def test_a_2048verse_replay_as_people_save_and_paste_it():
    text = verse_text(GAME)
    wrapped = "\r\n".join(text[at : at + 70] for at in range(0, len(text), 70))
    files = [f"{text}\n".encode(each) for each in ("latin-1", "utf-8", "utf-8-sig", "utf-16")]
    for brought in (f" \n{wrapped}\n", "4X4" + text[3:], normalize("NFD", text), *files):
        assert Replay.read(brought).history == GAME


def test_a_replay_is_read_from_a_path_or_any_bytes(tmp_path):
    path = tmp_path / "game.vrs"
    path.write_text(verse_text(GAME), "latin-1")
    for source in (path, bytearray(path.read_bytes()), memoryview(path.read_bytes())):
        assert Replay.read(source).history == GAME


def test_the_word_replay_before_a_link_is_no_header():
    assert Replay.read(f"Replay: example.com/{link_to(GAME)}").history == GAME


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "text, bytes or a path, not as NoneType"),
        (["left"], "not as list"),
        ("games/best.vrs", "a file’s name"),
        (verse_text(GAME, "2x4-1_"), "2×4 board"),
        (verse_text(GAME, "3x4-1_"), "3×4 board"),
        (verse_text(GAME, "replay_"), "older kind"),
        (verse_text(GAME, "9x9-1_"), "from 3 to 8"),
        (verse_text(GAME, "3x3-1_"), "not a 2 or a 4 on the board"),
        (verse_text(GAME)[:-1], "cut short"),
        ("4x4-1_", "cut short"),
        ("4x4-1_000000", "two tiles on one cell"),
        (verse_text(GAME).encode("latin-1").decode(errors="replace"), "garbled"),
        (verse_text(GAME) + "000", "move 168 is not possible"),
        ("4x4-1_" + "000" * (MAX_MOVES + 3), "limit of 300,000 moves"),
        ("#seed=kiwi", "starts a game"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_replay_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Replay.read(text)


def test_a_2048verse_replay_with_a_small_change_is_refused_or_is_a_legal_game():
    read = []

    @settings(max_examples=400)
    @given(changed([verse_text(given_game(12))], "019azAZÀÿ¤¾ "))
    def check(text):
        try:
            replay = Replay.read(text)
        except ValueError:
            return
        read.append(replay)
        for index, move in enumerate(replay.moves):
            before, after = (replay.history.seek(at).game for at in (index, index + 1))
            assert after in [game for _, game in before.outcomes(move)]

    check()
    assert 20 < len(read) < 380
