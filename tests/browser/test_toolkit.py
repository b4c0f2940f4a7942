"""Undo, sizes, recent games, records, and moving to another device."""

from playwright.sync_api import expect

from tests.browser.tab import NEARLY_LOST, SAMPLES

EXPORT = (SAMPLES / "export-v1.json").read_bytes()


def import_file(tab, content):
    with tab.page.expect_file_chooser() as chooser:
        tab.menu("Import")
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": content})


def test_undo_and_redo_by_every_means_and_after_a_reload(visit):
    tab = visit("#seed=kiwi")
    expect(tab.button("Undo")).to_be_disabled()
    positions = [tab.position]
    for move in ["left", "down", "right", "up", "left", "down"]:
        tab.press(move)
        positions.append(tab.position)
    tab.reload().button("Undo").click()
    tab.press("u", "Control+z", "Meta+z")
    tab.key_down(key="z", code="KeyW", ctrlKey=True)  # a French keyboard
    assert tab.position == positions[1]
    assert tab.seen_tiles() == positions[1][0]
    tab.reload().button("Redo").click()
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
    assert (tab.state, tab.seen_tiles()) == ("playing", start)


def test_each_size_has_its_own_game_best_and_goal(visit):
    tab, kept = visit(), {}
    for size in (3, 8, 4):
        tab.menu(f"{size}×{size}")
        assert (len(tab.cells), tab.best) == (size**2, 0)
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
    tab.button("New Game").click()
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


def test_records_count_an_attempt_once(visit):
    tab = visit()
    tab.play(30)
    first = tab.score
    tab.press("u", "u")
    tab.reload().button("New Game").click()
    tab.play(12)
    scores = [first, tab.score]
    tab.menu("Records")
    figures = [tab.number(f"#records-{name}") for name in ("games", "wins", "best", "average")]
    assert figures == [2, 0, max(scores), sum(scores) / 2]
    assert tab["#score-trend td:last-child"].all_text_contents() == list(map(str, scores))
    tab["#records"].get_by_text("5×5").click()
    expect(tab["#records-empty"]).to_be_visible()


def test_an_export_moves_everything_to_another_device_once(visit):
    here = visit()
    here.play(20)
    with here.page.expect_download() as download:
        here.menu("Export")
    file = download.value.path().read_bytes()
    there = visit()
    import_file(there, b"\xef\xbb\xbf" + file + b"\r\n")
    expect(there["#toast"]).to_have_text("Imported 1 game into Recent games.")
    assert (there.position, there.best) == (here.position, here.best)
    storage = there.storage
    import_file(there, file.decode().encode("utf-16"))
    expect(there["#toast"]).to_have_text("No new games to import.")
    assert there.storage == storage


def test_a_bad_file_names_its_cause_and_changes_nothing(visit):
    tab = visit()
    storage = tab.storage
    for content, cause in [
        (EXPORT.replace(b'"v":1', b'"v":2'), "newer version"),
        (b"[" * 500_000, "not twenty48 data"),
        (b" " * 20_000_001, "20 MB"),
        (EXPORT[:900], "cut short"),
    ]:
        import_file(tab, content)
        expect(tab.notices).to_contain_text(cause)
        tab.button("Dismiss").click()
    assert tab.storage == storage


def test_erasing_asks_first_and_spares_other_apps(visit):
    tab = visit()
    tab.play(20)
    tab.page.evaluate("localStorage.other = 'kept'")
    tab.menu("Erase all")
    tab.button("Keep my data").click()
    assert tab.best > 0
    tab.menu("Erase all")
    tab.button("Erase everything").click()
    assert (tab.moves, tab.best) == (0, 0)
    assert (tab.reload().best, tab.storage["other"]) == (0, "kept")


def test_the_keys_are_one_press_away(visit):
    tab = visit()
    tab.press("?")
    expect(tab[".keys"]).to_be_in_viewport()
