"""The page in other languages: which one, from when, at what cost, and whether it fits."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests import pseudo
from tests.browser import tour
from tests.browser.releases import CHECK_FOR_UPDATE, HINT, edited_site
from tests.browser.tab import BLOCK_STORAGE, CLIPBOARD, SMALLEST, board
from tests.games import SAMPLES
from tools.languages.catalogues import IN_ENGLISH, translations
from tools.site.build import built_parts, write_site
from tools.site.languages import files_in
from tools.site.release import language_of, release
from twenty48 import Game
from twenty48.words import games, notices

WORDS = {each.tag: each.messages for each in translations()}
# Each language that the page has been in while it could be seen, with its first button's text.
WATCH_FRAMES = """window.seen = new Set();
(function watch() {
    const button = document.getElementById("new-game");
    if (button?.checkVisibility()) seen.add(`${root.lang} ${button.textContent}`);
    requestAnimationFrame(watch);
})()"""


def says(tab, tag):
    expect(tab["html"]).to_have_attribute("lang", tag)
    expect(tab["#new-game"]).to_have_text(WORDS.get(tag, {}).get("New Game", ["New Game"])[0])


def open_languages(tab):
    for button in ("#open-menu", "#menu [data-open=settings]", "#open-languages"):
        tab.hearing()[button].click()


def choose(tab, name):
    open_languages(tab)
    tab.hearing()["#language-choice button"].filter(has_text=name).click()


def english_on(tab):
    """Seeds and links are quoted, and stay as they are."""
    return set(re.findall(pseudo.PLAIN_WORD, re.sub("“.*?”", "", tab.page.evaluate(tour.WORDS))))


@pytest.fixture(scope="module")
def pseudo_site(tmp_path_factory):
    files = built_parts() | files_in([pseudo.translation(pseudo.catalogue())])
    return write_site(tmp_path_factory.mktemp("pseudo"), release(files))


def test_in_a_longer_language_no_english_is_left_all_fits_320_px_and_no_board_moves(
    new_tab, host, pseudo_site
):
    host.deploy(pseudo_site)
    tab = new_tab(locale=pseudo.NAME, storage=tour.storage(), **SMALLEST)
    tab.page.clock.set_system_time(tour.TODAY)
    tab.visit()
    faults, boards = {}, {}
    for place in tour.walk(tab):
        faults[place] = [*english_on(tab), *tab.page.evaluate(tour.MISFITS)]
        screen, board_box = tab.page.evaluate(tour.BOARD)
        if boards.setdefault(screen, board_box) != board_box:
            faults[place].append("the board moved")
    tab.page.goto(tab.url + "guide.html")
    faults["guide"] = [*english_on(tab), *tab.page.evaluate(tour.MISFITS)]
    assert {place: found for place, found in faults.items() if found} == {}


def test_a_failure_to_start_is_told_in_the_language(new_tab, host, pseudo_site, errors):
    host.deploy(pseudo_site)
    host.types[".wasm"] = "0/0"
    tab = new_tab(locale=pseudo.NAME, **SMALLEST)
    tab.page.goto(tab.url)
    expect(tab["#failure-text"]).to_contain_text("“0/0”")
    assert english_on(tab) == {"wasm"}
    assert not tab.page.evaluate(tour.MISFITS)
    errors.clear()


def test_a_newcomer_has_the_browsers_language_in_every_frame_and_in_the_starter(new_tab, pyodide):
    tab = new_tab(locale="ru-RU", newcomer=True, script=WATCH_FRAMES)
    tab.page.goto(tab.url + "#daily=2027-05-09", wait_until="domcontentloaded")
    expect(tab["body"]).to_have_attribute("data-state", "early")
    tab.play(8)
    early = [tab[part].text_content() for part in ("#caption", "#announcer", "#message")]
    assert "9 мая 2027" in early[0]
    assert not re.search("[a-z]", "".join(early))
    pyodide.set()
    assert tab.started()["#caption"].text_content() == early[0]
    assert tab.page.evaluate("[...seen]") == [f"ru {WORDS['ru']['New Game'][0]}"]


@pytest.mark.parametrize(
    ("wanted", "tag"),
    [
        (["de-AT"], "de"),
        (["pt-PT"], "pt-BR"),
        (["zh-CN", "en"], "zh-Hans"),
        (["nl", "fr", "en"], "fr"),
        (["en-GB", "es"], "en"),
        (["fil", "est"], "en"),
    ],
)
def test_the_first_of_the_browsers_languages_that_we_have_is_shown(new_tab, wanted, tag):
    script = f"Object.defineProperty(navigator, 'languages', {{ value: {json.dumps(wanted)} }})"
    tab = new_tab(script=script)
    tab.page.goto(tab.url + "guide.html")
    expect(tab["html"]).to_have_attribute("lang", tag)
    heading = WORDS.get(tag, {}).get("How to win at 2048", ["How to win at 2048"])[0]
    expect(tab["h1"]).to_have_text(heading)


def test_of_several_catalogues_for_a_language_the_nearest_is_shown(new_tab, host, tmp_path):
    added = [IN_ENGLISH._replace(tag=tag) for tag in ("zh-TW", "pt-PT", "de-CH")]
    host.deploy(write_site(tmp_path, release(built_parts() | files_in(added))))
    nearest = {"zh-HK": "zh-TW", "zh-Hant": "zh-TW", "zh-SG": "zh-Hans", "zh": "zh-Hans"}
    for wanted, tag in (nearest | {"pt": "pt-BR", "pt-PT": "pt-PT", "de-AT": "de"}).items():
        tab = new_tab(locale=wanted)
        tab.page.goto(tab.url + "guide.html")
        assert tab["html"].get_attribute("lang") == tag


@pytest.mark.parametrize(
    ("locale", "score", "first_day"),
    [("es-MX", "2,048", "dom"), ("de-CH", "2['’]048", "Mo")],
)
def test_numbers_and_weeks_are_those_of_the_browsers_region(visit, locale, score, first_day):
    tab = visit(board("1024,1024,0,0"), locale=locale)
    tab.press("left")
    expect(tab["#score"]).to_have_text(re.compile(score))
    for button in ("#open-menu", "#open-records"):
        tab.hearing()[button].click()
    expect(tab["#calendar-days th"].first).to_have_text(first_day)


def test_after_a_deploy_a_new_language_is_one_update_away(visit, host, tmp_path, errors):
    tab = visit(service_workers="allow")
    tab.ready_offline()
    host.deploy(edited_site(tmp_path, {"languages/de/index.js": "// corrected"}))
    choose(tab, "Deutsch")
    expect(tab.notices).to_contain_text("new version")
    tab.click("Update")
    says(tab, "de")
    errors.clear()


def test_the_setting_overrides_the_browser_is_kept_and_loses_no_move(visit):
    tab = visit(board("1024,512,512,0"), locale="es")
    tab.press("left", "left")
    cells = tab.cells
    choose(tab, "Deutsch")
    says(tab, "de")
    assert tab.started().cells == cells
    expect(tab["#score"]).to_have_text("3.072")
    assert "2048" in tab["#board .face"].all_text_contents()
    choose(tab, "English")
    says(tab, "en")
    choose(tab.started(), "Browser’s language")
    says(tab, "es")


def test_a_stored_choice_opens_and_a_language_that_has_gone_is_passed_over(new_tab):
    sample = json.loads((SAMPLES / "storage-language.json").read_bytes())
    for stored, tag in (("pt-BR", "pt-BR"), ("tlh", "ja")):
        settings = sample["settings"].replace("pt-BR", stored)
        tab = new_tab(storage=sample | {"settings": settings}, locale="ja").visit()
        says(tab, tag)
        assert tab.score
        expect(tab.notices).to_have_count(0)


def test_the_language_cannot_be_changed_where_a_reload_would_lose_the_game(visit):
    tab = visit(script=BLOCK_STORAGE, locale="fr")
    says(tab, "fr")
    open_languages(tab)
    expect(tab["#language-unsaved"]).to_be_visible()
    expect(tab.button("Deutsch")).to_be_disabled()


def test_a_language_that_does_not_arrive_leaves_english_and_changes_nothing(visit, host, errors):
    host.missing |= {"languages/ar/index.js", "languages/de/index.js"}
    tab = visit(locale="ar")
    says(tab, "en")
    expect(tab["html"]).to_have_attribute("dir", "ltr")
    before = tab.storage
    choose(tab, "Deutsch")
    expect(tab.notices).to_contain_text("could not be loaded")
    assert tab.storage == before
    errors.clear()


def test_search_engines_find_each_language_with_no_script(new_tab):
    tab = new_tab(java_script_enabled=False)
    for page, english in (("", "How to play"), ("guide.html", "On each swipe")):
        tab.page.goto(tab.url + page)
        links = tab["link[hreflang]"].evaluate_all("all => all.map(a => [a.hreflang, a.href])")
        assert set(dict(links)) == {"x-default", "en", *WORDS}
        for tag in WORDS:
            tab.page.goto(dict(links)[tag])
            assert tab["html"].get_attribute("lang") == tag
            assert WORDS[tag][english][0] in tab["h2"].all_text_contents()


def test_a_languages_own_page_keeps_to_it_but_its_links_open_in_the_readers(visit):
    tab = visit("index.ja.html", **CLIPBOARD)
    start = json.loads(tab.devtools("Page.getAppManifest")["data"])["start_url"]
    assert start == "./index.ja.html"
    tab.follow("#seed=kiwi")
    says(tab.reload(), "ja")
    for button in ("#open-menu", "#menu [data-open=friends]", "#share-challenge"):
        tab.hearing()[button].click()
    expect(tab["#toast"]).not_to_be_empty()
    text, link = tab.page.evaluate("navigator.clipboard.readText()").split("\n")
    assert (text, link) == (WORDS["ja"][games.CHALLENGE][0], tab.url + "#seed=kiwi")
    friend = visit(tab.page.url.removeprefix(tab.url))  # as copied from the address bar
    says(friend, "en")
    assert friend.cells == Game.new(seed="kiwi").cells
    tab.follow("#")
    choose(tab, WORDS["ja"]["Browser’s language"][0])
    says(tab, "en")


def test_in_arabic_the_page_is_mirrored_but_the_board_and_pad_are_not(visit):
    tab = visit(board("0,2,0,0/0,16,16,0/0,0,0,0/0,0,64,0"), locale="ar", **SMALLEST)
    expect(tab["html"]).to_have_attribute("dir", "rtl")
    assert tab.centre("#open-menu") < tab.centre("#score")
    assert tab.centre("#pad [value=left]") < tab.centre("#pad [value=right]")
    assert tab.centre('#board [data-cell="2"]') < tab.centre('#board [data-cell="64"]')
    tab.swipe(tab.centre("#board"), (-70, 0))
    assert tab.cells[12] == 64
    assert tab.centre('#board [data-cell="64"]')[0] < 80
    assert tab.seen_tiles() == tab.cells
    expect(tab["#announcer"]).to_contain_text("يسار")
    assert tab["#points span"].evaluate("points => getComputedStyle(points).direction") == "ltr"
    assert not tab.accessibility_faults()


def test_an_english_visit_fetches_no_language(visit, host):
    visit(service_workers="allow").ready_offline()
    assert not any(map(language_of, host.asked))


def test_a_language_costs_under_40_kb_and_works_offline_through_an_update(visit, host, tmp_path):
    tab = visit(locale="ru", service_workers="allow")
    expect(tab["#toast"]).to_have_text(WORDS["ru"][notices.READY_OFFLINE][0])
    assert set(map(language_of, host.asked)) == {"", "ru"}
    assert sum(size for path, size in host.sent if language_of(path)) <= 40_000
    host.deploy(edited_site(tmp_path, {"languages/ru/index.js": "window.isLater = true"}))
    tab.page.goto(tab.url + "guide.html")  # so that no game is there to name its language
    tab.page.evaluate(CHECK_FOR_UPDATE)
    tab.devtools("Network.clearBrowserCache")
    host.stop()
    tab.page.reload()
    expect(tab["html"]).to_have_attribute("lang", "ru")
    says(tab.visit("index.ru.html"), "ru")
    assert tab.page.evaluate("window.isLater")
    tab.press("h")
    expect(tab[HINT]).to_contain_text(re.compile("[а-я]"))
    manifest = tab.page.evaluate(
        "fetch(document.querySelector('link[rel=manifest]').href).then(file => file.json())"
    )
    assert re.search("[а-я]", manifest["description"])
    choose(tab, "English")
    says(tab, "en")
