"""What can be wrong with a translation."""

import gettext
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural

from tools.languages.markup import TAG

FIELD = re.compile(r"\{[^{}]*\}")

_COUNTS = range(200)  # as many as `Language.plural_forms` holds


def forms_of(text: object) -> list[str]:
    """A message's English or its translation, as a list whether it has plural forms or not."""
    return list(text) if isinstance(text, list | tuple) else [str(text or "")]


def is_translated(message: Message) -> bool:
    return bool(message.id) and not message.fuzzy and any(forms_of(message.string))


def plural_forms(catalogue: Catalog) -> list[int]:
    return _forms_by_count(catalogue.plural_expr)


@cache
def _forms_by_count(rule: str) -> list[int]:
    return list(map(gettext.c2py(rule), _COUNTS))


def pairs(template: Catalog, catalogue: Catalog) -> Iterator[tuple[Message, Message]]:
    """Each message that is in use and is translated, with its translation."""
    for message in template:
        theirs = catalogue.get(message.id, message.context)
        if theirs and is_translated(theirs):
            yield message, theirs


def faults(template: Catalog, catalogue: Catalog) -> Iterator[str]:
    forms = plural_forms(catalogue)
    if max(forms) >= catalogue.num_plurals or not _is_the_languages_rule(catalogue, forms):
        yield f"Plural-Forms should be “{get_plural(str(catalogue.locale))}”"
        return
    for message, theirs in pairs(template, catalogue):
        for fault in _faults_in(message, forms_of(theirs.string), catalogue):
            yield f"line {theirs.lineno}: “{forms_of(message.id)[0][:50]}” {fault}"


def _is_the_languages_rule(catalogue: Catalog, forms: list[int]) -> bool:
    """Editors follow gettext's custom or some edition of Unicode's rules, for the language or for
    its region. So it is enough to tell apart the small counts that one of those does."""
    locale = catalogue.locale
    assert locale
    rules: list[Callable[[int], object]] = [
        locale.plural_form,
        Locale(locale.language).plural_form,
        gettext.c2py(get_plural(locale).plural_expr),
    ]
    twos = list(combinations([*range(11), 21], 2))
    return any(all(forms[a] != forms[b] for a, b in twos if rule(a) != rule(b)) for rule in rules)


def _faults_in(message: Message, translations: list[str], catalogue: Catalog) -> Iterator[str]:
    english = forms_of(message.id)[-1]
    form_count = catalogue.num_plurals if message.pluralizable else 1
    if len(translations) != form_count or not all(translations):
        yield f"must have its plural forms all filled in, and this language has {form_count}"
        return
    fields = set(FIELD.findall(english))
    for form, translation in enumerate(translations):
        # A form that is for one number can say it in a word, as “once” does.
        is_for_one_number = message.pluralizable and plural_forms(catalogue).count(form) == 1
        needed = fields - {"{count}"} if is_for_one_number else fields
        has_stray_brace = re.search("[{}]", FIELD.sub("", translation))
        if has_stray_brace or not needed <= set(FIELD.findall(translation)) <= fields:
            yield f"must have these fields and no others: {' '.join(sorted(fields)) or 'none'}"
        tags, their_tags = TAG.findall(english), TAG.findall(translation)
        if Counter(tags) != Counter(their_tags) or not _are_paired(their_tags):
            yield f"must have these tags and no others: {' '.join(tags) or 'none'}"


def _are_paired(tags: list[str]) -> bool:
    """No message has one tag inside another."""
    closings = [f"</{tag[1:-1].rstrip('0123456789')}>" for tag in tags[::2]]
    return closings == tags[1::2]
