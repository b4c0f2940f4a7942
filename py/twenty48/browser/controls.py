"""Turns the page's events into the commands that the screen and panel bind to them."""

from collections.abc import Callable
from typing import cast

from js import Event, KeyboardEvent, document, window
from twenty48.app import navigation, panels
from twenty48.app.app import App, Command
from twenty48.browser import parts, scrolling
from twenty48.browser.dom import Id, by_id, closest, deafen, is_deaf, on
from twenty48.browser.keys import Keys
from twenty48.browser.pointer import Pointer


class Controls:
    def __init__(self, app: App, run: Callable[[Command], None]) -> None:
        self._app, self._run = app, run
        Keys(self._press_key, letters=lambda: app.library.settings().letters)
        self._pointer = Pointer(self._press_key)
        on(document, "click", self._click)
        on(document, "input", self._input)
        on(document, "submit", self._submit)
        for kind in ("keydown", "pointerdown"):
            on(window, kind, self._interrupt)
        on(by_id("game"), "pointerdown", _keep_card_deaf)
        for kind in ("cancel", "close"):
            on(document, kind, self._dialog_closed)
        scrolling.watch_scrolling()

    def _obey(self, command: Command) -> None:
        """Run what the player asked for, where they can see it."""
        scrolling.show_game()
        self._run(command)

    def _press_key(self, name: str) -> bool:
        command = None if self._app.panel else parts.in_use(self._app).keys.get(name)
        if command:
            self._obey(command)
        return command is not None

    def _click(self, event: Event) -> None:
        # A dialog is filled by its sheet, so only its backdrop can be the target itself.
        on_backdrop = event.target.localName == "dialog" and not is_deaf("page")
        if self._pointer.was_swipe(event):
            event.preventDefault()
        elif button := closest(event, "button[type=button]:not([aria-disabled=true])"):
            if command := parts.in_use(self._app).presses.get(cast(Id, button.id)):
                self._obey(command)
            elif button.id == "to-game":
                window.scrollTo(0, 0)
            elif panel := button.getAttribute("data-open"):
                self._obey(lambda app: app.open(cast(panels.Panel, panel)))
            elif button.matches("[data-close]"):
                self._run(App.close_panel)
            else:
                self._choose(event, button.value)
        elif on_backdrop:
            self._run(App.close_panel)
        elif (label := closest(event, "#size-choice label")) and event.detail:
            self._obey(lambda app: navigation.choose_size(app, int(label.firstElementChild.value)))
        elif closest(event, "a[href='#how-to-play']"):
            event.preventDefault()  # following the link would replace a challenge's address
            self._run(App.close_panel)
            self._run(App.add_entry)
            scrolling.show_help()

    def _input(self, event: Event) -> None:
        self._choose(event, event.target.value)

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        self._choose(event, event.target.querySelector("input, textarea").value)

    def _choose(self, event: Event, value: str) -> None:
        choices = parts.in_use(self._app).choices
        if control := closest(event, ", ".join(f"#{name}" for name in choices)):
            self._obey(lambda app: choices[cast(Id, control.id)](app, value))

    def _dialog_closed(self, event: Event) -> None:
        """By Escape or the Back gesture. One that we closed may be open again by now."""
        dialog, name = event.target, panels.name_of(self._app.panel)
        if dialog.id == name and (event.type == "cancel" or not dialog.open):
            self._run(App.close_panel)

    def _interrupt(self, event: KeyboardEvent) -> None:
        """Any input stops auto-play, but for one that is about to pause it anyway."""
        if not self._app.screen.is_auto_playing:
            return
        if event.type == "keydown":
            steers = event.key == " " or (event.key == "Enter" and closest(event, "#player-toggle"))
        else:
            steers = closest(event, "#player-toggle, #notice, [data-deaf]")
        if not steers:
            self._run(parts.in_use(self._app).presses["player-toggle"])


def _keep_card_deaf(event: Event) -> None:
    """A thumb that is still tapping where the pad was presses nothing until it has paused."""
    if is_deaf("card"):
        deafen("card")
