"""One tab: its screen, what lies over that, and what follows from every command."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeVar

from twenty48.app.analysis import Analysis
from twenty48.app.jobs import Cause, Job
from twenty48.app.panels import Panel, caught_up
from twenty48.app.view import ANSWERS, Message, View, feat
from twenty48.game.dealing import random_seed
from twenty48.game.formats.links import place_fragment
from twenty48.game.history import History
from twenty48.game.place import Place
from twenty48.game.records.dates import ClockWatch
from twenty48.game.rules import Direction
from twenty48.saving.assistance import Assistance
from twenty48.saving.fields import Data, to_text
from twenty48.saving.kinds import ENTRY
from twenty48.saving.library import Library
from twenty48.saving.vault import Vault
from twenty48.words import coaching, homes, notices

if TYPE_CHECKING:
    from twenty48.plan import Home

Action = Callable[[], object]
Command = Callable[["App"], object]  # one that must wait gives an awaitable of another command
S = TypeVar("S", bound="Screen")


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

    def marked_home(self, app: "App") -> "Home | None":
        """The player's corner and row, wherever its words may speak of them."""
        return None

    def move(self, direction: Direction) -> "Screen":
        """Itself, if the move is refused."""
        return self

    def wants(self, app: "App") -> list[Job]:
        """The most urgent first."""
        return []

    def refreshed(self) -> "Screen":
        """Before any command: with what another tab may have stored."""
        return self

    def caught_up(self) -> "Screen":
        """After time away: as `refreshed`, and with whatever it had read from other games."""
        return self.refreshed()

    def settled(self, app: "App") -> "Screen":
        """After any command: with whatever follows from it, or from the coach's answers."""
        return self

    def ask_hint(self) -> "Screen":
        """At Hint, where that is for one board only."""
        return self

    def retried(self) -> "Screen":
        """At Retry, after the coach has failed."""
        return self.ask_hint()

    def note(self) -> Data:
        """What it needs, beyond its address, to be the same after Reload, Back and Forward."""
        return {}


class Notice(NamedTuple):
    """It stays until it is dismissed, or no longer true. Of several, the newest shows."""

    text: str
    buttons: Mapping[str, Action]  # by label


