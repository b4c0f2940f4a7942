"""Bringing a position or a game from elsewhere."""

import json

import pytest

from tests.games import SAMPLES, AppTab, MemoryStore, given_game, link_to, played
from tools.games import verse_text
from twenty48.app import backup, bringing, navigation, panels
from twenty48.app.app import App
from twenty48.app.screens import opening

GAME = played(60)


def bring(tab, text):
    tab.open(panels.Bring())
    tab.run(bringing.bring, text.encode())
    tab.work()
    return tab


@pytest.mark.parametrize(
    "text", ["Try a.io/#seed=kiwi.", "(a.io/#seed=kiwi)", "a.io/#seed=kiwi, 2048 is hard"]
)
def test_a_challenge_pasted_with_its_sentence_offers_the_seed_without(text):
    typed = AppTab()
    typed.run(navigation.play_seed, text)
    assert [next(iter(tab.notices["link"].buttons)) for tab in (typed, bring(AppTab(), text))] == [
        "Open “kiwi”"
    ] * 2


@pytest.mark.parametrize("wrap", ["`{}`", "```json\n{}\n```", "“{}”", "\u200b{}\n"])
def test_what_a_message_wraps_around_it_is_ignored(wrap):
    export, game = (SAMPLES / "export-v1.json").read_text(), given_game(9)
    assert bring(AppTab(), wrap.format(export)).history.cursor == 149
    assert bring(AppTab(), wrap.format(verse_text(game))).history == game.seek(0)
    assert bring(AppTab(), wrap.format("12a246033.")).history.game.cells[2] == 1024
    assert (
        bring(AppTab(), wrap.format("[a.io/#seed=k](a.io/#seed=k)")).screen.stored.place.seed == "k"
    )


def test_a_board_in_braces_is_no_export():
    assert bring(AppTab(), "{0,0,0},{2,0,0},{4,4,2}").history.game.rows[2] == [4, 4, 2]


@pytest.mark.parametrize("way", ["{}", "a.io/#board={}&score=40", "a.io/#study={}&score=40"])
@pytest.mark.parametrize("code", ["0000/2000/4420/8842", "0000200044208842"])
def test_a_code_that_could_be_tiles_says_so_and_is_read_as_them_at_one_press(way, code):
    tab = bring(AppTab(), way.format(code))
    name, game = tab.screen.name, tab.history.game
    assert game.rows[3] == [256, 256, 16, 4]
    assert "board code" in tab.told
    tab.run(App.answer_notice, "Read it as tiles")
    assert tab.history.game.rows == [[0, 0, 0, 0], [2, 0, 0, 0], [4, 4, 2, 0], [8, 8, 4, 2]]
    assert (tab.screen.name, tab.history.game.score, tab.told) == (name, game.score, "")


@pytest.mark.parametrize("seed", ["222222222", "18ff07ff15ff1334"])
def test_a_seed_is_not_taken_for_a_board_code(seed):
    tab = AppTab()
    tab.run(navigation.play_seed, seed)
    assert (tab.place.seed, tab.told) == (seed, "")


def test_a_game_from_elsewhere_is_kept_once_never_counts_and_travels_in_an_export():
    game, tab = given_game(1000), AppTab()
    for _ in range(2):
        assert bring(tab, verse_text(game)).history == game.seek(0)
    assert json.loads(backup.exported(tab))["v"] == 2
    other = AppTab()
    other.run(bringing.bring, backup.exported(tab).encode())
    for each in (AppTab(tab.store), other):
        (result,) = each.results()
        assert result.kind == "outside"
        assert result.end.score == game.game.score
        assert each.screen.stored.best.score == 0
        assert each.records() == AppTab().records()
        each.run(navigation.open_stored, "watch", result.id)
        assert each.history == game.seek(0)


def test_ones_own_game_is_not_kept_again_and_a_friends_that_was_not_watched_is_no_first_try():
    tab = AppTab().play(9)
    assert len(bring(tab, link_to(tab.history.seek(5))).results()) == 1
    bring(tab, f"Beat this: https://example.com/{link_to(GAME)}")
    assert not bring(tab, "https://example.com/#seed=kiwi").attempt.result.assisted
    assert len(tab.results()) == 2


def test_a_game_from_elsewhere_that_does_not_fit_opens_and_costs_nothing():
    tab = AppTab().play(9)
    tab.store.room, before = tab.store.used(), dict(tab.store.data)
    assert bring(tab, verse_text(given_game(50))).history == given_game(50).seek(0)
    assert "not kept in Recent games" in tab.told
    assert tab.store.data == before


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 2 0", "cells, but this has 3"),
        (verse_text(given_game(1000)) + "000", "Move 168"),
        ('{"v": 1}', "not a twenty48 export"),
        ("#daily=soon", "not a date"),
        ("", "empty"),
        ("\x89PNG\r\n\x1a\n", "not twenty48 data, a board"),
        ("https://example.com/twenty48/", "not twenty48 data, a board"),
    ],
    ids=lambda value: value[:12],
)
def test_a_refusal_names_its_cause_and_changes_nothing(text, cause):
    tab = AppTab().play(9)
    before = tab.screen, tab.entry, dict(tab.store.data)
    assert cause in bring(tab, text).panel.refusal
    assert (tab.screen, tab.entry, tab.store.data) == before


def test_storage_and_an_export_of_format_2_open_whole():
    stored = AppTab(MemoryStore(json.loads((SAMPLES / "storage-v2.json").read_bytes())))
    imported = AppTab()
    imported.run(bringing.bring, (SAMPLES / "export-v2.json").read_bytes())
    for tab in (stored, imported):
        histories = {saved.result.kind: saved.history for saved in tab.library.games()}
        assert histories["outside"] == given_game(1000)
        assert histories["practice"].start.score == 7188
        assert histories["practice"].cursor == 2
        assert tab.history.cursor == 12
        assert tab.told == ""


def test_a_long_pasted_game_that_turns_out_impossible_leads_back_and_is_not_kept(monkeypatch):
    monkeypatch.setattr(opening, "MOVES_A_TURN", 50)
    tab = AppTab(fragment="seed=fig").play(3)
    attempt = tab.attempt
    bring(tab, verse_text(given_game(1000)) + "000")
    assert "Move 168" in tab.panel.refusal
    assert tab.results() == [attempt.result]
    assert tab.attempt == attempt


def test_a_files_refusal_goes_when_the_next_one_opens():
    tab = AppTab()
    tab.run(bringing.bring, link_to(GAME)[:-3].encode())
    assert tab.told
    assert bring(tab, link_to(GAME)).told == ""


def test_a_pasted_link_to_no_lesson_is_refused_beside_its_text():
    tab = AppTab()
    entry = tab.entry
    assert "lessons go from" in bring(tab, "#lesson=999").panel.refusal
    assert (tab.entry, tab.told) == (entry, "")
