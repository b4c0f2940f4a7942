"""The examples in the docs."""

import doctest
import re

import pytest

from tools.site.node import ROOT

DOCS = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in DOCS if b"```pycon" in page.read_bytes()], ids=lambda page: page.name
)
def test_the_examples_in_the_docs_are_true(page):
    examples = "\n".join(
        re.findall(r"```pycon\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    )
    names = {}
    exec(
        "".join(re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)),
        names,
    )
    failed, tried = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(examples, names, page.name, None, 0)
    )
    assert failed == 0
    assert tried > 0
