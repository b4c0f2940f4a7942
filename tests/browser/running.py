"""Tabs that keep Python running from one test to the next, as loading it is most of a short test.

Each start still gets the built page afresh: its markup, its listeners and `twenty48.browser`.
"""

from collections import defaultdict
from pathlib import Path

from tests.browser.tab import POLICY_REPORTER, Tab
from tools.host import AS_IF_BEEN_HERE, Host
from tools.site.build import DIST

_RESTARTING = Path(__file__).with_name("restarting.js").read_text(encoding="utf-8")
_ARRIVE = """([address, storage]) => {
    localStorage.clear(), sessionStorage.clear();
    Object.assign(localStorage, storage);
    history.replaceState(null, "", address);
}"""
_MEDIA = {"color_scheme": "light", "reduced_motion": "no-preference", "forced_colors": "none"}
_DEVICE = ("has_touch", "is_mobile")
_WINDOW = {"width": 1280, "height": 720}


def can_restart(fragment, options):
    """Whether a tab that is running can be given all this."""
    changeable = {"storage", "viewport", "permissions", *_MEDIA, *_DEVICE}
    return fragment[:1] in ("", "#") and changeable >= set(options)


class RunningTab(Tab):
    def __init__(self, page, url):
        super().__init__(page, url)
        self.visit()._call("prepare")
        self._call("stop")

    def open(self, fragment, storage=(), viewport=_WINDOW, permissions=(), **media):
        self.page.set_viewport_size(viewport)
        self.page.emulate_media(**_MEDIA | media)
        self.page.context.clear_permissions()
        if permissions:
            self.page.context.grant_permissions(permissions)
        stored = {f"twenty48:{key}": text for key, text in dict(storage).items()}
        self.page.evaluate(_ARRIVE, [self.url + fragment, stored])
        return self._start()

    def reload(self):
        self._call("stop")
        return self._start()

    def put_away(self):
        """Returns False if it has been altered in a way that another test could notice."""
        if self.page.is_closed() or self.is_overridden or not self._call("isAsLoaded"):
            return False
        for other in set(self.page.context.pages) - {self.page}:
            other.close()
        self._call("stop")
        self.page.mouse.move(0, 0)
        return True

    def _start(self):
        self._call("start", (DIST / "index.html").read_text(encoding="utf-8"))
        self.page.evaluate(POLICY_REPORTER)
        return self.started()

    def _call(self, name, given=None):
        return self.page.evaluate(f"given => {_RESTARTING}.{name}(given)", given)


class RunningTabs:
    def __init__(self, browser, watch):
        self.host, self._browser, self._watch = Host(DIST), browser, watch
        self._spares, self._lent = defaultdict(list), []

    def visit(self, fragment, **options):
        device = tuple((name, options.pop(name, False)) for name in _DEVICE)
        tab = self._spares[device].pop() if self._spares[device] else self._loaded(device)
        self._lent.append((device, tab))
        return tab.open(fragment, **options)

    def take_back(self, passed):
        while self._lent:
            device, tab = self._lent.pop()
            if passed and tab.put_away():
                self._spares[device].append(tab)
            else:
                tab.page.context.close()

    def _loaded(self, device):
        context = self._browser.new_context(service_workers="block", **dict(device))
        context.add_init_script(f"{AS_IF_BEEN_HERE};\n{POLICY_REPORTER}")
        self._watch(context, self.host.url)
        return RunningTab(context.new_page(), self.host.url)
