"""Renders the app's PNG icons from icons/icon.svg. Run it after changing that file."""

from playwright.sync_api import sync_playwright

from tools.chromium import launch
from tools.site.node import ROOT

# Name: size, and the margin of an icon that fills its square for the system to cut to shape.
ICONS = {
    "icon-192": (192, None),
    "icon-512": (512, None),
    "apple-touch-icon": (180, "6%"),
    "maskable-512": (512, "17%"),
}


def main() -> None:
    svg = (ROOT / "icons/icon.svg").read_text()
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, (size, margin) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            filled = f"padding:{margin};background:#22254f" if margin else ""
            page.set_content(f'<body style="margin:0;{filled}">{svg}')
            page.screenshot(path=ROOT / f"icons/{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
