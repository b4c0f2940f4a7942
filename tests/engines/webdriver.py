"""Firefox and WebKit as a Linux distribution ships them, driven by W3C WebDriver commands.

Playwright drives only its own builds of these, and Debian has no geckodriver for Selenium.
Firefox takes the same commands directly, by its Marionette protocol.
"""

import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tools.host import AS_IF_BEEN_HERE

CELLS = "[...document.querySelectorAll('#board [data-cell]')].map(cell => +cell.dataset.cell)"
# Optimising WebAssembly costs more time than a short test wins back, as do pages got ready early.
_WEBKIT_SETTINGS = {"JSC_useOMGJIT": "0", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
_FIREFOX_SETTINGS = {
    "javascript.options.wasm_optimizingjit": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.newtab.preload": False,
}


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return result


def _program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"{names[0]} is not installed: see docs/development.md")


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _connect(port):
    with contextlib.suppress(ConnectionRefusedError):
        return socket.create_connection(("127.0.0.1", port), timeout=90)


@contextlib.contextmanager
def _running(command, home):
    """A program and, at the end, everything that it started."""
    environment = os.environ | _WEBKIT_SETTINGS | {"HOME": str(home)}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextlib.contextmanager
def firefox(home):
    port = _free_port()
    settings = (_FIREFOX_SETTINGS | {"marionette.port": port}).items()
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in settings)
    (home / "user.js").write_text("\n".join(lines))
    command = [_program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", home]
    with _running(command, home), wait_for(lambda: _connect(port)) as connection:
        stream = connection.makefile("rb")

        def receive():
            length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
            return json.loads(stream.read(int(length)))

        def send(name, _, details):
            message = json.dumps([0, 1, f"WebDriver:{name}", details or {}]).encode()
            connection.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = receive()
            assert not error, error
            return result.get("value", result)

        receive()  # its greeting
        send("NewSession", "", {})
        yield send


@contextlib.contextmanager
def webkit(home):
    port = _free_port()
    command = [_program("xvfb-run"), "-a", _program("WebKitWebDriver"), f"--port={port}"]
    opener = build_opener(ProxyHandler({}))

    def ask(path, details):
        body = None if details is None else json.dumps(details).encode()
        request = Request(f"http://127.0.0.1:{port}/session{path}", body)
        with opener.open(request, timeout=90) as response:
            return json.load(response)["value"]

    with _running(command, home):
        wait_for(lambda: _connect(port)).close()
        session = ask("", {"capabilities": {}})["sessionId"]
        yield lambda _, path, details: ask(f"/{session}/{path}", details)


class Page:
    """`send` takes a command's Marionette name, HTTP path and details: None for a GET."""

    def __init__(self, send):
        self._send = send
        send("SetWindowRect", "window/rect", {"width": 700, "height": 900})
        self._first_tab = send("GetWindowHandle", "window", None)
        self._other_tabs = []

    def clear(self):
        """Leave every tab blank, and go on in the first."""
        while self._other_tabs:
            self.switch_to(self._other_tabs.pop())
            self.go("about:blank")
        self.switch_to(self._first_tab)
        self.go("about:blank")

    def go(self, url):
        self._send("Navigate", "url", {"url": url})

    def go_without_starter(self, site, fragment):
        self.go(site + "guide.html")
        self.evaluate(f"(() => {{ {AS_IF_BEEN_HERE} }})()")
        self.go(site + fragment)

    def new_tab(self):
        """Open one, and go on in it."""
        tab = self._send("NewWindow", "window/new", {"type": "tab"})["handle"]
        self._other_tabs.append(tab)
        self.switch_to(tab)
        return tab

    def switch_to(self, tab):
        self._send("SwitchToWindow", "window", {"handle": tab})

    def reload(self):
        # WebDriver's own Refresh is a forced one in Firefox, which skips the service worker.
        self.evaluate("document.body.dataset.old = setTimeout(() => location.reload(), 50)")
        wait_for(lambda: self.evaluate("document.body?.matches('[data-state]:not([data-old])')"))

    def evaluate(self, expression):
        details = {"script": f"return {expression}", "args": []}
        return self._send("ExecuteScript", "execute/sync", details)

    def press(self, key):
        self._act("key", [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")])

    def click(self, selector):
        wait_for(lambda: self.evaluate("!document.querySelector('[data-deaf]')"))
        self.evaluate(f"document.querySelector({selector!r}).scrollIntoView({{block: 'nearest'}})")
        self.drag(selector)

    def choose_file(self, selector, path):
        found = self._send("FindElement", "element", {"using": "css selector", "value": selector})
        (name,) = found.values()
        self._send("ElementSendKeys", f"element/{name}/value", {"id": name, "text": str(path)})

    def drag(self, selector, across=0, down=0):
        """With no distance, a click."""
        self._use_mouse(*self._grip(selector), *self._release(across, down))

    def begin_drag(self, selector):
        self._use_mouse(*self._grip(selector))

    def end_drag(self, across=0, down=0):
        self._use_mouse(*self._release(across, down))

    def _grip(self, selector):
        box = self.evaluate(
            f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()"
        )
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        self._gripped_at = x, y
        return [{"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0}]

    def _release(self, across, down):
        x, y = self._gripped_at
        move = {"type": "pointerMove", "x": x + across, "y": y + down}
        return [move, {"type": "pointerUp", "button": 0}]

    def _use_mouse(self, *steps):
        self._act("pointer", steps, parameters={"pointerType": "mouse"})

    def _act(self, kind, actions, **more):
        source = {"type": kind, "id": kind, "actions": actions, **more}
        self._send("PerformActions", "actions", {"actions": [source]})
