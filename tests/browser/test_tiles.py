"""The tiles' colours: legible, in order, and told apart, also with a colour blindness."""

import re
from itertools import pairwise

import numpy as np
import pytest

# From linear RGB, as Machado, Oliveira and Fernandes (2009) give them at full severity.
EYES = {
    "usual": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
# The two steps from linear RGB to Oklab, in which 0.02 is about the least that can be seen.
CONES = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]]
OKLAB = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]
AT_A_GLANCE = 0.05
POWERS = [*range(1, 18), *[0] * 8]


def linear(colour):
    parts = np.array([int(part) / 255 for part in re.findall(r"\d+", colour)[:3]])
    return np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)


def contrast(*colours):
    """As WCAG defines it."""
    darker, lighter = sorted(linear(colour) @ [0.2126, 0.7152, 0.0722] for colour in colours)
    return (lighter + 0.05) / (darker + 0.05)


def as_seen(colour, eye):
    return OKLAB @ np.cbrt(CONES @ (EYES[eye] @ linear(colour)).clip(0, 1))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_digits_pass_aa_weight_follows_value_and_neighbours_differ_for_every_eye(visit, theme):
    cells = [str(2**power if power else 0) for power in POWERS]
    tab = visit("#board=" + "/".join(",".join(cells[at : at + 5]) for at in range(0, 25, 5)))
    tab.page.emulate_media(color_scheme=theme)
    page = tab["body"].evaluate("body => getComputedStyle(body).backgroundColor")
    faces = tab["#board .face"].evaluate_all(
        """faces => faces.map(face => getComputedStyle(face))
            .map(style => [style.color, style.backgroundColor, style.boxShadow !== "none"])"""
    )
    digits, fills, rims = zip(*faces, strict=True)
    assert min(map(contrast, digits, fills)) >= 4.5
    # Weight is contrast with the page. Gold 2048 ends one climb, and the rimmed tiles are another.
    weights = [contrast(fill, page) for fill in fills]
    assert weights[:10] == sorted(weights[:10])
    assert weights[11:] == sorted(weights[11:])
    assert rims == (False,) * 10 + (True,) * 7
    for eye in EYES:
        steps = [np.linalg.norm(as_seen(a, eye) - as_seen(b, eye)) for a, b in pairwise(fills)]
        assert min(steps) >= AT_A_GLANCE, (eye, np.round(steps, 3))
