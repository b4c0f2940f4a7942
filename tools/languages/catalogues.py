"""Reads each `.po` file, and compiles it for the site."""

import io
import re
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from babel.dates import format_date, match_skeleton, tokenize_pattern
from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_percent, get_decimal_symbol, get_group_symbol

from tools.languages.checks import FIELD, faults, forms_of, pairs, plural_forms
from tools.languages.template import LOCALES, TEMPLATE
from twenty48.words.language import CONTEXT_END, ENGLISH, Language

_WELL_QUOTED = r'|#.*|(?:msg[a-z_]+(?:\[\d+\])?\s+)?"(?:[^"\\]|\\.)*"'
_FIELD_BY_LETTER = {"d": "{day}", "y": "{year}"}  # in Unicode's patterns for dates
_LONGEST_WEEKDAY = 4  # letters, for seven to fit a phone


class Translation(NamedTuple):
    tag: str  # as `<html lang>` has it
    name: str  # in itself
    direction: str
    messages: dict[str, list[str]]  # all of them, by `key_of`
    for_python: Language  # with only the messages that Python uses


IN_ENGLISH = Translation("en", "English", "ltr", {}, ENGLISH)


def key_of(context: str | None, english: str) -> str:
    return context + CONTEXT_END + english if context else english


def catalogue_files() -> list[Path]:
    return sorted(LOCALES.glob("*.po"))


def read(text: bytes, name: str) -> Catalog:
    """`name` is the file's, such as pt_BR. It says which language this is, whatever its header."""
    try:
        content = text.decode("utf-8-sig")
        for number, line in enumerate(content.split("\n"), 1):
            if not re.fullmatch(_WELL_QUOTED, line.strip()):  # Babel would drop its end letters
                raise ValueError(f"line {number}: a text must stand between two quotes")
        catalogue = read_po(io.BytesIO(content.encode()), abort_invalid=True)
        catalogue.locale = Locale.parse(name.replace("-", "_"))
    except UnicodeError as error:
        raise ValueError(f"locales/{name}.po: it must be saved as UTF-8") from error
    except (PoFileError, UnknownLocaleError, ValueError) as error:
        raise ValueError(f"locales/{name}.po: {error}") from error
    return catalogue


def translations() -> list[Translation]:
    """Raises ValueError if one has a fault."""
    return [compiled(file.read_bytes(), file.stem) for file in catalogue_files()]


@cache
def compiled(text: bytes, name: str) -> Translation:
    template, catalogue = _template(), read(text, name)
    if found := list(faults(template, catalogue)):
        raise ValueError("\n".join(f"locales/{name}.po: {fault}" for fault in found))
    locale = catalogue.locale
    assert locale
    messages, in_python = {}, {}
    for message, theirs in pairs(template, catalogue):
        key, forms = key_of(message.context, forms_of(message.id)[0]), forms_of(theirs.string)
        if locale.text_direction == "rtl":
            forms = list(map(_with_isolated_fields, forms))
        messages[key] = forms
        if any(file.startswith("py/") for file, _ in message.locations):
            in_python[key] = forms
    tag, own_name = name.replace("_", "-"), locale.get_display_name() or name
    for_python = Language(
        translations=in_python,
        plural_forms=plural_forms(catalogue),
        thousands_mark=get_group_symbol(locale),
        decimal_mark=get_decimal_symbol(locale),
        percentage=format_percent(0, locale=locale).replace("0", "{number}"),
        days=_dates_by_month(locale, "yMMMd"),
        months=_dates_by_month(locale, "yMMMM"),
        weekdays=_weekdays(locale),
        first_weekday=_where_most_speak(locale).first_week_day,
    )
    own_name = own_name[0].upper() + own_name[1:]
    return Translation(tag, own_name, locale.text_direction, messages, for_python)


def _with_isolated_fields(text: str) -> str:
    """So that a link or “<1%” keeps its order in a right-to-left line. A text with no words of its
    own only joins sentences, which must flow as one."""
    has_words = any(map(str.isalpha, FIELD.sub("", text)))
    return FIELD.sub("\u2068\\g<0>\u2069", text) if has_words else text


def _weekdays(locale: Locale) -> list[str]:
    names = locale.days["stand-alone"]
    fits = max(map(len, names["abbreviated"].values())) <= _LONGEST_WEEKDAY
    return [names["abbreviated" if fits else "short"][day] for day in range(7)]


@cache
def _template() -> Catalog:
    return read_po(io.BytesIO(TEMPLATE.read_bytes()))


def _dates_by_month(locale: Locale, skeleton: str) -> list[str]:
    """Each with its month's name in place, in the form that this kind of date needs."""
    patterns = locale.datetime_skeletons
    parts = tokenize_pattern(str(patterns[match_skeleton(skeleton, patterns)]))

    def written(part: str | tuple[str, int], month: int) -> str:
        if isinstance(part, str):
            return part
        letter, length = part
        day = date(2048, month, 1)
        return _FIELD_BY_LETTER.get(letter) or format_date(day, letter * length, locale)

    return ["".join(written(part, month) for _, part in parts) for month in range(1, 13)]


def _where_most_speak(locale: Locale) -> Locale:
    """A week's first day belongs to a country, not to a language."""
    likely = parse_locale(get_global("likely_subtags")[locale.language])
    return Locale.parse(f"{locale.language}_{locale.territory or likely[1]}")