class App:
    screen: Screen

    def __init__(self, library: Library, tab: Vault, reload: Action, export: Action) -> None:
        """`tab` holds what lasts only as long as the browser's tab."""
        self.library, self.tab, self.reload, self._export = library, tab, reload, export
        self.analysis, self.assistance = Analysis(library), Assistance(library)
        self.entry = ""  # names the entry in the browser's history
        # Of the game that is being played, or that was left for this screen.
        self.place = Place("own", library.settings().size)
        self.panel: Panel | None = None
        self.notices: dict[str, Notice] = {}  # by topic
        self.toast = ""  # the page clears it after a few seconds
        self.refused: Direction | None = None  # for the next drawing only
        self.marked_home: Home | None = None
        self.home: Home | None = None  # the one that was last marked
        self.speed = 5.0  # of playback, in moves a second
        self.update_ready = False
        self.clock = ClockWatch()
        self._storage_trouble = ""
        self._noted: tuple[str, Data] | None = None
        self._view: View | None = None  # the screen's, when the app last settled
        self._notice: Notice | None = None  # the newest then
        self._covered: Message | None = None  # what the screen was saying when that notice came

    @property
    def saving(self) -> bool:
        return not (self.library.vault.waiting or self.library.vault.sealed)

    @property
    def tab_outlasts_reload(self) -> bool:
        """Whether the browser took all that was put in `tab`."""
        return not any(self.tab.waiting.values())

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

    def catch_up(self) -> None:
        """Show what a reload would, in a tab that is looked at again or has seen the day change."""
        self.screen = self.screen.caught_up()
        self.open(caught_up(self.panel, self.library))

    @contextmanager
    def following_other_tab(self, changed_key: str) -> Iterator[None]:
        """Settle and draw in here, where nothing is stored: that tab may not have finished."""
        with self.library.vault.following(changed_key):
            self.assistance.look_again()
            self.refresh()
            yield

    def show(self, screen: Screen) -> None:
        self.add_entry()
        self.screen, self.panel = screen, None
        self.notices.pop("link", None)

    def add_entry(self, name: str | None = None) -> None:
        """Let Back return to what is on screen now."""
        self.entry, self.toast = name or random_seed(), ""
        self.assistance.look_again()

    def open(self, panel: Panel | None) -> None:
        self.panel = panel
        self.assistance.look_again()

    def close_panel(self) -> None:
        self.panel = None

    def settle(self) -> View:
        """What follows from any command. Returns what to show."""
        self.screen = self.screen.settled(self)
        self.analysis.want(self.screen.wants(self))
        self.marked_home = home = self.screen.marked_home(self)
        if home:
            if self.home not in (None, home):
                self.cheer(homes.moved(home))
            self.home = home
        # The note is in the tab's storage, because Safari rations writes to the address.
        note = {"place": place_fragment(self.place), "size": self.place.size} | self.screen.note()
        if (self.entry, note) != self._noted:
            self.tab.put(ENTRY + self.entry, to_text(note))
            self._noted = self.entry, note
        view = self.screen.view(self)
        self._tell_of_storage()  # a view may be the first to read a record that is damaged
        self._put_latest_first(self._view or view, view)
        return self._with_news(view)

    def end_job(self, job: Job, failure: Cause | None) -> None:
        if failure:
            self.analysis.failed.append(job)
            buttons: dict[str, Action] = {}
            if failure == "outdated":
                buttons = {notices.UPDATE: self.reload}
            elif failure != "refused":
                buttons = {notices.RETRY: partial(self._retry, type(self.screen))}
            self.tell("coach", notices.coach_failed(failure), buttons)
        elif job.needs_coach:
            self.notices.pop("coach", None)

    def ask_coach(self, kind: type[Screen]) -> None:
        """From a screen of this kind. Whatever failed gets another try."""
        self.analysis.failed = []
        self.act(kind, lambda screen: screen.ask_hint())

    def _retry(self, kind: type[Screen]) -> None:
        self.analysis.failed = []
        self.act(kind, lambda screen: screen.retried())

    # Messages

    def shown(self) -> View:
        return self._with_news(self.screen.view(self))

    def _put_latest_first(self, before: View, view: View) -> None:
        """A new notice covers whatever the screen says. It ends a toast, as a new answer does."""
        notice = next(reversed(self.notices.values()), None)
        if notice and notice is not self._notice:
            self.toast, self._covered = "", view.message
        elif view.says(*ANSWERS) and view.message != before.message:
            self.toast = ""
        else:
            self.toast = feat(before, view) or self.toast
        self._view, self._notice = view, notice

    def _with_news(self, view: View) -> View:
        """With what the app has to say, if it matters more. A notice waits out a later answer."""
        notice = self._notice
        if (done := self.analysis.waking) is not None and not view.is_being_read:
            view = view.saying(Message("progress", "", coaching.WAKING, done=done))
        elif notice and (view.message == self._covered or not view.says(*ANSWERS)):
            view = view.saying(Message("notice", "", notice.text, choices=tuple(notice.buttons)))
        if self.update_ready:
            view = view.saying(Message("update", "", notices.NEW_VERSION, notices.UPDATE))
        return view.saying(Message("toast", self.toast)) if self.toast else view

    def tell(self, topic: str, text: str, buttons: Mapping[str, Action] | None = None) -> None:
        self.panel = None
        self.notices.pop(topic, None)
        self.notices[topic] = Notice(text, buttons or {})

    def answer_notice(self, label: str) -> object:
        """Press one of its buttons or, with no label, dismiss it. Export leaves the choice open."""
        topic = next(reversed(self.notices))
        notice = self.notices[topic] if label == notices.EXPORT else self.notices.pop(topic)
        return notice.buttons[label]() if label else None

    def cheer(self, toast: str) -> None:
        self.toast = toast

    def mention(self, toast: str) -> None:
        """News that the player did not ask for, so that it hides only small talk."""
        if not self.shown().says("notice", *ANSWERS):
            self.cheer(toast)

    def offer_update(self) -> None:
        self.update_ready = True

    def _tell_of_storage(self) -> None:
        while self.library.news:
            text = self.library.news.pop(0)
            self.tell(text, text)
        vault, trouble = self.library.vault, ""
        buttons: dict[str, Action] = {}
        if vault.sealed:
            trouble, buttons = notices.NEWER_SAVES, {notices.RELOAD: self.reload}
        elif self.library.is_short_of_room:
            trouble = notices.FULL if vault.waiting else notices.SHORT_OF_ROOM
            buttons = {notices.EXPORT: self._export, notices.MAKE_ROOM: self.make_room}
        elif vault.waiting:
            trouble = notices.NOT_SAVING
        if not trouble:
            self.notices.pop("saving", None)
        elif trouble != self._storage_trouble:
            self.tell("saving", trouble, buttons)
        self._storage_trouble = trouble

    def make_room(self) -> None:
        if dropped := self.library.drop_old_moves():
            self.cheer(notices.moves_dropped(dropped))
        else:
            self.tell("data", notices.NO_MOVES_TO_DROP)
