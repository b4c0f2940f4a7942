"""The pages and the manifest in every language."""

import json
import os
import re
from html import escape, unescape

from tools.languages.catalogues import IN_ENGLISH, Translation, key_of
from tools.languages.markup import Phrase, translated
from tools.site.pages import BODY_END, MANIFEST, PAGES, english_page, fill, inline, source

# Search engines want whole addresses. Without this they are relative.
_SITE_ADDRESS = os.environ.get("SITE_ADDRESS", "./").rstrip("/")


def files_in(translations: list[Translation]) -> dict[str, bytes]:
    """For each language and page: a whole page, and the script that turns any other into it."""
    languages = [IN_ENGLISH, *translations]
    files = {_name_in(language, MANIFEST): _manifest(language) for language in languages}
    for name in PAGES:
        english = english_page(name).replace("<!-- languages -->", _buttons(languages))
        english = fill(english, "</head>", f"{_alternates(name, languages)}</head>")
        for language in languages:
            page = _page_in(language, english)
            files[_name_in(language, name)] = inline(page)
            script = f"languages/{language.tag}/{name.replace('.html', '.js')}"
            files[script] = _script(language, page, has_python=name == "index.html")
    return {path: text.encode() for path, text in files.items()}


def _name_in(language: Translation, name: str) -> str:
    return name if language is IN_ENGLISH else name.replace(".", f".{language.tag}.")


def _manifest(language: Translation) -> str:
    manifest = json.loads(source(MANIFEST))
    (description,) = language.messages.get(manifest["description"], [manifest["description"]])
    manifest |= {"description": description, "lang": language.tag, "dir": language.direction}
    manifest["start_url"] += _name_in(language, "index.html").removeprefix("index.html")
    return json.dumps(manifest, ensure_ascii=False)


def _buttons(languages: list[Translation]) -> str:
    return "".join(
        f'<button type="button" value="{each.tag}" lang="{each.tag}" translate="no">'
        f"{escape(each.name)}</button>"
        for each in sorted(languages, key=lambda language: language.name)
    )


def _alternates(name: str, languages: list[Translation]) -> str:
    names = {"x-default": name} | {each.tag: _name_in(each, name) for each in languages}
    return "".join(
        f'  <link rel="alternate" hreflang="{tag}"'
        f' href="{escape(_SITE_ADDRESS)}/{path.removeprefix("index.html")}">\n'
        for tag, path in names.items()
    )


def _page_in(language: Translation, english: str) -> str:
    def translation_of(phrase: Phrase) -> str | None:
        return language.messages.get(key_of(phrase.context, phrase.english), [None])[0]

    page = translated(english, translation_of)
    page = page.replace(' lang="en">', f' lang="{language.tag}" dir="{language.direction}">', 1)
    return page.replace(f'href="{MANIFEST}"', f'href="{_name_in(language, MANIFEST)}"')


def _script(language: Translation, page: str, has_python: bool) -> str:
    """For `receive` in js/language.js."""

    def part(pattern: str) -> str:
        return str(re.findall(pattern, page, re.DOTALL)[0])

    for_python = json.dumps(
        language.for_python._asdict(), ensure_ascii=False, separators=(",", ":")
    )
    facts = {
        "tag": language.tag,
        "direction": language.direction,
        "title": unescape(part("<title>(.*?)</title>")),
        "description": unescape(part('name="description" content="(.*?)"')),
        "manifest": _name_in(language, MANIFEST),
        "body": part(rf"<body[^>]*>(.*){re.escape(BODY_END)}"),
        "thousandsMark": language.for_python.thousands_mark,
        "forPython": for_python if has_python else "",
    }
    return f"language.receive({json.dumps(facts, ensure_ascii=False)});"
