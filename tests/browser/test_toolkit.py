"""Undo, sizes, recent games, and records."""

from playwright.sync_api import expect

from tests.browser.tab import NEARLY_LOST


def test_undo_and_redo_by_every_means_and_after_a_reload(visit):
    tab = visit("#seed=kiwi")
    expect(tab.button("Undo")).to_be_disabled()
    positions = [tab.position]
    for move in ["left", "down", "right", "up", "left", "down"]:
        tab.press(move)
        positions.append(tab.position)
    tab.reload().click("Undo")
    tab.press("u", "Control+z", "Meta+z")
    tab.key_down(key="z", code="KeyW", ctrlKey=True)  # a French keyboard
    assert tab.position == positions[1]
    assert tab.seen_tiles() == positions[1][0]
    tab.reload().click("Redo")
    tab.press("Shift+U", "Control+Shift+Z", "Control+y")
    assert tab.position == positions[5]
    tab.press("down")
    assert tab.position == positions[6]
    expect(tab.button("Redo")).to_be_disabled()
    expect(tab["#caption"]).to_contain_text("assisted")


def test_a_lost_game_is_undone_and_its_tiles_slide_back(visit):
    tab = visit(NEARLY_LOST)
    start = tab.cells
    tab.press("left")
    tab.settle()
    running = tab.page.evaluate(
        """() => {
            document.getElementById("undo").click();
            return document.getAnimations().map(a => a.animationName ?? a.transitionProperty);
        }"""
    )
    assert {"transform", "part"} <= set(running)
    assert tab.state == "playing"
    assert tab.seen_tiles() == start


def test_each_size_has_its_own_game_best_and_goal(visit):
    tab, kept = visit(), {}
    for size in (3, 8, 4):
        tab.menu(f"{size}×{size}")
        assert len(tab.cells) == size**2
        assert tab.best == 0
        expect(tab["#tagline"]).to_contain_text("256" if size == 3 else "2048")
        tab.play(8)
        kept[size] = (tab.position, tab.best)
    for size in (8, 3):
        tab.menu(f"{size}×{size}")
        assert (tab.position, tab.best) == kept[size]
    assert (tab.reload().position, tab.best) == kept[3]


def test_a_recent_game_is_watched_and_resumed(visit):
    tab = visit()
    tab.play()
    first = tab.position
    tab.click("New Game")
    tab.play(8)
    tab.menu("Recent games")
    expect(tab["#recent-list li"]).to_have_count(2)
    tab.button("Watch").last.click()
    tab["#player-position"].fill(str(first[2]))
    assert tab.position == first
    tab.menu("Recent games")
    tab.button("Resume").last.click()
    expect(tab["#game-name"]).to_have_text("Your game")
    assert tab.reload().position == first


def test_records_count_an_attempt_once_and_only_when_it_is_finished(visit):
    tab, scores = visit("#seed=kiwi&size=3"), []
    for undone in (0, 2):
        while tab.state != "over":
            tab.play()
        scores.append(tab.score)
        tab.press(*"u" * undone)
        tab.reload().click("New Game")
        tab.press("right")
    tab.play(4)
    tab.menu("Records")
    figures = [tab.number(f"#records-{name}") for name in ("games", "wins", "best", "average")]
    assert figures == [2, 0, max(scores), sum(scores) / 2]
    expect(tab["#records-note"]).to_contain_text("1 unfinished game")
    assert tab["#score-trend td:last-child"].all_text_contents() == list(map(str, scores))
    tab.settle()
    tabs = tab["#records-size"].bounding_box()
    tab.hearing()["#records"].get_by_text("5×5").click()
    expect(tab["#records-empty"]).to_be_visible()
    assert tab["#records-size"].bounding_box() == tabs


def test_arrow_keys_pass_through_the_sizes_and_escape_closes_the_menu(visit):
    tab = visit()
    tab.menu("Board size")
    tab["#size-choice :checked"].focus()
    tab.press("right", "right")
    assert len(tab.cells) == 36
    tab.press("Escape")
    tab.play(4)
    assert tab.moves > 1


def test_the_keys_are_one_press_away(visit):
    tab = visit()
    tab.press("?")
    expect(tab[".keys"]).to_be_in_viewport()
