import contextlib
import random
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from datetime import date
from itertools import product
from urllib.parse import quote
from zlib import compress, crc32

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.games import SAMPLES, boards, given_game, histories, link_to, played
from twenty48 import Game
from twenty48.game.formats import links
from twenty48.game.formats.links import place_fragment, read_link
from twenty48.game.formats.replay_code import MAX_MOVES, Recording
from twenty48.game.history import History
from twenty48.game.notation.fragments import MAX_LINK_LENGTH
from twenty48.game.place import Place
from twenty48.game.problems import InputError
from twenty48.game.seeds import clean_seed

KIWI = Place("challenge", 4, "kiwi")
TODAY = date(2027, 1, 31)
PRACTICE = Place("practice", 3, cells=(2, 2, 0, 0, 0, 0, 0, 0, 4))


def read(fragment):
    link = read_link(fragment, TODAY)
    return link.played_out() if isinstance(link, Recording) else link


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
        ("board=2,2,0/0,0,0/0,0,4&score=7188", PRACTICE._replace(score=7188)),
        ("seed=kiwi\u200b", KIWI),
        ("seed=%E2%80%8Bki%C2%ADwi%E2%80%8D", KIWI),
        ("seed=kiwi?utm_source=x&utm_medium=y", KIWI),
        ("seed=kiwi&fbclid=Iw_1", KIWI),
        ("seed=kiwi&amp;size=5.", Place("challenge", 5, "kiwi")),
        ("seed=kiwi%2520fruit", Place("challenge", 4, "kiwi fruit")),
        ("seed=50%25ab", Place("challenge", 4, "50%ab")),
        ("seed%3Da%2526b", Place("challenge", 4, "a&b")),
        ("seed=why?", Place("challenge", 4, "why?")),
        ("seed=a%3Futm_source%3Dx", Place("challenge", 4, "a?utm_source=x")),
        ("seed=👩%E2%80%8D🚀", Place("challenge", 4, "👩\u200d🚀")),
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
        ("replay=3.AAAA.00000000", "newer version"),
        ("replay=", "cut short or altered"),
        ("x" * (MAX_LINK_LENGTH + 1), "limit of 500,000"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_names_its_cause(fragment, cause):
    with pytest.raises(InputError, match=cause):
        read(fragment)


@pytest.mark.parametrize(
    "tail", [".", ")", "!", ").", "\u200b", "%E2%80%8B", "?utm_source=x", "&amp;utm_source=x."]
)
@pytest.mark.parametrize(
    "link", [link_to(played(30)), "#daily", "#daily=2026-12-25", "#board=2,2,0/0,0,0/0,0,4"]
)
def test_what_a_chat_app_adds_to_a_link_is_ignored(link, tail):
    assert read(link + tail) == read(link)


@pytest.mark.parametrize(
    ("fragment", "meant"),
    [
        ("seed=kiwi.", KIWI),
        ("seed=kiwi)!?utm_source=x", KIWI),
        ("seed=kiwi%2E", None),
        ("seed=kiwi.&size=5", None),
        ("seed=...", None),
        ("daily.", None),
    ],
)
def test_a_seed_that_ends_as_a_sentence_does_has_a_second_reading(fragment, meant):
    assert links.unpunctuated(fragment, read(fragment)) == meant


@pytest.mark.parametrize(
    ("text", "target"),
    [
        (" Kiwi\u200b ", Place("challenge", 5, "kiwi")),
        ("#1 daily fan", Place("challenge", 5, "#1 daily fan")),
        ("https://example.com/twenty48/#seed=kiwi", KIWI),
        ("Try this game.\nhttps://example.com/#seed=kiwi and tell me", KIWI),
        ("example.com/#daily", Place.daily(TODAY)),
        ("example.com/#daily=2026-12-25", Place.daily(date(2026, 12, 25))),
    ],
)
def test_a_link_typed_as_a_seed_is_that_link(text, target):
    assert links.read_typed(text, 5, TODAY) == target


def test_a_dailys_tiles_are_shared_as_the_daily():
    daily = Place.daily(TODAY)
    assert Place.dealing(daily.deal()) == daily
    for size, seed in [(5, daily.seed), (4, "2027-01-31"), (4, "daily 20270131"), (4, "kiwi")]:
        assert Place.dealing(Game.new(size, seed)) == Place("challenge", size, seed)


@given(boards(), st.text("ak%25f0.-_~)?&=#é ", max_size=8), st.dates(), st.integers(0, 9999))
@example([[2] * 4] * 4, "%20sam.", TODAY, 0)
def test_a_place_is_what_its_link_opens_even_if_an_app_trims_or_encodes_it(rows, text, day, score):
    challenge = Place("challenge", len(rows), clean_seed("x" + text))
    practice = Place.practice(Game.from_rows(rows))._replace(score=score)
    for place in (practice, challenge, Place.daily(day)):
        fragment = place_fragment(place)
        assert fragment[-1].isalnum()
        assert read(fragment) == place
        assert read(quote(fragment, safe="=&")) == place


def test_a_slot_keeps_the_name_that_format_1_gave_it():
    assert Place("challenge", 4, "%20 sam.").name == "seed=%2520%20sam."


@given(histories)
def test_a_replay_link_holds_the_whole_game(history):
    assert read(link_to(history)) == history


@given(st.integers(1, 300), st.integers(3, 8), st.sampled_from([0, 7188, 2**70]))
def test_a_replay_that_carries_its_tiles_or_starts_with_a_score_is_of_format_2(moves, size, score):
    given = given_game(moves, size)
    history = Recording(replace(given.start, score=score), given.moves, given.tiles).played_out()
    assert link_to(history).startswith("#replay=2.")
    assert read(link_to(history)) == history


def test_links_of_format_2_still_open():
    lines = (SAMPLES / "links-v2.txt").read_text().split()
    study, given, scored, varied = map(read, lines)
    assert study.game.cells == PRACTICE.cells
    assert study.game.score == 7188
    assert study.moves == ""
    assert given.cursor == 167
    assert given.game.cells == played(1000).game.cells
    assert scored.start.score == 7188
    assert scored.cursor == 2
    assert scored.game.score == 7192
    assert varied.seek(9).game == played(9).game
    assert varied.game.cells[0] == 4


def test_a_practice_game_can_be_a_replay():
    history = History.begin(PRACTICE.deal()).play("left").play("down")
    assert read(link_to(history)) == history


def test_a_thousand_moves_fit_in_500_characters_and_the_most_fit_the_limit():
    history = played(1000, size=8, seed="s" * 100)
    assert history.cursor == 1000
    assert len(link_to(history)) <= 500
    longest = replace(history, moves="u" * MAX_MOVES, cursor=MAX_MOVES)
    tiles = bytes(random.Random(0).choices(range(2, 130), k=MAX_MOVES))
    assert len(link_to(replace(longest, tiles=tiles))) < MAX_LINK_LENGTH
    with pytest.raises(InputError, match="limit of 300,000 moves"):
        read(link_to(replace(longest, moves="u" * (MAX_MOVES + 1), cursor=MAX_MOVES + 1)))


def test_a_replay_that_is_cut_or_altered_anywhere_is_refused():
    fragment = link_to(played(60))
    for index in range(len("#replay="), len(fragment)):
        other = "1" if fragment[index] == "0" else "0"
        for damaged in (fragment[:index], fragment[:index] + other + fragment[index + 1 :]):
            with pytest.raises(InputError, match="cut short or altered"):
                read(damaged)


def test_a_replay_may_be_wrapped_by_a_mail_program():
    fragment = link_to(played(60))
    assert read(f"{fragment[:30]}%0D%0A {fragment[30:]}") == played(60)


def forged(version, packed):
    body = urlsafe_b64encode(packed).rstrip(b"=")
    return f"replay={version}.{body.decode()}.{crc32(body):08x}"


ONE_MOVE = bytes([4, 0, 0, 1, 0, 0, 0, 1]) + b"k\0"


@pytest.mark.parametrize(
    ("version", "packed"),
    [
        (1, ONE_MOVE + b"\0"),
        (1, ONE_MOVE[:-1]),
        (1, bytes([4, 9, 0, 1, 0, 0, 0, 0]) + bytes([1] * 9) + b"k"),
        (2, ONE_MOVE),
        (2, ONE_MOVE + compress(bytes(10) + b"\1", wbits=-15)),
        (2, ONE_MOVE + compress(bytes(10) + b"\2\2", wbits=-15)),
        (2, ONE_MOVE + compress(bytes(50_000_000), wbits=-15)),
    ],
    ids=["long", "short", "size", "no tiles", "awaited", "more tiles", "a bomb"],
)
def test_a_replay_whose_parts_disagree_is_refused(version, packed):
    with pytest.raises(InputError, match="do not add up"):
        read(forged(version, packed))


def test_a_replay_with_an_impossible_move_is_refused():
    with pytest.raises(ValueError, match="is not possible"):
        read(link_to(replace(played(0), moves="l" * 40, cursor=40)))


def test_links_of_format_1_still_open():
    lines = (SAMPLES / "links-v1.txt").read_text().split()
    practice, challenge, daily, replay = map(read, lines)
    assert practice == PRACTICE
    assert challenge == Place("challenge", 5, "kiwi fruit")
    assert daily == Place.daily(TODAY)
    assert replay.cursor == 167
    assert replay.game.score == 1760


def test_no_text_raises_anything_but_a_link_error():
    starts = ["", "board=", "study=", "seed=", "seed=a&size=", "daily=", "replay=", "replay=1."]
    opened = []

    @given(st.sampled_from(starts), st.text() | st.text("0248,/%&=.-²"))
    def check(start, text):
        with contextlib.suppress(InputError):
            opened.append(read(start + text))

    check()
    assert any(isinstance(target, Place) for target in opened)


@pytest.mark.parametrize("sample", [played(12), given_game(12)], ids=["seeded", "given"])
def test_a_forged_replay_with_a_right_checksum_is_refused_or_is_a_real_game(sample):
    version, body, _ = link_to(sample).removeprefix("#replay=").split(".")
    packed = urlsafe_b64decode(body + "==")
    opened = []

    changes = [b"", b"\0\0", *(bytes([byte]) for byte in range(0, 256, 5))]
    for at, new in product(range(len(packed)), changes):
        try:
            history = read(forged(version, packed[:at] + new + packed[at + 1 :]))
        except ValueError as error:
            assert isinstance(error, InputError)
        else:
            assert read(link_to(history)).game.cells == history.game.cells
            opened.append(history)

    assert len(set(opened)) > 20
