import pytest

from tests.engines.webdriver import Page, firefox, webkit
from tools.host import Host
from tools.site.build import DIST

_visited = set()


@pytest.fixture(scope="session", params=[firefox, webkit])
def window(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as send:
        yield Page(send)


@pytest.fixture
def host():
    """At an address that the browser has stored nothing for."""
    while (host := Host(DIST)).url in _visited:
        host.stop()
    _visited.add(host.url)
    yield host
    host.stop()


@pytest.fixture
def page(window):
    yield window
    window.clear()
