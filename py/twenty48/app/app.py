"""One tab: its screen, what lies over that, and what follows from every command."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple, TypeVar

from twenty48.app.analysis import Analysis
from twenty48.app.assistance import Assistance
from twenty48.app.jobs import Cause, Job
from twenty48.app.panels import Panel
from twenty48.app.view import View
from twenty48.game.formats.links import place_fragment
from twenty48.game.history import History
from twenty48.game.place import Place
from twenty48.game.rules import Direction
from twenty48.game.seeds import random_seed
from twenty48.saving.data import Data, to_text
from twenty48.saving.kinds import STEP
from twenty48.saving.library import Library
from twenty48.saving.vault import Vault
from twenty48.words import notices

Action = Callable[[], object]
Command = Callable[["App"], object]  # one that must wait gives an awaitable of another command
S = TypeVar("S", bound="Screen")

_MOST_NOTICES = 3


class Screen:
    """What the app asks of a screen. Each is a frozen value, whose commands return a new one."""

    name: ClassVar[str]

    @property
    def history(self) -> History:
        raise NotImplementedError

    @property
    def whole_game(self) -> History:
        """The moves that a review of this screen would be of, up to the cursor."""
        return self.history

    @property
    def fragment(self) -> str:
        """Its address, after the `#`."""
        raise NotImplementedError

    @property
    def is_auto_playing(self) -> bool:
        return False

    def view(self, app: "App") -> View:
        raise NotImplementedError

    def move(self, direction: Direction) -> "Screen":
        """Itself, if the move is refused."""
        return self

    def wants(self, app: "App") -> list[Job]:
        """The most urgent first."""
        return []

    def refreshed(self) -> "Screen":
        """Before any command: with what another tab may have stored."""
        return self

    def settled(self, app: "App") -> "Screen":
        """After any command: with whatever follows from it, or from the coach's answers."""
        return self

    def ask_hint(self) -> "Screen":
        """At Hint, where that is for one board only, and at Retry."""
        return self

    def note(self) -> Data:
        """What it needs, beyond its address, to be the same after Reload, Back and Forward."""
        return {}


class Notice(NamedTuple):
    """It stays above the game until it is dismissed, or no longer true."""

    text: str
    label: str = ""
    action: Action | None = None


class App:
    screen: Screen

    def __init__(self, library: Library, tab: Vault, reload: Action) -> None:
        """`tab` holds what lasts only as long as the browser's tab."""
        self.library, self.tab, self.reload = library, tab, reload
        self.analysis, self.assistance = Analysis(library.vault), Assistance(library)
        self.entry = ""  # names the entry in the browser's history
        # The game that is being played, or that was left for this screen.
        self.home = Place("own", library.settings().size)
        self.panel: Panel | None = None
        self.notices: dict[str, Notice] = {}  # by topic
        self.toast = ""  # these two are for the next drawing only
        self.refused: Direction | None = None
        self.speed = 5.0  # of playback, in moves a second
        self.update_ready = False
        self._storage_trouble = ""
        self._noted: tuple[str, Data] | None = None

    @property
    def saving(self) -> bool:
        return not self._storage_trouble

    def act(self, kind: type[S], command: Callable[[S], Screen]) -> None:
        """Run a command of the screen, if the screen is of that kind."""
        self.refresh()
        if isinstance(self.screen, kind):
            self.screen = command(self.screen)

    def lead_on(self, kind: type[S], command: Callable[[S], Screen]) -> None:
        """As `act`, for a command that gives another screen, from which Back returns."""
        if isinstance(self.screen, kind):
            self.show(command(self.screen))

    def move(self, direction: Direction) -> None:
        before = self.screen.refreshed()
        self.screen = before.move(direction)
        self.refused = direction if self.screen is before else None

    def refresh(self) -> None:
        self.screen = self.screen.refreshed()

    def follow_other_tab(self, key: str) -> None:
        self.library.vault.yield_to_other_tab(key)
        self.assistance.look_again()
        self.refresh()

    def show(self, screen: Screen) -> None:
        self.add_entry()
        self.screen, self.panel = screen, None
        self.notices.pop("link", None)

    def add_entry(self, name: str | None = None) -> None:
        """Let Back return to what is on screen now."""
        self.entry = name or random_seed()
        self.assistance.look_again()

    def open(self, panel: Panel | None) -> None:
        self.panel = panel

    def close_panel(self) -> None:
        self.panel = None

    def settle(self) -> None:
        """What follows from any command."""
        self.screen = self.screen.settled(self)
        self.analysis.want(self.screen.wants(self))
        # The note is in the tab's storage, because Safari rations writes to the address.
        note = {"home": place_fragment(self.home), "size": self.home.size} | self.screen.note()
        if (self.entry, note) != self._noted:
            self.tab.put(STEP + self.entry, to_text(note))
            self._noted = self.entry, note
        self._tell_of_storage()

    def end_job(self, job: Job, failure: Cause | None) -> None:
        if failure:
            self.analysis.failed.append(job)
            remedies = {"outdated": (notices.UPDATE, self.reload), "refused": ("", None)}
            retry = partial(self.ask_coach, type(self.screen))
            remedy = remedies.get(failure, (notices.RETRY, retry))
            self.tell("coach", notices.coach_failed(failure), *remedy)
        elif job.needs_coach:
            self.notices.pop("coach", None)

    def ask_coach(self, kind: type[Screen]) -> None:
        """From a screen of this kind. Whatever failed gets another try."""
        self.analysis.failed = []
        self.act(kind, kind.ask_hint)

    # Messages

    def tell(self, topic: str, text: str, label: str = "", action: Action | None = None) -> None:
        self.panel = None
        self.notices.pop(topic, None)
        newest = list(self.notices.items())[1 - _MOST_NOTICES :]
        self.notices = dict(newest) | {topic: Notice(text, label, action)}

    def answer_notice(self, answer: str, topic: str) -> None:
        if (notice := self.notices.pop(topic, None)) and notice.action and answer == "act":
            notice.action()

    def cheer(self, toast: str) -> None:
        self.toast = toast

    def offer_update(self) -> None:
        self.update_ready = True

    def _tell_of_storage(self) -> None:
        while self.library.news:
            text = self.library.news.pop(0)
            self.tell(text, text)
        vault, trouble = self.library.vault, ""
        if vault.sealed:
            trouble = notices.NEWER_SAVES
        elif vault.waiting:
            trouble = notices.NOT_SAVING
        if not trouble:
            self.notices.pop("saving", None)
        elif trouble != self._storage_trouble:
            self.tell("saving", trouble, notices.RELOAD, self.reload if vault.sealed else None)
        self._storage_trouble = trouble
