import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.running import RunningTabs, can_restart
from tests.browser.tab import POLICY_REPORTER, Tab, stored
from tools.chromium import launch
from tools.host import AS_IF_BEEN_HERE

expect.set_options(timeout=30_000)

_errors = []


def watch(context, site):
    def check_origin(request):
        if not request.url.startswith((site, "blob:")):
            _errors.append(f"A request left the site: {request.url}")

    def watch_page(page):
        page.on("pageerror", lambda error: _errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and _errors.append(line.text))

    context.on("request", check_origin)
    context.on("page", watch_page)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        # Optimising WebAssembly costs more time than a short test wins back.
        yield launch(playwright, "--js-flags=--liftoff-only")


@pytest.fixture(scope="package")
def running_tabs(browser):
    tabs = RunningTabs(browser, watch)
    yield tabs
    tabs.host.stop()


@pytest.fixture
def errors():
    """Any error in the page fails the test. One that provokes errors clears this list."""
    _errors.clear()
    yield _errors
    assert not _errors


@pytest.fixture
def new_tab(request, browser, running_tabs, errors):
    """Opens a blank tab in a fresh profile, or beside another tab. Only a `newcomer` gets the
    starter."""
    host = request.getfixturevalue("host") if "host" in request.fixturenames else running_tabs.host
    contexts = []

    def open_tab(*, beside=None, script="", storage=None, newcomer=False, **options):
        if beside:
            return Tab(beside.page.context.new_page(), host.url)
        contexts.append(context := browser.new_context(**{"service_workers": "block"} | options))
        if not newcomer:
            context.add_init_script(AS_IF_BEEN_HERE)
        scripts = f"{POLICY_REPORTER};\n{stored(storage) if storage else ''};\n{script}"
        context.add_init_script(f'if (location.href !== "about:blank") {{ {scripts}\n}}')
        watch(context, host.url)
        return Tab(context.new_page(), host.url)

    yield open_tab
    for context in contexts:
        context.close()


@pytest.fixture
def visit(request, new_tab, running_tabs):
    """Opens the game, and waits until it can be played. A test that has a `host` of its own, or
    gives a `script`, a locale or the like, gets a whole load in a fresh profile."""

    def visit(fragment="", **options):
        if can_restart(fragment, options) and "host" not in request.fixturenames:
            return running_tabs.visit(fragment, **options)
        return new_tab(**options).visit(fragment)

    failures = request.session.testsfailed
    yield visit
    running_tabs.take_back(passed=request.session.testsfailed == failures)
