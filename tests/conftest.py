import pytest
from hypothesis import HealthCheck, settings

from tools.host import Host
from tools.site.build import DIST

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def host():
    """The built site, served under a sub-path."""
    assert (DIST / "index.html").exists(), "Build the site first: make site"
    host = Host(DIST)
    yield host
    host.stop()
