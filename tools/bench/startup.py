"""The whole game's start-up time and bytes sent, with no starter, beside a stock PyScript page."""

import shutil
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from tools.bench.pages import browser_and_host, load, new_page, report, wait_for_offline_copy
from tools.host import Host
from tools.site.build import DIST, built_parts, read_site, write_site
from tools.site.node import MODULES
from tools.site.release import APP, SERVICE_WORKER, release, service_worker

RUNS = 5
_STOCK_PAGE = """<!doctype html><script type="module" src="pyscript/core.js"></script><body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.document.body.dataset.state = "playing"
</script>"""
_KEEP_OFFLINE = """async () => {
    await navigator.serviceWorker.register("service-worker.js");
    await navigator.serviceWorker.ready;
}"""


def stock_site(site: Path) -> Path:
    """The same PyScript and Pyodide, untouched. Only to be offline, it borrows our worker."""
    skipped = shutil.ignore_patterns("*.map", "*.html", "*.ts")
    shutil.copytree(MODULES / "@pyscript/core/dist", site / "pyscript", ignore=skipped)
    shutil.copytree(MODULES / "pyodide", site / "pyodide", ignore=skipped)
    (site / "index.html").write_text(_STOCK_PAGE)
    (site / SERVICE_WORKER).write_bytes(service_worker(read_site(site), "stock"))
    return site


def wait_until_offline(page: Page, site: Path) -> None:
    page.evaluate(_KEEP_OFFLINE)
    if site == DIST:
        wait_for_offline_copy(page)


def visits(browser: Browser, site: Path) -> dict[str, float]:
    """A slow first visit; then a quick one, and a return with the server gone."""
    host, page = Host(site, bits_a_second=10_000_000), new_page(browser)
    figures = {"slow": load(page, host.url)["ready"], "sent": sum(size for _, size in host.sent)}
    page.context.close()
    host.stop()

    host, page = Host(site), new_page(browser, offline_copy=True)
    figures["first"] = load(page, host.url)["ready"]
    wait_until_offline(page, site)
    figures["twice"] = sum(size for _, size in host.sent) - sum(dict(host.sent).values())
    host.stop()
    context = page.context
    page.close()  # or the return would find the runtime still compiled in that tab's process
    times = load(context.new_page(), host.url)
    context.close()
    return figures | {"return": times["ready"], "picture": times.get("picture", 0)}


def update_bytes(browser: Browser, changed: Path) -> int:
    """Sent for a release in which all our Python and both our pages have changed."""
    parts = built_parts()
    for path in parts:
        if path == APP or path.endswith((".html", ".py")):
            parts[path] += b"\n"
    write_site(changed, release(parts))
    host, page = Host(DIST), new_page(browser, offline_copy=True)
    load(page, host.url)
    wait_until_offline(page, DIST)
    host.deploy(changed)
    host.sent.clear()
    page.evaluate("navigator.serviceWorker.ready.then(registration => void registration.update())")
    page.get_by_role("button", name="Update").wait_for()
    page.context.close()
    host.stop()
    return sum(size for _, size in host.sent)


def main() -> None:
    with browser_and_host() as (browser, _), tempfile.TemporaryDirectory() as folder:
        sites = {"ours": DIST, "stock": stock_site(Path(folder, "stock"))}
        samples: dict[tuple[str, str], list[float]] = defaultdict(list)
        for run in range(RUNS + 1):
            for name, site in sites.items():
                for figure, value in visits(browser, site).items():
                    if run:  # the first run warms the server's gzip cache
                        samples[name, figure].append(value)
        update = update_bytes(browser, Path(folder, "changed"))
    found = {key: median(values) for key, values in samples.items()}
    for title, figure, baseline, target in [
        ("first visit", "first", "first", "0.6×"),
        ("first visit at 10 Mbit/s", "slow", "slow", "0.7×"),
        ("return visit, offline", "return", "return", "0.38×"),
        ("return visit, saved board on screen", "picture", "return", "0.1×"),
    ]:
        ours, stock = found["ours", figure], found["stock", baseline]
        report(title, f"{ours / stock:.2f}× ({ours:,.0f} ms; stock {stock:,.0f})", target)
    sent = f"{found['ours', 'sent'] / 1e6:.2f} MB (stock {found['stock', 'sent'] / 1e6:.2f})"
    report("sent before play", sent, "5.11 MB")
    report("sent twice for the offline copy", f"{found['ours', 'twice']:.0f} bytes", "none")
    report("sent for an update of our code", f"{update / 1e6:.2f} MB", "0.3 MB")


if __name__ == "__main__":
    main()
