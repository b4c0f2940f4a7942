"""The study screen, setting up, and bringing a game from elsewhere."""

import json

import pytest

from tests.games import SAMPLES, AppTab, MemoryStore, given_game, link_to, played
from tools.games import verse_text
from twenty48.app import backup, bringing, navigation, panels
from twenty48.app.app import App
from twenty48.app.screens import opening
from twenty48.app.screens.setup import Setup
from twenty48.app.screens.study.screen import Studying
from twenty48.app.screens.study.state import Study
from twenty48.app.view import announcement
from twenty48.words import sharing

GAME = played(60)
CORNER = "study=0,2,0/0,0,0/0,0,0"


def other_move(history):
    return next(m for m in history.game.legal_moves if m != history.move_at(history.cursor))


def bring(tab, text):
    tab.open(panels.Bring())
    tab.run(bringing.bring, text.encode())
    tab.work()
    return tab


def test_the_games_own_move_steps_and_another_branches_until_one_press_returns():
    tab = AppTab(fragment=link_to(GAME))
    tab.do(Study.seek, 20)
    tab.run(App.move, GAME.move_at(20))
    assert tab.history == GAME.seek(21)
    move = other_move(tab.history)
    tab.run(App.move, move)
    assert tab.history.game in [game for _, game in GAME.seek(21).game.outcomes(move)]
    assert tab.view.name == "Your try"
    assert tab.screen.fragment == link_to(GAME)[1:]
    assert tab.reloaded().screen == tab.screen
    tab.do(Study.seek_by, -5)
    tab.run(App.move, other_move(tab.history))
    tried, bookmark = tab.screen, tab.bookmark
    tab.show(Studying(tab.screen.study.back_to_line()))
    assert tab.history == GAME.seek(17)
    tab.back_to(bookmark)
    assert tab.screen == tried


def test_a_reload_in_the_middle_of_auto_play_returns_to_that_move(ask):
    tab = AppTab().play(30)
    tab.speed = 20
    tab.run(navigation.auto_play, tab.history)
    tab.work(ask, most=3)
    assert tab.screen.study.is_playing
    assert tab.history.cursor == 33
    assert tab.reloaded().history == tab.history


def test_a_try_does_not_show_the_tile_that_the_game_has_in_store():
    tab, move = AppTab(), GAME.game.legal_moves[0]
    tries = set()
    for _ in range(30):
        tab.show(Studying(Study.of(GAME)))
        tab.move(move)
        tries.add(tab.history.game.cells)
    assert len(tries) > 1


def test_the_new_tile_is_chosen_in_one_press_for_a_2_and_two_for_a_4():
    tab = AppTab(fragment=CORNER)
    tab.do(Study.toggle_choosing)
    tab.run(App.move, "left")
    assert tab.history.game.cells == (2, *[0] * 8)
    assert tab.screen.study.free_cells == [*range(1, 9)]
    tab = tab.reloaded()
    assert sharing.replay(tab.history).fragment == CORNER
    for cell, value in [(0, 0), (8, 2), (8, 4), (8, 2)]:
        tab.do(Study.place, cell)
        assert tab.history.game.cells == (2, *[0] * 7, value)
    tab.run(App.move, "down")
    tab.do(Study.toggle_choosing)
    assert tab.history.cursor == 2
    assert tab.history.game.cells.count(0) == 6


def test_the_coach_plays_on_from_a_position_and_nothing_counts(ask):
    tab = AppTab(fragment="study=2,4,8/16,32,64/128,0,0&score=900")
    tab.speed = float("inf")
    tab.do(Study.play_or_pause)
    tab.work(ask)
    assert tab.history.game.over
    assert not (tab.screen.study.is_playing)
    assert tab.view.name == "Auto-play"
    assert tab.history.start.score == 900
    assert tab.library.games() == []


def test_hints_follow_the_board_for_as_long_as_they_are_on(ask, coach):
    tab = AppTab(fragment=link_to(GAME))
    tab.do(Study.toggle_hints)
    for cursor in (5, 40):
        tab.do(Study.seek, cursor)
        assert tab.view.hint is None
        tab.work(ask)
        assert tab.view.hint == coach.hint(GAME.seek(cursor).game.rows)
    tab.do(Study.toggle_hints)
    assert tab.view.hint is None


