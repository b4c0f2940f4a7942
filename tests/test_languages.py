"""The catalogues: what `make lint` refuses, what the build makes of one, and what is then said."""

import json
import re
import subprocess
import sys
from datetime import date
from functools import cache

import pytest
from babel.dates import format_skeleton
from babel.messages.catalog import Catalog
from babel.numbers import format_decimal, format_percent

from tests import pseudo
from tools.languages import __main__ as command
from tools.languages import template
from tools.languages.catalogues import catalogue_files, compiled, key_of, translations
from tools.languages.checks import forms_of
from tools.languages.markup import phrases
from tools.site.languages import files_in
from tools.site.node import ROOT
from twenty48.game import problems
from twenty48.game.problems import InputError, Problem
from twenty48.words import language, notices

LANGUAGES = {each.tag: each for each in translations()}
MOVES = ("{count} move", "{count} moves")
# The first messages with two bold parts, and with a link.
BOLD, LINKED = (
    next(english for english in LANGUAGES["ru"].messages if english.count(tag) == count)
    for tag, count in (("<b>", 2), ("<a>", 1))
)
# The root of each language's words for up, right, down and left.
ROOTS = {
    "ar": ("أعلى", "يمين|يمن|أيمن", "أسفل", "يسار|يسر"),
    "de": ("oben|hoch", "rechts|rechten", "unten", "link"),
    "es": ("arriba|superior", "derech", "abajo|inferior", "izquierd"),
    "fr": ("haut", "droit", r"\bbas\b", "gauche"),
    "ja": "上右下左",
    "pt-BR": ("cima|superior", "direit", "baixo|inferior", "esquerd"),
    "ru": ("верх", "прав", "низ", "лев"),
    "zh-Hans": "上右下左",
}
ENGLISH_ROOTS = (r"\b(?:up|top)\b", r"\bright\b", r"\b(?:down|bottom)\b", r"\bleft\b")

extracted = cache(template.extract)


def with_one(english, translation, name="ru", **details):
    catalogue = Catalog(name, fuzzy=False)
    catalogue.add(english, translation, **details)
    return pseudo.translation(catalogue, name)


@pytest.fixture
def speak():
    yield lambda translation: language.adopt(json.dumps(translation.for_python._asdict()))
    language.adopt("")


def said_in(translation, script):
    """By a new Python, since words are translated as they are imported."""
    script = (
        "import json, sys\nfrom twenty48.words.language import adopt\nadopt(sys.stdin.read())\n"
        f"{script}\nprint(json.dumps(said))"
    )
    given = json.dumps(translation.for_python._asdict())
    command = [sys.executable, "-c", script]
    return json.loads(subprocess.check_output(command, input=given, text=True, cwd=ROOT / "py"))


def test_there_are_nine_languages_each_named_in_itself():
    assert set(ROOTS) <= set(LANGUAGES)
    assert [LANGUAGES[tag].name for tag in ("de", "ja", "ru")] == ["Deutsch", "日本語", "Русский"]
    assert [tag for tag in ROOTS if LANGUAGES[tag].direction == "rtl"] == ["ar"]


def test_lint_refuses_a_stale_template(monkeypatch):
    real = template.source
    monkeypatch.setattr(template, "source", lambda path: real(path).replace("The row", "A row"))
    with pytest.raises(ValueError, match="stale"):
        command.check()


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Swipe {move}", "Ход", "fields"),
        ("Swipe {move}", "Ход {way}", "fields"),
        ("Swipe {move}", "Ход {move} {move.__class__}", "fields"),
        ("Swipe {move}", "Ход {move} }", "fields"),
        ("Hint", "{0}", "fields"),
        (MOVES, ("{count} ход", "{count} хода", ""), "plural forms"),
        (MOVES[0], "{count} ход", "plural forms"),
        (MOVES, ("один ход", "{count} хода", "{count} ходов"), "fields"),  # it is for 21 too
        ("Hint", "<img src=x>", "tags"),
        (BOLD, "<b>0%</b>, 4%", "tags"),
        (BOLD, "</b>0%<b>, <b>4%</b>", "tags"),
        (LINKED, '<a href="//example.com">цепочка</a>', "tags"),
    ],
)
def test_lint_and_the_build_refuse_a_wrong_translation(english, translation, fault):
    with pytest.raises(ValueError, match=rf"ru\.po: line \d+: .* {fault}"):
        with_one(english, translation)


