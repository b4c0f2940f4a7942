"""Wires the page together: an input runs a command on the session, and then everything is drawn."""

from collections.abc import Callable
from functools import partial

from twenty48.browser.address import Address
from twenty48.browser.backup import watch_backup
from twenty48.browser.hint import Hint
from twenty48.browser.keys import watch_keys
from twenty48.browser.menu import Menu
from twenty48.browser.offline import Offline
from twenty48.browser.parts.board import Board
from twenty48.browser.parts.coach_link import WEIGHTS_URL, CoachLink
from twenty48.browser.parts.dates import now
from twenty48.browser.parts.dom import by_id, close_dialogs, on_press
from twenty48.browser.parts.notices import announce, storage_notice, watch_notices
from twenty48.browser.player import Player
from twenty48.browser.pointer import Pointer
from twenty48.browser.recent import Recent
from twenty48.browser.records import RecordsPanel
from twenty48.browser.review import ReviewPanel
from twenty48.browser.share import watch_sharing
from twenty48.browser.status import Status
from twenty48.browser.storage import LocalStore, watch_other_tabs
from twenty48.game.library import Library
from twenty48.game.links import replay_fragment
from twenty48.game.place import Place
from twenty48.game.rules import Direction, Game
from twenty48.game.session import Session
from twenty48.game.vault import Vault


def draw() -> None:
    board.draw(session.shown)
    hint.draw()
    player.draw()
    address.draw()
    status.draw()


def command(change: Callable[[], object]) -> Callable[[], None]:
    def run() -> None:
        change()
        draw()

    return run


def move(direction: Direction) -> None:
    if session.replay:
        player.step({"left": -1, "right": 1}.get(direction, 0))
        return
    best = session.best
    if not session.move(direction):
        board.bump(direction)
        announce("Press Keep Going." if session.state == "won" else f"Nothing moves {direction}.")
    if session.best > best:
        offline.protect(session.best)
    draw()


def practise(game: Game) -> None:
    address.go(Place.practice(game).fragment, afresh=True)


def show_own_game() -> None:
    menu.apply_settings()
    address.go("")


def follow_other_tab(key: str) -> None:
    vault.yield_to_other_tab(key)
    session.refresh()
    menu.apply_settings()
    draw()


vault = Vault(LocalStore(), storage_notice)
session = Session(Library(vault), now)
coach = CoachLink()
board = Board(by_id("board"))
status = Status(session)
address = Address(session, draw)
menu = Menu(session, address.go)
hint = Hint(session, coach, board, draw)
player = Player(session, coach, draw, address.add_step)
offline = Offline(later_file=WEIGHTS_URL)
review = ReviewPanel(session, coach, practise)
Recent(session, address.go, review.open)
RecordsPanel(session)
Pointer(move)

undo, redo = command(partial(session.step, -1)), command(partial(session.step, 1))
on_press("undo", undo)
on_press("redo", redo)
on_press("new-game", command(session.new_game))
on_press("play-again", command(session.new_game))
on_press("take-back", command(session.take_back))
on_press("keep-going", command(session.keep_going))
on_press("watch-game", lambda: address.go(replay_fragment(session.shown)))
on_press("start-auto-play", close_dialogs, player.start_auto_play)
on_press("play-from-here", lambda: practise(session.shown.game))
on_press("review-game", lambda: review.open(session.shown))
on_press("review-replay", lambda: review.open(session.shown.to_end()))
watch_keys(
    move,
    dict.fromkeys(["u", "ctrl+z"], undo)
    | dict.fromkeys(["shift+u", "ctrl+shift+z", "ctrl+y"], redo)
    | {"h": hint.ask, "shift+h": hint.ask, "?": menu.open_at_keys},
)
watch_notices()
watch_sharing(session)
watch_backup(session, show_own_game)
watch_other_tabs(follow_other_tab)

menu.apply_settings()
address.follow()