def test_changing_a_studied_position_keeps_its_score_and_says_which_cell_changed():
    tab = AppTab(fragment="study=0,2,0/0,0,0/0,0,0&score=900")
    tab.show(Setup.of(tab.history.game.cells, tab.history.game.score))
    before = tab.view
    tab.do(Setup.set_and_advance, 64)
    assert announcement(before, None, tab.view) == "Row 1, column 1: 64"
    before, tab = tab.view, tab.reloaded()
    tab.run(App.lead_on, Setup, Setup.done)
    assert announcement(before, None, tab.view) == "Study: Move 0. Score 900."
    assert Setup.of((2**66, *[0] * 8)).pick(0).cells[0] == 0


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


def test_a_position_is_set_up_by_taps_and_keys_and_survives_a_reload():
    tab = AppTab(fragment="study")
    tab.do(Setup.resized, 3)
    for tile in (2048, 0, 8):
        tab.do(Setup.set_and_advance, tile)
    for cell in (4, 4, 4):
        tab.do(Setup.pick, cell)
    for direction, digits in [("down", "128"), ("down", ""), ("left", "2565"), ("up", "1")]:
        tab.run(App.move, direction)
        for digit in digits:
            tab.do(Setup.type_digit, digit)
    tab = tab.reloaded()
    tab.do(Setup.resized, 4)
    tab.run(App.lead_on, Setup, Setup.done)
    assert tab.screen.fragment == "study=2048,0,8,0/16,4,0,0/512,128,0,0/0,0,0,0"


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
        (verse_text(given_game(1000)) + "000", "Move 168 is not possible"),
        ('{"v": 1}', "not a twenty48 export"),
        ("#daily=soon", "not a date"),
        ("", "It is empty"),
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


def test_a_new_tile_on_the_wrong_cell_moves_to_the_next_one_chosen():
    tab = AppTab(fragment=CORNER)
    tab.do(Study.toggle_choosing)
    tab.run(App.move, "left")
    for cell in (8, 8, 5):
        tab.do(Study.place, cell)
    assert tab.history.game.cells == (2, 0, 0, 0, 0, 4, 0, 0, 0)
    assert tab.history.cursor == 1


def test_a_position_with_no_move_says_that_the_game_is_over():
    assert "The game is over" in AppTab(fragment="study=1252232131734514").view.tagline


def test_the_editor_loses_no_tile_to_a_smaller_size_or_to_clear():
    tab = AppTab()
    tab.show(Setup.of(GAME.game.cells, score=900))
    tab.do(Setup.resized, 3)
    tab = tab.reloaded()
    tab.do(Setup.resized, 4)
    assert tab.history.game.cells == GAME.game.cells
    tab.do(Setup.cleared)
    tab.do(Setup.set, 2)
    assert tab.history.game.score == 0
    tab = tab.reloaded()
    tab.do(Setup.undone)
    tab.do(Setup.undone)
    assert tab.history.game.cells == GAME.game.cells
    assert tab.history.game.score == 900


def test_following_another_device_stays_on_through_the_editor(ask):
    tab = AppTab(fragment="study")
    tab.do(Setup.set, 8)
    tab.run(App.lead_on, Setup, Setup.done_to_follow)
    tab.show(Setup.of(tab.history.game.cells, 0, tab.screen.study.switches))
    tab.do(Setup.set, 16)
    tab = tab.reloaded()
    tab.run(App.lead_on, Setup, Setup.done)
    tab.work(ask)
    assert tab.view.hint
    tab.run(App.move, "right")
    assert tab.screen.study.is_placing


def test_a_long_pasted_game_that_turns_out_impossible_leads_back_and_is_not_kept(monkeypatch):
    monkeypatch.setattr(opening, "MOVES_A_TURN", 50)
    tab = AppTab(fragment="seed=fig").play(3)
    attempt = tab.attempt
    bring(tab, verse_text(given_game(1000)) + "000")
    assert "Move 168 is not possible" in tab.told
    assert tab.results() == [attempt.result]
    assert tab.attempt == attempt
