"""`check` is part of `make lint`. `update` is `make languages`, and can add languages."""

import sys

from babel.messages.catalog import Catalog

from tools.languages.catalogues import catalogue_files, read, translations
from tools.languages.checks import is_translated
from tools.languages.template import LOCALES, TEMPLATE, as_text, extract


def check() -> None:
    """Raises ValueError."""
    if TEMPLATE.read_text(encoding="utf-8") != as_text(extract()):
        raise ValueError("locales/messages.pot is stale: run `make languages`")
    translations()


def update(new_names: list[str]) -> None:
    template = extract()
    TEMPLATE.write_text(as_text(template), encoding="utf-8")
    catalogues = {name: Catalog(read(b"", name).locale, fuzzy=False) for name in new_names}
    catalogues |= {file.stem: read(file.read_bytes(), file.stem) for file in catalogue_files()}
    for name, catalogue in catalogues.items():
        catalogue.update(template, update_header_comment=name in new_names)
        for message in catalogue:
            message.flags.discard("python-format")
        (LOCALES / f"{name}.po").write_text(as_text(catalogue), encoding="utf-8")
        print(f"{name}: {sum(map(is_translated, catalogue))} of {len(catalogue)} translated")


if __name__ == "__main__":
    try:
        if sys.argv[1] == "update":
            update([name.replace("-", "_") for name in sys.argv[2:]])
        check()
    except ValueError as error:
        sys.exit(str(error))
