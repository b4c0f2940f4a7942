"""Draws the app's icons from icons/icon.svg, and the README's screenshot."""

from base64 import b64encode

from playwright.sync_api import Browser, Page, ViewportSize

from tools.bench.coach_in_page import fallible_game
from tools.bench.pages import browser_and_host, load, new_page, page_with
from tools.games import storage_with
from tools.site.node import ROOT
from twenty48.coach import Coach

PHONE: ViewportSize = {"width": 390, "height": 740}
# Name: size, and the margin of an icon that fills its square for the system to cut to shape.
ICONS = {
    "icon-192": (192, None),
    "icon-512": (512, None),
    "apple-touch-icon": (180, "6%"),
    "maskable-512": (512, "17%"),
}


def draw_icons(page: Page) -> None:
    svg = (ROOT / "icons/icon.svg").read_text()
    for name, (size, margin) in ICONS.items():
        page.set_viewport_size({"width": size, "height": size})
        filled = f"padding:{margin};background:#1c1a27" if margin else ""
        page.set_content(f'<body style="margin:0;{filled}">{svg}')
        page.screenshot(path=ROOT / f"icons/{name}.png", omit_background=True)


def _as_phone(page: Page) -> None:
    page.set_viewport_size(PHONE)
    page.context.new_cdp_session(page).send("Emulation.setTouchEmulationEnabled", {"enabled": True})


def phone_screens(browser: Browser, url: str) -> list[bytes]:
    game = fallible_game(Coach.load(), 4, 930)
    page = page_with(browser, url, storage_with(game.seek(860).without_undone()))  # still in order
    _as_phone(page)

    def screen_after(*button_ids: str, shows: str) -> bytes:
        for button_id in button_ids:
            page.dispatch_event(f"#{button_id}", "click")
        page.wait_for_selector(shows)
        page.evaluate("document.activeElement.blur()")
        return page.screenshot(animations="disabled")

    hint = screen_after("ask-hint", shows="#hint")
    page = page_with(browser, url, storage_with(game))
    _as_phone(page)
    page.emulate_media(color_scheme="dark")
    screen_after("open-menu", "menu-review", shows="#next-moment:not([aria-disabled])")
    review = screen_after("next-moment", "show-answer", shows="#compare")
    page = new_page(browser, locale="es")
    _as_phone(page)
    load(page, f"{url}#lesson=2")
    return [hint, review, screen_after(shows="#exercise[data-result]")]


def draw_screenshot(page: Page, screens: list[bytes]) -> None:
    images = "".join(
        f'<img src="data:image/png;base64,{b64encode(png).decode()}">' for png in screens
    )
    style = "body{display:flex;gap:24px;margin:0}img{border:1px solid #aaa;border-radius:20px}"
    page.set_viewport_size({"width": 3 * 392 + 2 * 24, "height": 742})
    page.set_content(f"<style>{style}</style>{images}")
    page.screenshot(path=ROOT / "docs/screenshot.png", omit_background=True)


if __name__ == "__main__":
    with browser_and_host() as (chromium, host):
        draw_icons(chromium.new_page())
        draw_screenshot(chromium.new_page(), phone_screens(chromium, host.url))
