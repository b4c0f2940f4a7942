"""A pseudo-language: English with every vowel accented, and drawn out until it is 40% longer."""

import re
from itertools import cycle
from math import ceil

from babel.messages.catalog import Catalog

from tools.languages.catalogues import compiled
from tools.languages.checks import forms_of
from tools.languages.template import as_text, extract

NAME = "bg"  # whose dates have no Latin letters that could pass for English
PLAIN_WORD = r"[A-Za-zÀ-ÿ]*[aeiouyAEIOUY][A-Za-zÀ-ÿ]*"

_ACCENTED = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
_KEPT = r"(\{\w+\}|<kbd>.*?</kbd>|<code>.*?</code>|<[^>]*>)"


def drawn_out(english):
    parts = re.split(_KEPT, english)
    parts[::2] = [text.translate(_ACCENTED) for text in parts[::2]]
    pieces = [
        piece for index, part in enumerate(parts) for piece in ([part] if index % 2 else part)
    ]
    vowels = [index for index, piece in enumerate(pieces) if piece.lower() in set("áéíóúý")]
    extra = ceil(0.4 * sum(map(len, parts[::2])))
    for _, index in zip(range(extra), cycle(vowels)):
        pieces[index] += pieces[index][0].lower()
    return "".join(pieces)


def catalogue(translate=drawn_out, name=NAME):
    result = Catalog(name, fuzzy=False)
    for message in filter(lambda message: message.id, extract()):
        forms = [translate(form) for form in forms_of(message.id)]
        result.add(message.id, forms if message.pluralizable else forms[0], context=message.context)
    return result


def translation(messages, name=NAME):
    """As the build would compile its file."""
    return compiled(as_text(messages).encode(), name)
