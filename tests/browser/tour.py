"""A walk through every screen and panel, in any language, and what can look wrong on one."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.releases import HINT
from tests.browser.tab import NEARLY_LOST, NEARLY_WON, ROUND, board
from tests.games import CORNERED, NEARLY_256, guided_at, link_to, opened_sample, played, with_games
from twenty48.game.place import Place
from twenty48.plan import HOMES
from twenty48.words.lessons import LESSONS

_LOST = played(1000)
_EVERY_TILE = board("0,2,4,8/128,64,32,16/256,512,1024,2048/32768,16384,8192,4096")
_EXPERTS = board("0,0,0,0/2,0,0,2/8,64,32,4/16384,8192,512,0")
_LOOKING = Path(__file__).with_name("looking.js").read_text(encoding="utf-8")
WORDS, MISFITS, BOARD = (f"{_LOOKING}.{name}()" for name in ("words", "misfits", "board"))
TODAY = "2027-09-28T12:00:00"


def storage():
    """A player with medals, races and past games, whose guided game is about to go wrong."""
    store = with_games([played(400, seed=seed) for seed in "123"])
    for sample in ("storage-guided-race.json", "storage-language.json"):
        store.data |= opened_sample(sample).store.data
    del store.data["settings"]
    guided_at(NEARLY_256, "corner", seed="8", store=store, goal=256, place=Place.guided(256))
    return guided_at(
        CORNERED, "corner", seed="7", store=store, goal=512, place=Place.guided(512)
    ).data


def walk(tab):
    """Stops at each place, with its name. The tab has `storage()`, and its clock is at `TODAY`."""
    for part in (_play, _panels, _study, _review, _learning):
        for place in part(tab):
            tab.laid_out()
            yield place


def _press(tab, *selectors):
    """With no pause for a thumb, which would take most of the walk's time."""
    for selector in selectors:
        tab[selector].first.dispatch_event("click")


def _play(tab):
    yield "play"
    tab.follow("#seed=7")
    tab.rush(ROUND * 25)
    tab.press("u")
    yield "redo"
    tab.page.evaluate("document.documentElement.dataset.pad = 'hidden'")
    yield "no pad"
    tab.page.evaluate("document.documentElement.dataset.pad = 'shown'")
    tab.press("h")
    expect(tab[HINT]).to_be_visible()
    yield "hint"
    tab.press("r")
    yield "offer"
    tab.follow("#daily")
    yield "daily"
    tab.play(4)
    tab.press("u")
    tab.play_to_the_end()
    expect(tab["#advice"]).to_be_visible()
    yield "daily lost"
    for name, link in (("won", NEARLY_WON), ("lost", NEARLY_LOST)):
        tab.follow(link)
        tab.press("left")
        yield name
    tab.follow(_EVERY_TILE)
    yield "every tile"
    tab.follow(board("0,0,2,4/2,8,16,32/512,256,128,64/1024,2048,8192,16384"))
    tab.press("h")
    expect(tab[HINT]).to_be_visible()
    yield "figures"
    tab.follow("#race=512&seed=7&ms=83400")
    yield "race"
    tab.follow("#seed=7.")
    yield "notice with a button"
    tab.follow("#board=1,2,3/4")
    yield "bad link"
    _press(tab, "#dismiss")
    tab.follow("#guided=512")
    yield "guided"
    tab.press("left", "up")
    expect(tab["#warning"]).to_be_visible()
    yield "warning"
    tab.press("u")
    yield "taken back"
    tab.follow("#guided=256")
    tab.press("left")
    expect(tab["#advice"]).to_be_visible()
    yield "try made"
    tab.follow(_EXPERTS)
    _press(tab, "#coach-switch")
    tab.press("left")
    expect(tab["#game-notes"]).to_contain_text(re.compile(r"\d"))
    expect(tab["#message strong"]).not_to_be_empty()
    yield "graded"


def _panels(tab):
    tab.follow("#")
    in_menu = ["races", "sizes", "friends", "studies", "data", "settings", "learn"]
    ways = {name: [f"#menu [data-open={name}]"] for name in in_menu} | {
        "menu": [],
        "languages": ["#menu [data-open=settings]", "#open-languages"],
        "keys": ["#menu [data-open=settings]", "#open-keys"],
        "erase": ["#menu [data-open=data]", "#ask-erase"],
        "bring": ["#open-bring"],
        "recent": ["#open-recent"],
        "records": ["#open-records"],
    }
    for name, way in ways.items():
        for selector in ("#open-menu", *way):
            _press(tab, selector)
            tab.settle()
        expect(tab[f"#{name}"]).to_be_visible()
        yield name
        if name == "learn":
            tab["#ladder details"].nth(4).evaluate("it => { it.open = true; it.scrollIntoView(); }")
            yield "ladder"
        tab.press("Escape")


def _study(tab):
    tab.follow(link_to(played(60, seed="7")))
    yield "replay"
    tab.press("End", "h")
    expect(tab[HINT]).to_be_visible()
    yield "study hint"
    tab.press("h", "a", "s")
    yield "try"
    _press(tab, "#open-more")
    tab.settle()
    yield "more"
    _press(tab, "#more-edit")
    yield "setup"
    tab.follow(board("2,2,0,0").replace("board", "study"))
    yield "position"


def _review(tab):
    tab.follow(link_to(_LOST))
    _press(tab, "#review-replay")
    expect(tab["#next-moment"]).to_be_enabled()
    yield "takeaway"
    _press(tab, "#open-details")
    tab.settle()
    yield "details"
    tab.press("Escape", "n")
    yield "asking"
    _press(tab, "#show-answer")
    yield "answered"
    _press(tab, "#follow-better")
    yield "following"
    _press(tab, "#back-to-line", "#open-details", "#every-move")
    yield "every move"
    tab.press("Home")
    yield "stepping"
    tab.press("h")
    expect(tab[HINT]).to_be_visible()
    yield "review hint"


def _learning(tab):
    tab.follow("#lesson=1")
    yield "lesson"
    lesson = LESSONS[1]
    (home,) = (home for home in HOMES if home.turn_board(lesson.task.start.cells) == tab.cells)
    tab.press(*map(home.turn_move, lesson.mistake))
    expect(tab["#try-again"]).to_be_visible()
    yield "missed"
    tab.press("u", *map(home.turn_move, lesson.line))
    expect(tab["#next-exercise"]).to_be_visible()
    yield "solved"
    _press(tab, "#next-exercise")
    yield "practice"
    tab.follow("#lesson=14")
    yield "endgame"
