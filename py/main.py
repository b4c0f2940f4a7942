import sys

sys.path.append("package.zip")  # see tools/site/compile_python.py

from js import language
from twenty48.words.language import adopt, adopt_region

adopt(language.forPython)
adopt_region(language.regional())

from twenty48.browser.page import start  # noqa: E402 - words are translated as they are imported

start()
