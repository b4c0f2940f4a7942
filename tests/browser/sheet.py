"""`make sheet`: draws every screen and state onto a contact sheet, to be judged by eye."""

import argparse
from collections import defaultdict
from itertools import product
from pathlib import Path

from tests.browser import tour
from tests.browser.tab import Tab, stored
from tools.bench.pages import browser_and_host
from tools.host import AS_IF_BEEN_HERE
from tools.site.node import ROOT

SIZES = {"small": (320, 568), "phone": (390, 740), "sideways": (740, 360), "desktop": (1366, 768)}
CHOICES = {"sizes": [*SIZES], "themes": ["light", "dark"], "languages": ["en", "de", "ar"]}
_TIDY = "document.activeElement.blur()"  # the walk leaves a keyboard's focus ring
_STYLE = """body { margin: 16px; background: #888; font: 16px sans-serif }
    section { display: flex; flex-wrap: wrap; gap: 16px } figure { margin: 0 }
    img { display: block; max-width: 683px }"""


def places(tab):
    yield from tour.walk(tab)
    tab.page.goto(tab.url + "guide.html")
    yield "guide"


def photograph(tab, size, theme, file):
    tab.devtools("Emulation.setTouchEmulationEnabled", enabled=size != "desktop")
    tab.page.emulate_media(color_scheme=theme)
    tab.resize(*SIZES[size])
    tab.page.evaluate(_TIDY)
    tab.page.screenshot(path=file, animations="disabled")


def draw(browser, url, wanted):
    """Each state is reached once in a language. Gives the pictures' names, by group."""
    groups = defaultdict(list)
    for language in wanted.languages:
        context = browser.new_context(locale=language, service_workers="block")
        context.add_init_script(f"{AS_IF_BEEN_HERE};\n{stored(tour.storage())}")
        context.set_default_timeout(120_000)
        tab = Tab(context.new_page(), url)
        tab.page.clock.set_system_time(tour.TODAY)
        for place in places(tab.visit()):
            if place in (wanted.screens or [place]):
                for size, theme in product(wanted.sizes, wanted.themes):
                    group = f"{language}-{size}-{theme}"
                    photograph(tab, size, theme, wanted.out / group / f"{place}.png")
                    groups[group].append(place)
        context.close()
    return groups


def sheet(groups):
    def section(group, names):
        figures = (f'<figure>{name}<img src="{group}/{name}.png"></figure>' for name in names)
        return f'<h2>{group}</h2><section id="{group}">{"".join(figures)}</section>'

    return f"<!doctype html><style>{_STYLE}</style>" + "".join(
        map(section, groups, groups.values())
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screens", nargs="+", help="as tests/browser/tour.py names them")
    for name, choices in CHOICES.items():
        parser.add_argument(f"--{name}", nargs="+", default=choices, help=" ".join(choices))
    parser.add_argument("--out", type=Path, default=ROOT / "sheets")
    wanted = parser.parse_args()
    index = wanted.out.resolve() / "index.html"
    with browser_and_host() as (browser, host):
        if not (groups := draw(browser, host.url, wanted)):
            parser.error("no screen has such a name")
        index.write_text(sheet(groups), encoding="utf-8")
        page = browser.new_page(viewport={"width": 2850, "height": 1000})
        page.goto(index.as_uri())
        for group in groups:
            page.locator(f"#{group}").screenshot(path=wanted.out / f"{group}.png")
    print(f"The sheet is {index}")


if __name__ == "__main__":
    main()
