"""Later releases of the site, and what the tests of loading share."""

from functools import cache

from tools.site.build import built_parts, write_site
from tools.site.release import APP, PAGE, release

HINT = "#hint[data-direction]"
CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise(done => worker.onstatechange = done);
    return worker?.state ?? "redundant";
}"""
_parts = cache(built_parts)


def edited_site(folder, additions):
    """The built release, with a text added to the end of each of these files."""
    edits = {path: _parts()[path] + text.encode() for path, text in additions.items()}
    return write_site(folder, release(_parts() | edits))


def later_site(folder, name="next", additions=()):
    """A release whose page and Python both say which it is."""
    marks = {
        PAGE: f"<meta name=page content={name}>",
        "py/main.py": f"\nimport js\njs.document.body.dataset.release = {name!r}\n",
        APP: name,
    }
    return edited_site(folder, marks | dict(additions))


def tick_until(tab, condition):
    """Hurry a page whose clock is installed, a second at a time."""
    for _ in range(1_000):
        if condition():
            return
        tab.page.clock.fast_forward(1_000)
    raise AssertionError("the page is still waiting")


def wait_until(tab, condition):
    """For a condition outside the page, such as the host's."""
    for _ in range(600):
        if condition():
            return
        tab.page.wait_for_timeout(50)
    raise AssertionError("it never happened")
