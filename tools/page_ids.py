"""Writes the ids in index.html as a type, so that mypy catches one that is misspelt or gone."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
STUB = ROOT / "stubs/page_ids.pyi"


def stub() -> str:
    ids = re.findall(r' id="([^"]+)"', (ROOT / "index.html").read_text(encoding="utf-8"))
    listed = "".join(f'    "{element_id}",\n' for element_id in sorted(ids))
    heading = "# Written from index.html by `make lint`.\nfrom typing import Literal, TypeAlias\n"
    return f"{heading}\nId: TypeAlias = Literal[\n{listed}]\n"


if __name__ == "__main__":
    STUB.write_text(stub(), encoding="utf-8")
