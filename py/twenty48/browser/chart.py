"""Draws numbers into a `.chart` element, whose picture is 100 units each way."""

from collections.abc import Iterable, Sequence

from js import Element

Point = tuple[float, float]


def draw_line(chart: Element, values: Sequence[float], ceiling: float) -> list[Point]:
    """Draw the values from left to right, and return where each one is."""
    last = len(values) - 1
    points = [
        (100 * index / last if last else 50, 100 - 100 * value / (ceiling or 1))
        for index, value in enumerate(values)
    ]
    line = "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    chart.querySelector(".line").setAttribute("d", f"M{line}")
    chart.querySelector(".area").setAttribute("d", f"M0 100L{line}L100 100z" if last else "")
    return points


def draw_dots(path: Element, points: Iterable[Point]) -> None:
    # The round end of a stroke stays round however the picture is stretched; a circle would not.
    path.setAttribute("d", "".join(f"M{x:.1f} {y:.1f}h.01" for x, y in points))