def test_lint_refuses_another_languages_plural_rule():
    text = (template.LOCALES / "fr.po").read_bytes()
    assert b"(n > 1)" in text
    with pytest.raises(ValueError, match="Plural-Forms should be"):
        compiled(text.replace(b"(n > 1)", b"(n != 1)"), "fr")


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("pt_PT", "nplurals=2; plural=n > 1;"),
        ("pt_PT", "nplurals=2; plural=n != 1;"),
        ("he", "nplurals=4; plural=n==1 ? 0 : n==2 ? 1 : n>10 && n%10==0 ? 2 : 3;"),
        ("mk", "nplurals=2; plural=n==1 || n%10==1 ? 0 : 1;"),
        ("is", "nplurals=2; plural=n%10 != 1 || n%100 == 11;"),
        ("bn", "nplurals=2; plural=n > 1;"),
        ("id", "nplurals=1; plural=0;"),
    ],
)
def test_the_plural_rule_that_an_editor_writes_is_accepted(name, rule):
    translation = compiled(f'msgid ""\nmsgstr "Plural-Forms: {rule}\\n"'.encode(), name)
    assert len(set(translation.for_python.plural_forms)) == int(rule[len("nplurals=")])


def test_a_catalogue_as_an_editor_on_windows_saves_it_is_the_same():
    file = catalogue_files()[0]
    saved = b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n")
    assert compiled(saved, file.stem) == compiled(file.read_bytes(), file.stem)


def test_what_is_missing_or_doubtful_shows_in_english(speak):
    assert not with_one("Next", "Далее", flags=["fuzzy"]).messages
    partial = with_one("Hint", "Подсказка")
    page = files_in([partial])["index.ru.html"].decode()
    assert "</svg>Подсказка</button>" in page
    assert "New Game</" in page
    speak(partial)
    assert language._("Next") == "Next"
    assert [language.Plural(*MOVES).format(count) for count in (1, 21)] == ["1 move", "21 moves"]


def test_a_translation_stays_text_in_the_page_and_its_attributes():
    page = files_in([with_one("Menu", '" onclick="x &amp; <!--')])["index.ru.html"].decode()
    escaped = "&quot; onclick=&quot;x &amp;amp; &lt;!--"
    assert f'aria-label="{escaped}"' in page
    assert f'<h2 id="menu-title">{escaped}</h2>' in page


def test_a_sentence_is_extracted_whole_and_its_links_can_change_places():
    page = '<p>Go <a href="#1">here</a> or\n <a href="#2">there</a>. <b id="x"></b> 3×3</p>'
    (phrase,) = phrases(page)
    assert phrase.english == "Go <a>here</a> or <a2>there</a>."
    assert phrase.written("<a2>2</a><a>1</a>") == '<a href="#2">2</a><a href="#1">1</a>'


@pytest.mark.parametrize("tag", ROOTS)
def test_numbers_and_dates_are_as_unicode_writes_them(speak, tag):
    speak(LANGUAGES[tag])
    locale = tag.replace("-", "_")
    assert language.number(1_234_567) == format_decimal(1_234_567, locale=locale)
    assert language.decimal(2.5) == format_decimal(2.5, locale=locale)
    assert language.percentage(16) == format_percent(0.16, locale=locale)
    for day in (date(2027, month, 9) for month in range(1, 13)):
        assert language.day_name(day) == format_skeleton("yMMMd", day, locale=locale)
        assert language.month_name(day) == format_skeleton("yMMMM", day, locale=locale)


