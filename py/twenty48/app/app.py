"""One tab: what it shows, and how it gets from one screen to another."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from twenty48.app import notes, panels
from twenty48.app.assistance import note_assistance
from twenty48.app.exercise import Exercise
from twenty48.app.opening import Opening
from twenty48.app.play import Play
from twenty48.app.setup import Setup
from twenty48.app.study import Study
from twenty48.game.formats import links
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import History
from twenty48.game.place import Place
from twenty48.game.records import dates
from twenty48.game.rules import Direction, Game
from twenty48.game.seeds import random_seed
from twenty48.saving.kinds import BEST, ENTRY
from twenty48.saving.library import Library
from twenty48.saving.vault import Vault
from twenty48.words import notices

Screen = Play | Study | Setup | Opening | Exercise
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

    def __init__(self, library: Library, tab: Vault, reload: Action) -> None:
        """`tab` holds what lasts only as long as the browser's tab. Call `arrive` first."""
        self.library, self.tab, self.reload = library, tab, reload
        self.step = ""  # names the entry in the browser's history
        self.panel: panels.Panel | None = None
        self.notices: dict[str, Notice] = {}  # by topic
        self.toast = ""  # these two are for the next drawing only
        self.refused: Direction | None = None
        self.speed = 5.0  # of playback, in moves a second
        self.waking: float | None = None  # how far the coach has got
        self.coach_tried = False  # whether it has answered, or failed to
        self.update_ready = False
        self._trouble = ""  # with storage
        self._noted: object = None
        self._consulted: object = None

    @property
    def saving(self) -> bool:
        return not self._trouble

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

    def close_panel(self) -> None:
        self.panel = None

    def move(self, direction: Direction) -> None:
        self.refresh()
        if not isinstance(before := self.screen, Opening):
            self.screen = before.move(direction)
            self.refused = direction if self.screen is before else None

    def follow_other_tab(self, key: str) -> None:
        with self.library.vault.following(key):
            self.refresh()

    def is_unused(self) -> bool:
        """Whether no point was ever scored here."""
        return not any(best.value.score for best in self.library.records(BEST.prefix).values())

    def refresh(self) -> None:
        if isinstance(self.screen, Play):
            self.screen = self.screen.refreshed()

    def settle(self) -> None:
        """What follows from any command."""
        screen = self.screen
        if isinstance(screen, Study):
            questions = (screen.hinting, screen.reviewing, screen.by_coach)
            if any(questions) and self._consulted != (self.step, questions):
                note_assistance(self.library, screen.history)
            self._consulted = self.step, questions
        if isinstance(screen, Study | Setup | Exercise) and self._noted != (self.step, screen):
            self.tab.put(ENTRY + self.step, notes.note(screen))
            self._noted = self.step, screen
        self._tell_of_storage()

    def _tell_of_storage(self) -> None:
        while self.library.news:
            self.tell(text := self.library.news.pop(0), text)
        vault = self.library.vault
        trouble = (
            notices.NEWER_SAVES if vault.sealed else notices.NOT_SAVING if vault.waiting else ""
        )
        if not trouble:
            self.notices.pop("saving", None)
        elif trouble != self._trouble:
            self.tell("saving", trouble, notices.RELOAD, self.reload if vault.sealed else None)
        self._trouble = trouble

    # Navigation. The address follows from `step` and the screen's fragment.

    def go(self, target: links.Link, *, afresh: bool = False) -> None:
        """Show a place, a recorded game or position, or the player's own game."""
        step, left = self.step, isinstance(self.screen, Play) and self.screen.fragment
        self.add_step()
        self._open(target, afresh)
        if self.screen.fragment == left:  # another game at the same address is no step
            self.step = step

    def show(self, screen: Study | Setup | Exercise) -> None:
        self.add_step()
        self.screen, self.panel = screen, None
        self.notices.pop("link", None)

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
        self._offer_other_seed(fragment, target)

    def follow(self, target: links.Link, pasted: str) -> None:
        """Go where some pasted text leads."""
        self.go(target, afresh=True)
        self._offer_other_seed(links.link_within(pasted), target)

    def open_further(self) -> None:
        try:
            opened = self.screen.advanced() if isinstance(self.screen, Opening) else None
        except ValueError as error:
            self._refuse(error)
            return
        if isinstance(opened, History):
            cells = opened.start.cells
            screen = Study.of(opened).seek(0) if any(cells) else Setup(cells)
            self.screen = notes.restored(screen, self.tab.get(ENTRY + self.step))
        elif opened:
            self.screen = opened

    def choose_size(self, size: int) -> None:
        self.library.change_settings(self.library.settings()._replace(size=size))
        self.go(None)

    def practise(self, game: Game) -> None:
        if not game.over:
            self.go(Place.practice(game), afresh=True)

    def _open(self, target: links.Link, afresh: bool) -> None:
        self.panel = None
        self.notices.pop("link", None)
        if isinstance(target, Recording):
            self.screen = Opening(target)
            self.open_further()
        elif isinstance(target, links.Topic):
            self._open_topic(target)
        else:
            play = Play.at(self.library, target or Place("own", self.library.settings().size))
            self.screen = play.new_game() if afresh and play.place.kind == "practice" else play

    def _open_topic(self, topic: links.Topic) -> None:
        from twenty48.app import learning  # play does not need it

        try:
            exercise = learning.exercise_on(self.library, topic)
        except links.LinkError as error:
            self._refuse(error)
            return
        if exercise := notes.restored_exercise(exercise, self.tab.get(ENTRY + self.step)):
            self.screen = exercise
        else:
            self._open(None, afresh=False)
            self.panel = panels.Learn()

    def _offer_other_seed(self, fragment: str, target: links.Link) -> None:
        if isinstance(target, Place) and (meant := links.unpunctuated(fragment, target)):
            text, label = notices.doubtful_seed(target.seed), notices.open_seed(meant.seed)
            self.tell("link", text, label, partial(self.go, meant))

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
