"""Export, import and erase, on a desktop and on stand-ins for an iPhone."""

import json
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE, SAVED
from tests.games import SAMPLES
from twenty48.words import notices

EXPORT = SAMPLES / "export-v1.json"
# Safari on iOS as far as the page can tell, with a share sheet whose answer the test gives.
IOS = """
    navigator.standalone = %s;
    navigator.canShare = ({ files }) => files.every(file => file instanceof File);
    navigator.share = data =>
        new Promise((take, refuse) => window.sheet = { ...data, take, refuse });
"""


def import_file(tab, file, press=None):
    with tab.page.expect_file_chooser() as chooser:
        press() if press else tab.menu("Import")
    chooser.value.set_files(file)


@pytest.fixture
def saved(tmp_path):
    """Each gets a file of its own. A large one is slow to hand to the browser in any other way."""
    paths = (tmp_path / f"{number}.json" for number in count())

    def save(content):
        (path := next(paths)).write_bytes(content)
        return path

    return save


def test_an_export_moves_everything_to_another_device_once(visit, saved):
    here = visit()
    here.play(20)
    with here.page.expect_download() as download:
        here.menu("Export")
    expect(here["#toast"]).to_contain_text(download.value.suggested_filename)
    file = download.value.path().read_bytes()
    there = visit()
    import_file(there, saved(b"\xef\xbb\xbf" + file + b"\r\n"))
    expect(there["#toast"]).to_have_text(notices.imported(1))
    assert there.position == here.position
    assert there.best == here.best
    storage = there.storage
    import_file(there, saved(file.decode().encode("utf-16")))
    expect(there["#toast"]).to_have_text(notices.imported(0))
    assert there.storage == storage


def test_a_bad_file_names_its_cause_and_changes_nothing(visit, saved):
    tab = visit()
    storage = tab.storage
    for content, cause in [
        (EXPORT.read_bytes().replace(b'"v":1', b'"v":9'), "newer version"),
        (b"[" * 500_000, "not twenty48 data"),
        (b" " * 20_000_001, "20 MB"),
        (b"[" + b"{}," * 300_000 + b"{}]", "not twenty48 data"),
        (EXPORT.read_bytes()[:900], "cut short"),
        (b"", "empty"),
    ]:
        import_file(tab, saved(content))
        expect(tab.notices).to_contain_text(cause)
        tab.click("Dismiss")
    assert tab.storage == storage


def test_erasing_asks_first_spares_other_apps_and_can_be_taken_back(visit):
    tab = visit()
    tab.play(20)
    tab.page.evaluate("localStorage.other = 'kept'")
    position, storage = tab.position, tab.storage
    tab.menu("Erase all")
    tab.click("Keep my data")
    assert tab.best > 0
    tab.menu("Erase all")
    tab.click("Erase everything")
    assert tab.moves == 0
    assert tab.best == 0
    assert tab.reload().best == 0
    assert tab.storage["other"] == "kept"
    tab.menu("Bring back erased data")
    assert tab.position == position
    assert tab.storage == storage
    tab.menu("Your data")
    expect(tab["#bring-back"]).to_be_hidden()


def test_an_import_into_a_full_store_is_refused_and_works_once_there_is_room(visit):
    tab = visit()
    tab.play()
    tab.fill_storage(leaving=1000)
    storage = tab.storage
    import_file(tab, EXPORT)
    expect(tab.notices).to_contain_text("too full")
    assert tab.storage == storage
    tab.fill_storage(leaving=30_000)
    import_file(tab, EXPORT)
    expect(tab["#toast"]).to_have_text(notices.imported(6))
    expect(tab.notices).to_have_count(0)


@pytest.mark.parametrize(
    ("answer", "toast", "notice"),
    [
        ("take()", notices.SHARED_FILE, ""),
        ("refuse(new DOMException('', 'AbortError'))", "", ""),
        ("refuse(new DOMException('', 'NotAllowedError'))", "", notices.UNSHARED),
    ],
)
def test_on_ios_an_export_goes_to_the_share_sheet_and_only_what_happened_is_claimed(
    visit, answer, toast, notice
):
    tab = visit(storage=SAVED, script=IOS % "false", **PHONE)
    tab.menu("Your data")
    expect(tab["#before-installing"]).to_be_visible()
    tab.click("Export")
    assert len(json.loads(tab.page.evaluate("sheet.files[0].text()"))["content"]["games"]) == 6
    expect(tab["#toast"]).to_have_count(0)
    tab.page.evaluate(f"sheet.{answer}")
    tab.hearing()
    expect(tab["#toast"]).to_have_text([toast] if toast else [])
    expect(tab.notices).to_have_text([notice] if notice else [])


def test_an_app_newly_installed_on_ios_leads_to_import_until_it_has_games(visit):
    tab = visit(script=IOS % "true", **PHONE)
    expect(tab.notices).to_contain_text("Export")
    import_file(tab, EXPORT, press=lambda: tab.click("Import"))
    expect(tab["#move-count"]).to_have_text("149 moves")
    expect(tab.reload().notices).to_have_count(0)
