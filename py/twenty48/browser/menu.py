"""The menu's settings and challenges, and what all dialogs share."""

from collections.abc import Callable

from pyscript import document

from twenty48.browser.parts.dates import today
from twenty48.browser.parts.dom import (
    Event,
    by_id,
    choose,
    closest,
    enable,
    on,
    on_press,
    open_dialog,
)
from twenty48.game.place import Place
from twenty48.game.seeds import clean_seed
from twenty48.game.session import Session


class Menu:
    def __init__(self, session: Session, go: Callable[[str], None]) -> None:
        self._session, self._go = session, go
        self._applied: tuple[str, str] | None = None
        on_press("open-menu", self.open)
        on_press("open-daily", lambda: go(Place.daily(today()).fragment))
        on(by_id("size-choice"), "click", self._choose_size)
        on(by_id("theme-choice"), "change", self._change_setting)
        on(by_id("motion-choice"), "change", self._change_setting)
        on(by_id("seed-form"), "submit", self._play_seed)
        on(by_id("seed-text"), "input", lambda event: event.target.setCustomValidity(""))
        on(document, "click", _close_on_button_or_backdrop)

    def open(self) -> None:
        session = self._session
        settings = session.library.settings()
        choose("size-choice", session.shown.game.size)
        choose("theme-choice", settings.theme)
        choose("motion-choice", settings.motion)
        enable("watch-game", session.shown.cursor and not session.replay)
        enable("start-auto-play", not session.shown.game.over)
        enable("share-challenge", session.shown.start.dealt)
        open_dialog("menu")

    def open_at_keys(self) -> None:
        self.open()
        by_id("keys").focus()
        by_id("keys").scrollIntoView()

    def apply_settings(self) -> None:
        _, theme, motion = self._session.library.settings()
        if (theme, motion) == self._applied:
            return
        self._applied = (theme, motion)
        document.documentElement.dataset.theme = theme
        document.documentElement.dataset.motion = motion
        for meta in document.querySelectorAll("meta[name=theme-color]"):
            own = meta.dataset.theme
            chosen = "all" if own == theme else "not all"
            meta.media = f"(prefers-color-scheme: {own})" if theme == "system" else chosen

    def _choose_size(self, event: Event) -> None:
        if choice := closest(event, "input"):
            self._session.choose_size(int(choice.value))
            self._go("")
            if not event.detail:  # arrow keys are passing through the sizes
                self.open()
                choice.focus()

    def _change_setting(self, event: Event) -> None:
        library, choice = self._session.library, event.target
        library.save_settings(library.settings()._replace(**{choice.name: choice.value}))
        self.apply_settings()

    def _play_seed(self, event: Event) -> None:
        event.preventDefault()
        field = by_id("seed-text")
        try:
            seed = clean_seed(field.value)
        except ValueError as error:
            field.setCustomValidity(f"{str(error).capitalize()}.")
            field.reportValidity()
        else:
            self._go(Place("challenge", self._session.shown.game.size, seed).fragment)


def _close_on_button_or_backdrop(event: Event) -> None:
    # A dialog is filled by its sheet, so only its backdrop can be the target itself.
    dialog = closest(event, "dialog")
    if dialog and (event.target == dialog or closest(event, "[data-close]")):
        dialog.close()
