"""What each language adds to a newcomer's first visit."""

import argparse
from statistics import median

from playwright.sync_api import Browser

from tools.bench.first_visit import LINKS, idle_visit
from tools.bench.pages import browser_and_host, load, new_page, report
from tools.host import Host
from tools.languages.catalogues import translations
from tools.site.build import DIST


def bytes_sent(browser: Browser, locale: str, address: str = "") -> int:
    """Until the offline copy is whole. A file counts once, however often it was asked for."""
    host, page = Host(DIST), new_page(browser, offline_copy=True, newcomer=True, locale=locale)
    load(page, host.url + address)
    page.wait_for_selector("#toast")
    page.context.close()
    host.stop()
    return sum(dict(host.sent).values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    with browser_and_host() as (browser, _host):
        english = bytes_sent(browser, "en")
        extra = {each.tag: bytes_sent(browser, each.tag) - english for each in translations()}
        for tag, size in extra.items():
            report(f"{tag}, beside English", f"{size / 1000:+.1f} kB", "+40 kB")
        tag = max(extra, key=extra.__getitem__)
        by_own_page = bytes_sent(browser, tag, address=f"index.{tag}.html") - english
        report(f"{tag}, arriving at its own page", f"{by_own_page / 1000:+.1f} kB", "+40 kB")
        link = LINKS[0]
        for locale in ("en", tag):
            visits = (idle_visit(browser, link.host(), True, locale) for _ in range(options.runs))
            first_move = median(visit["early"] for visit in visits)
            report(f"{locale}: first move at {link.name}", f"{first_move:,.0f} ms", "none")


if __name__ == "__main__":
    main()
