"""Sounds and vibration."""

from tests.browser.tab import PHONE, SWIPES, board

SETTINGS = {"settings": '{"v": 1, "size": 4, "theme": "system", "sound": "on"}'}
# As on iOS: audio starts only once it has been resumed during a tap.
LOCKED_AUDIO = """window.notes = 0;
window.AudioContext = class extends AudioContext {
    held = [];
    state = "suspended";
    resume() {
        window.audio = this;
        this.isUnlocked ||= window.event?.type === "click";
        if (!this.isUnlocked) return new Promise(done => this.held.push(done));
        this.state = "running";
        this.held.splice(0).forEach(done => done());
        return Promise.resolve();
    }
    suspend() { this.state = "suspended" }
    createOscillator() { return notes += 1, super.createOscillator() }
}"""


def test_any_tap_unlocks_sound_on_every_screen_and_it_rests_when_idle_or_off(new_tab):
    tab = new_tab(storage=SETTINGS, script=LOCKED_AUDIO, **PHONE)
    tab.page.clock.install()
    tab.visit(board("2,2,4,8"))

    def notes_after(*keys):
        tab.press(*keys)
        tab.laid_out()
        return tab.page.evaluate("notes")

    tab.swipe(tab.centre("#board"), SWIPES["down"])
    assert notes_after("up") == 0
    tab.page.clock.fast_forward(1_000)
    tab["#score"].click()
    assert notes_after() == 0
    assert notes_after("down") == 1
    tab.page.clock.fast_forward(30_000)
    tab.page.wait_for_function("() => audio.state === 'suspended'")
    tab.follow("#study=0000100022102655")
    assert notes_after("w") == 2
    tab.follow("#lesson=1")
    assert notes_after("w", "d") > 2
    tab.set("sound", "off")
    assert tab.page.evaluate("audio.state") == "suspended"


def test_a_laptop_is_not_offered_vibration(visit):
    tab = visit()
    tab.menu("Settings")
    assert tab.page.evaluate("'vibrate' in navigator")
    assert tab["#sound-choice"].is_visible()
    assert not tab["#haptics-choice"].is_visible()
