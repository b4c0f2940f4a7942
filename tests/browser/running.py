"""Tabs that keep Python running from one test to the next, as loading it is most of a short test.

Each test still gets the built page afresh: its markup, listeners, storage and `twenty48.browser`.
"""

from pathlib import Path

from tests.browser.releases import wait_until
from tests.browser.tab import POLICY_REPORTER, Tab
from tools.host import AS_IF_BEEN_HERE, Host
from tools.site.build import DIST

_RESTARTING = Path(__file__).with_name("restarting.js").read_text(encoding="utf-8")
_MEDIA = {"color_scheme": "light", "reduced_motion": "no-preference", "forced_colors": "none"}
_DEVICE = ("has_touch", "is_mobile")
_WINDOW = {"width": 1280, "height": 720}


def can_restart(fragment, options):
    """Whether a tab that is running can be given all this."""
    changeable = {"storage", "viewport", "permissions", *_MEDIA, *_DEVICE}
    return fragment[:1] in ("", "#") and changeable >= set(options)


class RunningTabs:
    """At most one spare for each kind of device."""

    def __init__(self, browser, watch):
        self.host, self._browser, self._watch = Host(DIST), browser, watch
        self._html = (DIST / "index.html").read_text(encoding="utf-8")
        self._spares, self._lent, self._globals = {}, [], {}

    def visit(self, fragment, storage=None, viewport=_WINDOW, permissions=(), **options):
        device = tuple(options.pop(name, False) for name in _DEVICE)
        tab = self._spares.pop(device, None) or self._loaded(device)
        self._lent.append((device, tab))
        tab.page.set_viewport_size(viewport)
        tab.page.emulate_media(**_MEDIA | options)
        tab.page.context.clear_permissions()
        if permissions:
            tab.page.context.grant_permissions(permissions)
        stored = {f"twenty48:{key}": text for key, text in (storage or {}).items()}
        start = {"address": tab.url + fragment, "html": self._html, "storage": stored}
        tab.page.evaluate(f"start => {_RESTARTING}.start(start)", start)
        tab.page.evaluate(POLICY_REPORTER)
        return tab.started()

    def take_back(self, passed):
        """A tab that a test has altered, or has failed in, is closed."""
        while self._lent:
            device, tab = self._lent.pop()
            is_wanted = passed and device not in self._spares
            if is_wanted and self._is_as_loaded(device, tab) and self._stop(tab):
                self._spares[device] = tab
            else:
                tab.page.context.close()

    def _loaded(self, device):
        context = self._browser.new_context(
            service_workers="block", **dict(zip(_DEVICE, device, strict=True))
        )
        context.add_init_script(f"{AS_IF_BEEN_HERE};\n{POLICY_REPORTER}")
        self._watch(context, self.host.url)
        tab = Tab(context.new_page(), self.host.url).visit()
        self._globals[device] = tab.page.evaluate(f"{_RESTARTING}.globals()")
        self._stop(tab)
        return tab

    def _is_as_loaded(self, device, tab):
        if tab.page.context.pages != [tab.page] or tab.is_overridden:
            return False
        return tab.page.evaluate(f"all => {_RESTARTING}.isAsLoaded(all)", self._globals[device])

    def _stop(self, tab):
        if has_stopped := tab.page.evaluate(f"{_RESTARTING}.stop()"):
            wait_until(tab, lambda: not tab.page.workers)
            tab.page.mouse.move(0, 0)
        return has_stopped
