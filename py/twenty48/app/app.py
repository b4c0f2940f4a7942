"""One tab: what it shows, and how it gets from one screen to another."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from twenty48.app import dates, panels
from twenty48.app.play import Play
from twenty48.app.study import POSITION, Opening, Position, Study
from twenty48.game import links
from twenty48.game.history import History
from twenty48.game.place import Place
from twenty48.game.replay_code import Recording
from twenty48.game.rules import Direction, Game
from twenty48.game.seeds import random_seed
from twenty48.saving.kinds import BEST
from twenty48.saving.library import Library
from twenty48.words import notices

Screen = Play | Study | Opening
Action = Callable[[], object]
S = TypeVar("S", bound=Screen)
P = TypeVar("P", bound=panels.Panel)
Outcome = Callable[["App"], object]  # a command

_MOST_NOTICES = 3


class Notice(NamedTuple):
    """It stays above the game until it is dismissed, or no longer true."""

    text: str
    label: str = ""
    action: Action | None = None


class App:
    screen: Screen

    def __init__(self, library: Library, tab: Library, reload: Action) -> None:
        """`tab` holds what lasts only as long as the browser's tab. Call `arrive` first."""
        self.library, self.tab, self.reload = library, tab, reload
        self.step = ""  # names the entry in the browser's history
        self.panel: panels.Panel | None = None
        self.notices: dict[str, Notice] = {}  # by topic
        self.toast = ""  # for the next drawing only
        self.speed = 5.0  # of playback, in moves a second
        self.waking: float | None = None  # how far the coach has got
        self.update_ready = False
        self.saving = True

    def act(self, kind: type[S], command: Callable[[S], Screen]) -> None:
        """Run a command, if the screen is of its kind."""
        if isinstance(self.screen, kind):
            self.refresh()
            self.screen = command(self.screen)

    def act_on_panel(self, kind: type[P], command: Callable[[P], P]) -> None:
        if isinstance(self.panel, kind):
            self.panel = command(self.panel)

    def open(self, panel: panels.Panel | None) -> None:
        self.panel = panel

    def move(self, direction: Direction) -> None:
        self.act(Play, lambda play: play.move(direction))
        self.act(Study, lambda study: study.move(direction))

    def follow_other_tab(self, key: str) -> None:
        self.library.vault.yield_to_other_tab(key)
        self.refresh()

    def is_unused(self) -> bool:
        """Whether no point was ever scored here."""
        return not any(best.value for best in self.library.records(BEST.prefix).values())

    def refresh(self) -> None:
        if isinstance(self.screen, Play):
            self.screen = self.screen.refreshed()

    def settle(self) -> None:
        """What follows from any command: news from storage, and a note of where we are."""
        while self.library.news:
            self.tell(text := self.library.news.pop(0), text)
        vault, was_saving = self.library.vault, self.saving
        self.saving = not (vault.waiting or vault.sealed)
        if self.saving:
            self.notices.pop("saving", None)
        elif was_saving and vault.sealed:
            self.tell("saving", notices.NEWER_SAVES, notices.RELOAD, self.reload)
        elif was_saving:
            self.tell("saving", notices.NOT_SAVING)
        if isinstance(study := self.screen, Study):
            self.tab.write(POSITION, self.step, Position(study.line.cursor, study.branch))

    # Navigation. The address follows from `step` and the screen's fragment.

    def go(self, target: links.Link | History, *, afresh: bool = False) -> None:
        """Show a place, a game to study, or the player's own game."""
        step, left = self.step, isinstance(self.screen, Play) and self.screen.fragment
        self.add_step()
        self._open(target, afresh)
        if self.screen.fragment == left:  # another game at the same address is no step
            self.step = step

    def add_step(self) -> None:
        """Let Back return to what is on screen now."""
        self.step = random_seed()

    def arrive(self, fragment: str, step: str | None) -> None:
        """Show what the address asks for: at a step that we have been to, or by a followed link."""
        self.step = step or random_seed()
        try:
            target = links.read_link(fragment, dates.today())
        except links.LinkError as error:
            self._refuse(error)
            return
        self._open(target, afresh=not step)
        if isinstance(target, Place) and (meant := links.unpunctuated(fragment, target)):
            text, label = notices.doubtful_seed(target.seed), notices.open_seed(meant.seed)
            self.tell("link", text, label, partial(self.go, meant))

    def open_further(self) -> None:
        try:
            self.act(Opening, Opening.advanced)
        except ValueError as error:
            self._refuse(error)
        if isinstance(self.screen, Study) and (position := self.tab.read(POSITION, self.step)):
            self.screen = self.screen.seek(position.cursor)._replace(branch=position.branch)

    def choose_size(self, size: int) -> None:
        self.library.change_settings(self.library.settings()._replace(size=size))
        self.go(None)

    def practise(self, game: Game) -> None:
        if not game.over:
            self.go(Place.practice(game), afresh=True)

    def auto_play(self) -> None:
        if isinstance(self.screen, Play):
            self.go(self.screen.history)
            self.act(Study, lambda study: study.seek(len(study.line.moves)))
        self.panel = None
        if isinstance(self.screen, Study):
            self.note_assistance(self.screen.line)
            self.screen = self.screen.auto_play()

    def note_assistance(self, history: History) -> None:
        """The coach is asked about this game: a try at it that can go on is now assisted."""
        for saved in self.library.tries(history.start.size, history.start.seed):
            if saved.attempt and not (saved.result.end.over or saved.result.assisted):
                self.library.save(saved.attempt.with_assistance())
        self.refresh()

    def _open(self, target: links.Link | History, afresh: bool) -> None:
        self.panel = None
        self.notices.pop("link", None)
        if isinstance(target, History):
            self.screen = Study.of(target)
        elif isinstance(target, Recording):
            self.screen = Opening(target, History.begin(target.start))
            self.open_further()
        else:
            play = Play.at(self.library, target or Place("own", self.library.settings().size))
            self.screen = play.new_game() if afresh and play.place.kind == "practice" else play

    def _refuse(self, error: ValueError) -> None:
        self._open(None, afresh=False)
        self.tell("link", notices.bad_link(str(error)))

    # Messages

    def tell(self, topic: str, text: str, label: str = "", action: Action | None = None) -> None:
        self.panel = None
        self.notices.pop(topic, None)
        kept = list(self.notices.items())[1 - _MOST_NOTICES :]
        self.notices = dict(kept) | {topic: Notice(text, label, action)}

    def answer_notice(self, answer: str, topic: str) -> None:
        if (notice := self.notices.pop(topic, None)) and notice.action and answer == "act":
            notice.action()

    def cheer(self, toast: str) -> None:
        self.toast = toast

    def wake(self, progress: float | None) -> None:
        self.waking = progress

    def offer_update(self) -> None:
        self.update_ready = True