def test_a_count_takes_its_own_plural_form(speak):
    speak(with_one(MOVES, ("{count} ход", "{count} хода", "{count} ходов")))
    said = [language.Plural(*MOVES).format(count) for count in (1, 3, 11, 21, 112, 1_022)]
    assert said == ["1 ход", "3 хода", "11 ходов", "21 ход", "112 ходов", "1\xa0022 хода"]


@pytest.mark.parametrize("tag", ROOTS)
def test_no_direction_is_swapped(tag):
    """In the direction words themselves, the pad's labels, and the guide's moves."""

    def directions(text, roots):
        return [bool(re.search(root, text, re.IGNORECASE)) for root in roots]

    def marked(text):
        return re.findall("<(?:strong|em)>(.*?)<", text)

    checked = 0
    for message in filter(lambda message: message.id, extracted()):
        english = forms_of(message.id)[0]
        theirs = LANGUAGES[tag].messages.get(key_of(message.context, english), [""])[0]
        if message.context in ("direction", "corner") or re.fullmatch(r"Move [a-z]+", english):
            pairs = [(english, theirs)]
        elif message.locations[0][0] == "guide.html":
            pairs = zip(marked(english), marked(theirs), strict=False)
        else:
            continue
        for ours, word in pairs:
            if word and any(meant := directions(ours, ENGLISH_ROOTS)):
                assert directions(word, ROOTS[tag]) == meant, english
                checked += 1
    assert checked > 25


def test_every_sentence_of_the_coach_is_translated_with_its_direction():
    script = """
from twenty48.plan import HOMES, Reason
from twenty48.words import coaching, homes, learning, lessons, practice, reasons
every = [Reason(kind, "", "left", "up", (), 8, 4) for kind in reasons.KINDS]
said = [say(reason) for reason in every for say in (reasons.wrong, reasons.right)]
said += [coaching.verdict("1", "right", grade) for grade in coaching._VERDICTS]
for home in HOMES:
    said += [practice.advice("corner", home), learning.practice_aim(home, 1, 0)]
    said.append(homes.moved(home))
    said += [each.title + each.text_for(home) + each.rule for each in lessons.LESSONS.values()]
"""
    said = said_in(pseudo.translation(pseudo.catalogue()), script)
    assert len(said) > 150
    assert not re.findall(pseudo.PLAIN_WORD, " ".join(said))


def test_every_problem_is_said_in_the_language_and_its_error_stays_english(speak):
    speak(pseudo.translation(pseudo.catalogue()))
    every = [each for each in vars(problems).values() if isinstance(each, Problem)]
    for problem in every:
        error = InputError(problem.given(**dict.fromkeys(re.findall(r"{(\w+)}", problem[0]), 2)))
        assert not re.search(pseudo.PLAIN_WORD, notices.cause(error))
        assert not re.search("[áéíóú]", str(error))
    assert len(every) > 50
    assert not re.search(pseudo.PLAIN_WORD, notices.cause(ValueError("invalid literal")))


def test_right_to_left_a_field_keeps_its_own_order_and_sentences_keep_theirs(speak):
    speak(LANGUAGES["ar"])
    link = notices.problem(problems.LINK_THAT_WORKS.given(link="#board=1"))
    assert "\u2068#board=1\u2069" in link
    assert language.sentences(link, link, link) == f"{link} {link} {link}"


@pytest.mark.parametrize(
    ("line", "name", "fault"),
    [
        (b'msgstr "Aiuto', "it", "line 2: .* quotes"),
        (b"msgstr Aiuto", "it", "line 2: .* quotes"),
        (b'msgstr "Un "aiuto""', "it", "line 2: .* quotes"),
        ('msgstr "Più"'.encode("cp1252"), "it", "it must be saved as UTF-8"),
        (b'msgstr "Aiuto"', "italian", "unknown locale"),
    ],
)
def test_a_file_that_was_mistyped_or_missaved_is_refused_with_its_name(line, name, fault):
    with pytest.raises(ValueError, match=rf"{name}\.po: {fault}"):
        compiled(b'msgid "Hint"\n' + line, name)
