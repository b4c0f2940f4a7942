import contextlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from datetime import date
from pathlib import Path
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import boards, histories, played
from twenty48 import Game
from twenty48.game.history import History
from twenty48.game.links import MAX_LINK_LENGTH, LinkError, read_link, replay_fragment
from twenty48.game.place import Place
from twenty48.game.replay_code import MAX_MOVES
from twenty48.game.seeds import clean_seed

TODAY = date(2027, 1, 31)
PRACTICE = Place("practice", 3, cells=(2, 2, 0, 0, 0, 0, 0, 0, 4))


def read(fragment):
    return read_link(fragment, TODAY)


@pytest.mark.parametrize(
    ("fragment", "target"),
    [
        ("", None),
        ("#board=2,2,0/0,0,0/0,0,4", PRACTICE),
        ("BOARD = 2, 2, 0 / 0,0,0 /0,0,4/\r\n", PRACTICE),
        ("\ufeffboard=2%2C2%2c0%2F0,0,0/0,%200,4", PRACTICE),
        ("board%3D2%2C2%2C0%2F0%2C0%2C0%2F0%2C0%2C4", PRACTICE),
        ("seed=kiwi", Place("challenge", 4, "kiwi")),
        ("Size=5&Seed=%20KIWI&", Place("challenge", 5, "kiwi")),
        ("seed=c++%26%C3%89", Place("challenge", 4, "c++&é")),
        ("Daily", Place("daily", 4, "daily 2027-01-31")),
        ("daily=2026-12-25", Place("daily", 4, "daily 2026-12-25")),
    ],
)
def test_links_as_people_send_them(fragment, target):
    assert read(fragment) == target


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("board=", "empty"),
        ("board=0,0,0/0,0,0/0,0,0", "empty"),
        ("board=2,2,0,0/0,0,0,0", "4 by 2"),
        ("board=2,2,0/0,0,0/0,0", "row 3 has 2"),
        ("board=2,2/0,0", "from 3 to 8"),
        ("board=3,0,0/0,0,0/0,0,0", "3 is not a tile"),
        ("board=two,0,0/0,0,0/0,0,0", "“two” is not a number"),
        ("board=2,,0/0,0,0/0,0,0", "missing"),
        (f"board={2**66},0,0/0,0,0/0,0,0", "limit"),
        (f"board={'2' * 9000},0,0/0,0,0/0,0,0", "limit"),
        ("seed=", "seed is empty"),
        ("seed=" + "x" * 101, "longer than 100"),
        ("seed=a&size=9", "from 3 to 8"),
        ("seed=a&seed=b", "twice"),
        ("seed=%ff", "garbled"),
        ("seed=salt&pepper", "“pepper” is not"),
        ("daily&size=5", "not a kind of link"),
        ("daily=2027-02-30", "not a date"),
        ("replay=2.AAAA.00000000", "newer version"),
        ("replay=", "cut short or altered"),
        ("x" * (MAX_LINK_LENGTH + 1), "limit of 110,000"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_names_its_cause(fragment, cause):
    with pytest.raises(LinkError, match=cause):
        read(fragment)


@given(boards(), st.text(max_size=5), st.dates())
def test_a_place_is_what_its_link_opens(rows, text, day):
    challenge = Place("challenge", len(rows), clean_seed(text + "x"))
    for place in (Place.practice(Game.from_rows(rows)), challenge, Place.daily(day)):
        assert read(place.fragment) == place


@given(histories)
def test_a_replay_link_holds_the_whole_game(history):
    assert read(replay_fragment(history)) == history


def test_a_practice_game_can_be_a_replay():
    history = History.begin(PRACTICE.deal()).play("left").play("down")
    assert read(replay_fragment(history)) == history


def test_a_thousand_moves_fit_in_500_characters_and_the_most_fit_the_limit():
    history = played(1000, size=8, seed="s" * 100)
    assert history.cursor == 1000
    assert len("#" + replay_fragment(history)) <= 500
    longest = replace(history, moves="u" * MAX_MOVES, cursor=MAX_MOVES)
    assert len(replay_fragment(longest)) < MAX_LINK_LENGTH
    with pytest.raises(LinkError, match="limit of 300,000 moves"):
        read(replay_fragment(replace(longest, moves="u" * (MAX_MOVES + 1), cursor=MAX_MOVES + 1)))


def test_a_replay_that_is_cut_or_altered_anywhere_is_refused():
    fragment = replay_fragment(played(60))
    for index in range(len("replay="), len(fragment)):
        other = "1" if fragment[index] == "0" else "0"
        for damaged in (fragment[:index], fragment[:index] + other + fragment[index + 1 :]):
            with pytest.raises(LinkError, match="cut short or altered"):
                read(damaged)


def test_a_replay_may_be_wrapped_by_a_mail_program():
    fragment = replay_fragment(played(60))
    assert read(f"{fragment[:30]}%0D%0A {fragment[30:]}") == played(60)


def test_a_replay_with_an_impossible_move_is_refused():
    with pytest.raises(LinkError, match="is not possible"):
        read(replay_fragment(replace(played(0), moves="l" * 40, cursor=40)))


def test_links_of_format_1_still_open():
    lines = (Path(__file__).parent / "samples/links-v1.txt").read_text().split()
    practice, challenge, daily, replay = map(read, lines)
    assert practice == PRACTICE
    assert challenge == Place("challenge", 5, "kiwi fruit")
    assert daily == Place.daily(TODAY)
    assert (replay.cursor, replay.game.score) == (167, 1760)


@given(
    st.sampled_from(["", "board=", "seed=", "seed=a&size=", "daily=", "replay=", "replay=1."]),
    st.text() | st.text("0248,/%&=.-²"),
)
def test_no_text_raises_anything_but_a_link_error(start, text):
    with contextlib.suppress(LinkError):
        assert isinstance(read(start + text), Place | History | None)


@given(
    st.integers(0, 9),
    st.binary(max_size=16),
    st.binary(max_size=4),
    st.binary(max_size=4),
    st.integers(0, 40),
)
def test_nor_does_a_forged_replay_with_a_right_checksum(size, position, seed, moves, cut):
    header = bytes([size, len(position), 0, len(seed), 0, 0, 0, 4 * len(moves)])
    body = urlsafe_b64encode((header + position + seed + moves)[:cut]).rstrip(b"=")
    with contextlib.suppress(LinkError):
        assert isinstance(read(f"replay=1.{body.decode()}.{crc32(body):08x}"), History)
