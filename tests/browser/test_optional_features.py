"""With any optional feature of the browser missing or throwing, the game still plays and saves."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE, SWIPES

# What the page, PyScript or Pyodide touches, and a browser may lack or a setting forbid.
# localStorage is not here, since nothing can be saved without it.
FEATURES = [
    *("AudioContext", "navigator.vibrate", "navigator.userActivation", "matchMedia"),
    *("navigator.share", "navigator.canShare", "navigator.clipboard", "navigator.standalone"),
    *("navigator.serviceWorker", "caches", "navigator.storage", "sessionStorage", "indexedDB"),
    *("Worker", "BroadcastChannel", "WebSocket", "XMLHttpRequest", "ResizeObserver"),
    *("crypto.subtle", "crypto.randomUUID", "navigator.languages", "showDirectoryPicker"),
    *("history.pushState", "history.replaceState", "AbortSignal.timeout", "AbortSignal.any"),
    *("navigator.mediaDevices", "navigator.getBattery", "navigator.getGamepads"),
]
# An engine has these or not, and nothing forbids them.
IN_THE_ENGINE = [
    *("WebAssembly.Suspending", "WebAssembly.promising", "WebAssembly.Function"),
    *("SharedArrayBuffer", "Promise.withResolvers", "Intl"),
]
# Of features that seem to be there.
CALLS = [
    *("AudioContext.prototype.suspend", "AudioContext.prototype.createOscillator"),
    *("navigator.serviceWorker.register", "caches.match", "navigator.storage.persist"),
    *("navigator.clipboard.writeText", "indexedDB.open", "Intl.Locale", "Intl.NumberFormat"),
]
BREAK = """(missing, throwing) => {
    function refuse() { throw new DOMException("forbidden", "SecurityError") }
    for (const name of [...missing, ...throwing]) {
        const path = name.split("."), key = path.pop();
        let owner = path.reduce((object, step) => object[step], globalThis);
        if (missing.includes(name))
            for (; owner; owner = Object.getPrototypeOf(owner)) delete owner[key];
        else if (typeof owner[key] === "function") owner[key] = refuse;
        else Object.defineProperty(owner, key, { get: refuse, configurable: true });
    }
}"""


@pytest.mark.parametrize(
    ("missing", "throwing"),
    [(FEATURES + IN_THE_ENGINE, []), ([], FEATURES), ([], CALLS)],
    ids=["missing", "throwing", "calls throwing"],
)
def test_the_game_plays_and_saves(new_tab, pyodide, missing, throwing):
    script = f"""if (location.protocol === "http:")
        ({BREAK})({json.dumps(missing)}, {json.dumps(throwing)})"""
    tab = new_tab(newcomer=True, script=script, service_workers="allow", **PHONE)
    tab.page.goto(tab.url)
    expect(tab["body"]).to_have_attribute("data-state", "early")
    tab.play(4)
    pyodide.set()
    tab.started().menu("Settings")
    for setting in ("sound", "haptics"):
        tab[f"#{setting}-choice [value=on]"].dispatch_event("click")
    tab.press("Escape")
    expect(tab["dialog[open]"]).to_have_count(0)
    early_moves = tab.hearing().moves
    assert early_moves
    for swipe in SWIPES.values():
        tab.swipe(tab.centre("#board"), swipe)
    tab.menu("Share as a challenge")
    expect(tab["#copy[open], #toast"].first).to_be_attached()
    tab.press("Escape")
    with tab.page.expect_download():
        tab.menu("Export")
    position = tab.position
    assert tab.moves > early_moves

    pyodide.clear()
    tab.page.reload(wait_until="domcontentloaded")
    assert tab.page.evaluate("starter.isOff()"), "the starter would deal another game"
    pyodide.set()
    assert tab.started().position == position
    expect(tab.notices).to_have_count(0)
