"""The language that is spoken: its sentences, numbers and dates. See docs/languages.md.

It is English, unless a page adopts another before it imports any other words. That choice then
lasts until the page is reloaded. MicroPython runs this too: see docs/starter.md.
"""

import json
from datetime import date
from typing import NamedTuple


class Language(NamedTuple):
    """Every field is plain JSON. The build makes one from each `.po` file."""

    translations: dict[str, list[str]]  # by the English: one, or one for each plural form
    plural_forms: list[int]  # the form for each count below 200; the second hundred then repeats
    thousands_mark: str
    decimal_mark: str
    percentage: str  # with {number}
    days: list[str]  # for each month, with {day} and {year}
    months: list[str]  # with {year}
    weekdays: list[str]  # from Monday
    first_weekday: int


_MONTHS = "January February March April May June July August September October November December"
ENGLISH = Language(
    translations={},
    plural_forms=[],
    thousands_mark=",",
    decimal_mark=".",
    percentage="{number}%",
    days=["{day} " + month[:3] + " {year}" for month in _MONTHS.split()],
    months=[month + " {year}" for month in _MONTHS.split()],
    weekdays=["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
    first_weekday=0,
)
CONTEXT_END = "\x04"  # between a context and its English, as in gettext

_spoken = ENGLISH


def adopt(language: str) -> None:
    """From its JSON, or "" for English."""
    global _spoken
    _spoken = Language(**json.loads(language)) if language else ENGLISH


def adopt_region(ways: str) -> None:
    """From JSON: the fields that the browser knows better, such as Mexico's marks in Spanish."""
    global _spoken
    _spoken = _spoken._replace(**json.loads(ways))


# Sentences. Babel extracts the text that is given to these three, so it must be written out.


def _(english: str) -> str:
    forms = _spoken.translations.get(english)
    return forms[0] if forms else english


def pgettext(context: str, english: str) -> str:
    """For English that is translated differently in different places."""
    forms = _spoken.translations.get(context + CONTEXT_END + english)
    return forms[0] if forms else english


class Plural(NamedTuple):
    """A sentence whose form depends on its {count}."""

    one: str
    many: str

    def format(self, count: int, **fields: object) -> str:
        if forms := _spoken.translations.get(self.one):
            form = forms[_spoken.plural_forms[count if count < 100 else 100 + count % 100]]
        else:
            form = self.one if count == 1 else self.many
        return form.format(count=number(count), **fields)


def sentences(*said: str) -> str:
    """One after another, without those that are empty."""
    text = ""
    for sentence in filter(None, said):
        # Translators: Two whole sentences. Leave out the space if your language has none there.
        text = _("{first} {second}").format(first=text, second=sentence) if text else sentence
    return text


def headed(heading: str, sentence: str) -> str:
    # Translators: The sentence starts with a capital, so a full stop may suit better than a colon.
    return _("{heading}: {sentence}").format(heading=heading, sentence=sentence)


def labelled(label: str, text: str) -> str:
    # Translators: A label, and then a few words or figures.
    return _("{label}: {text}").format(label=label, text=text)


def listed(items: list[str]) -> str:
    text = items[0]
    for item in items[1:]:
        # Translators: Two items of a list.
        text = _("{first}, {second}").format(first=text, second=item)
    return text


# Numbers and dates. A tile is a name, not a number, so it never comes here.


def number(whole: int) -> str:
    return f"{whole:,}".replace(",", _spoken.thousands_mark)


def decimal(value: float) -> str:
    """To one place."""
    return f"{value:.1f}".replace(".", _spoken.decimal_mark)


def decimal_mark() -> str:
    return _spoken.decimal_mark


def percentage(out_of_100: int) -> str:
    return _spoken.percentage.format(number=out_of_100)


def day_name(day: date) -> str:
    return _spoken.days[day.month - 1].format(day=day.day, year=day.year)


def month_name(day: date) -> str:
    return _spoken.months[day.month - 1].format(year=day.year)


def week() -> dict[int, str]:
    """Each day's name, by its `date.weekday()`, in a calendar's order."""
    days = [(_spoken.first_weekday + offset) % 7 for offset in range(7)]
    return {day: _spoken.weekdays[day] for day in days}
