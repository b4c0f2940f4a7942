"""A browser tab, driven as a player drives it."""

import json
import re
import time
from itertools import cycle, islice

from playwright.sync_api import expect

from tests.games import SAMPLES
from tools.site.node import MODULES
from twenty48.words import notices

ARROWS = {"up": "ArrowUp", "right": "ArrowRight", "down": "ArrowDown", "left": "ArrowLeft"}
ROUND = ["left", "down", "right", "up"]
SWIPES = {"up": (0, -70), "right": (70, 0), "down": (0, 70), "left": (-70, 0)}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL = PHONE | {"viewport": {"width": 360, "height": 640}}
SMALLEST = PHONE | {"viewport": {"width": 320, "height": 568}}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
SAVED = json.loads((SAMPLES / "storage-v1.json").read_bytes())
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, {
        get() { throw new DOMException("blocked", "SecurityError") }, configurable: true })"""
POLICY_REPORTER = """addEventListener("securitypolicyviolation",
    event => console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI}`))"""

_HOLD_TIMERS = """() => {
    const real = setTimeout, held = [];
    window.setTimeout = (...given) => given[1] >= 300 ? held.push(given) : real(...given);
    window.releaseTimers = () => {
        window.setTimeout = real;
        delete window.releaseTimers;
        for (const given of held) real(...given);
    };
}"""


def board(text):
    """A practice link to a 4×4 board whose missing rows are empty."""
    rows = text.split("/")
    return "#board=" + "/".join(rows + ["0,0,0,0"] * (4 - len(rows)))


NEARLY_WON = board("1024,1024,0,0")
WON_AND_LOST = board("1024,1024,8,16/4,32,64,128/8,16,32,64/4,32,64,128")
NEARLY_LOST = board("16,16,8,16/4,64,128,256/8,16,32,64/4,32,64,128")


def copied(tab):
    """It leaves the clipboard empty, since one toast may serve for the next copy too."""
    expect(tab["#toast"]).to_contain_text("Copied")
    return tab.page.evaluate(
        """async () => {
            let text;
            while (!(text = await navigator.clipboard.readText()));
            await navigator.clipboard.writeText("");
            return text;
        }"""
    )


def stored(data):
    """A script that fills an empty localStorage with our keys."""
    return f"""if (location.protocol === "http:" && !localStorage.length)
        for (const [key, text] of Object.entries({json.dumps(data)}))
            localStorage.setItem("twenty48:" + key, text)"""


class Tab:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.notices = page.locator("#notice")
        self.is_overridden = False  # by the browser's developer tools
        self._devtools = None

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def visit(self, fragment=""):
        self.page.goto(self.url + fragment)
        return self.started()

    def follow(self, fragment):
        """Follow a link in the running page."""
        self.page.evaluate(
            """hash => new Promise(done => {
                addEventListener("popstate", () => done(), { once: true });
                Object.assign(document.createElement("a"), { href: hash }).click();
            })""",
            fragment,
        )

    def reload(self):
        self.page.reload()
        return self.started()

    def started(self):
        """Wait for the whole game."""
        starting = "[data-state=loading], [data-state=early]"
        self.page.wait_for_selector(f"body:not({starting})", state="attached")
        assert self.state != "failed"
        return self

    def ready_offline(self):
        expect(self["#toast"]).to_have_text(notices.READY_OFFLINE)

    @property
    def state(self):
        return self["body"].get_attribute("data-state")

    @property
    def cells(self):
        values = self["#board [data-cell]"].evaluate_all("all => all.map(c => c.dataset.cell)")
        return tuple(map(int, values))

    @property
    def score(self):
        return self.number("#score")

    @property
    def best(self):
        return self.number("#best")

    @property
    def moves(self):
        return int(
            self["#move-count"].text_content().removeprefix("Move ").split()[0].replace(",", "")
        )

    @property
    def position(self):
        return self.cells, self.score, self.moves

    @property
    def storage(self):
        return self.page.evaluate("({ ...localStorage })")

    def fill_storage(self, leaving=0):
        """As another app on the origin might."""
        self.page.evaluate(
            """leaving => {
                for (let size = 2 ** 22; size >= 1; size /= 2) try {
                    localStorage.other = (localStorage.other ?? "") + "x".repeat(size);
                } catch {}
                localStorage.other = localStorage.other.slice(leaving);
            }""",
            leaving,
        )

    def number(self, selector):
        return int(self[selector].text_content().replace(",", ""))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def menu(self, name):
        """Press something in the menu, or one step inside it."""
        self.click("Menu")
        control = self[":is(button, label)"].filter(has_text=re.compile(rf"^{name}\b"))
        panel = self["dialog.menu"].filter(has=control).first.get_attribute("id")
        if panel != "menu":
            self.hearing()[f"#menu [data-open={panel}]"].click()
        self.hearing()[f"#{panel}"].locator(control).first.click()

    def set(self, setting, value):
        self.click("Menu")
        self.click("Settings")
        self.hearing()[f"#{setting}-choice [value={value}]"].check()
        self.press("Escape")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(ARROWS.get(key, key))

    def key_down(self, **details):
        """Send a key of any layout. Returns whether the page left it to the browser."""
        return self.page.evaluate(
            """details => document.activeElement.dispatchEvent(
                new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...details }))""",
            details,
        )

    def play(self, presses=16):
        self.press(*islice(cycle(ROUND), presses))

    def rush(self, moves):
        """Many moves by their keys, with no frames between them, which cost more than the moves."""
        self.page.evaluate(
            """keys => { for (const key of keys) document.activeElement.dispatchEvent(
                new KeyboardEvent("keydown", { key, bubbles: true })) }""",
            [ARROWS[move] for move in moves],
        )

    def play_to_the_end(self):
        while self.state != "over":
            self.rush(ROUND * 10)

    def centre(self, selector):
        box = self[selector].bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def devtools(self, command, **details):
        self.is_overridden |= command.startswith("Emulation.")
        self._devtools = self._devtools or self.page.context.new_cdp_session(self.page)
        return self._devtools.send(command, details)

    def swipe(self, start, by, *, fingers=1, tool="touch"):
        path = [(start[0] + by[0] * step / 4, start[1] + by[1] * step / 4) for step in range(5)]
        for step, (x, y) in enumerate(path):
            if tool == "touch":
                points = [{"x": x, "y": y + 40 * finger, "id": finger} for finger in range(fingers)]
                kind = "touchMove" if step else "touchStart"
                self.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=points)
            else:
                self._mouse("mouseMoved" if step else "mousePressed", x, y, tool)
        if tool == "touch":
            self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        else:
            self._mouse("mouseReleased", *path[-1], tool)

    def flick(self, start, by):
        """A swipe of 90 ms that is still at full speed when the finger lifts. The events state
        their own times, so a busy machine cannot slow it."""
        began, steps = time.time(), 6
        for step in range(steps + 1):
            x, y = start[0] + by[0] * step / steps, start[1] + by[1] * step / steps
            self.devtools(
                "Input.dispatchTouchEvent",
                type="touchMove" if step else "touchStart",
                touchPoints=[{"x": x, "y": y}],
                timestamp=began + 0.015 * step,
            )
        self.devtools(
            "Input.dispatchTouchEvent", type="touchEnd", touchPoints=[], timestamp=began + 0.091
        )

    def choose(self, selector, label):
        """Open a list with the mouse, and pick from it."""
        self[selector].click()
        self[selector].select_option(label=label)
        if self[selector].evaluate("list => list.matches(':open')"):
            self.press("Escape")

    def _mouse(self, kind, x, y, tool):
        self.devtools(
            "Input.dispatchMouseEvent",
            type=kind,
            x=x,
            y=y,
            button="left",
            buttons=int(kind != "mouseReleased"),
            clickCount=1,
            pointerType=tool,
        )

    def tap_twice(self, target):
        """Both taps land on one spot, the second while the first has only just taken effect."""
        target.scroll_into_view_if_needed()
        self.hearing()
        box = target.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        # With the page's clock stopped, a busy machine cannot stretch the gap.
        self.page.evaluate(_HOLD_TIMERS)
        for _ in range(2):
            self.page.touchscreen.tap(*spot)
            self.page.evaluate("new Promise(requestAnimationFrame)")
        self.page.evaluate("releaseTimers()")

    def hearing(self):
        """Wait until nothing ignores presses. Playwright scrolls the page if it has to wait."""
        self.page.wait_for_function("() => !document.querySelector('[data-deaf]')")
        return self

    def click(self, name):
        self.hearing().button(name).click()

    def scroll_to(self, top):
        self.page.evaluate(
            """top => new Promise(done => {
                addEventListener("scroll", () => done(), { once: true });
                scrollTo(0, top);
            })""",
            top,
        )

    @property
    def scrolled(self):
        return self.page.evaluate("scrollY")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.laid_out()

    def set_text_size(self, size):
        self.page.evaluate("size => document.documentElement.style.fontSize = size", size)
        self.laid_out()

    def laid_out(self):
        """Wait for the frame in which the board is fitted to its room."""
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def settle(self):
        """Wait for every animation that will end."""
        self.page.wait_for_function(
            """() => document.getAnimations().every(animation => animation.playState !== "running"
                || animation.effect.getTiming().iterations === Infinity)"""
        )

    def seen_tiles(self):
        """The board as the eye sees it, once the tiles have come to rest."""
        self.settle()
        values = self.page.evaluate(
            """() => {
                const faces = [...document.querySelectorAll("#board .face")]
                    .filter(face => getComputedStyle(face).visibility === "visible");
                return [...document.querySelectorAll("#board td")].map(cell => {
                    const box = cell.getBoundingClientRect();
                    const here = faces.filter(face => {
                        const { x, y } = face.getBoundingClientRect();
                        return Math.hypot(x - box.x, y - box.y) < box.width / 8;
                    });
                    const isUnder = face => face.matches(":not(:last-child), .absorbed > *")
                        && here.some(other => other.matches(".merged"));
                    return here.filter(face => !isUnder(face))
                        .map(face => face.textContent).join("+") || "0";
                });
            }"""
        )
        return tuple(map(int, values))

    def accessibility_faults(self):
        """What axe-core finds, in the light theme and in the dark."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
        self.settle()
        faults = []
        for scheme in ("light", "dark"):
            self.page.emulate_media(color_scheme=scheme)
            found = self.page.evaluate(
                "axe.run({ resultTypes: ['violations'] }).then(r => r.violations)"
            )
            faults += [
                (scheme, rule["id"], node["html"]) for rule in found for node in rule["nodes"]
            ]
        return faults

    def small_targets(self):
        return self["button, select, input, summary, a.button, #game a"].evaluate_all(
            """all => all.filter(element => {
                const { width, height } = element.getBoundingClientRect();
                return width && Math.min(width, height) < 43.99;
            }).map(element => element.outerHTML)"""
        )

    def assert_whole(self):
        """On a `SMALL` phone, nothing needs scrolling to, and anyone can use it."""
        self.hearing()
        assert self["#screen"].evaluate("screen => screen.scrollWidth") == 360
        assert self["#game"].evaluate("game => game.offsetHeight") == 640
        assert self.scrolled == 0
        assert self["#board"].bounding_box()["width"] > 235
        assert not self.accessibility_faults()
        assert not self.small_targets()
