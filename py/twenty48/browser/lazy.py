"""The modules that play does not need. Each is imported when it is first named."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from twenty48.app import backup as backup
    from twenty48.app import bringing as bringing
    from twenty48.app import learning as learning
    from twenty48.app import walk as walk
    from twenty48.browser import coach_link as coach_link
    from twenty48.browser import files as files
    from twenty48.browser import learn as learn
    from twenty48.browser import review as review
    from twenty48.browser import share as share
    from twenty48.browser import study as study
    from twenty48.browser.panels import menu as menu
    from twenty48.browser.panels import recent as recent
    from twenty48.browser.panels import records as records
else:
    _MODULES = (
        "app.backup app.bringing app.learning app.walk browser.coach_link browser.files"
        " browser.learn browser.review browser.share browser.study browser.panels.menu"
        " browser.panels.recent browser.panels.records"
    )

    def __getattr__(name):
        for module in _MODULES.split():
            if module.endswith(f".{name}"):
                return import_module(f"twenty48.{module}")
        raise AttributeError(name)
