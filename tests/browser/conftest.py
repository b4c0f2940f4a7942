import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.tab import Tab, stored
from tools.chromium import launch
from tools.host import AS_IF_BEEN_HERE

expect.set_options(timeout=30_000)

_REPORT_POLICY = """addEventListener("securitypolicyviolation",
    event => console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI}`))"""


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        # Optimising WebAssembly costs more time than a short test wins back.
        yield launch(playwright, "--js-flags=--liftoff-only")


@pytest.fixture
def errors():
    """Any error in the page fails the test. One that provokes errors clears this list."""
    found = []
    yield found
    assert not found


@pytest.fixture
def new_tab(browser, host, errors):
    """Opens a blank tab in a fresh profile, or beside another tab. Only a `newcomer` gets the
    starter."""
    contexts = []

    def watch_origin(request):
        if not request.url.startswith((host.url, "blob:")):
            errors.append(f"A request left the site: {request.url}")

    def open_tab(*, beside=None, script="", storage=None, newcomer=False, **options):
        if beside:
            context = beside.page.context
        else:
            context = browser.new_context(**{"service_workers": "block"} | options)
            if not newcomer:
                context.add_init_script(AS_IF_BEEN_HERE)
            context.add_init_script(
                f"{_REPORT_POLICY};\n{stored(storage) if storage else ''};\n{script}"
            )
            context.on("request", watch_origin)
            contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        return Tab(page, host.url)

    yield open_tab
    for context in contexts:
        context.close()


@pytest.fixture
def visit(new_tab):
    """Opens the game, and waits until it can be played."""
    return lambda fragment="", **options: new_tab(**options).visit(fragment)
