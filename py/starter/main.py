from js import language
from twenty48.words.language import adopt

adopt(language.forPython)

from starter.page import start  # noqa: E402 - words are translated as they are imported

start()
