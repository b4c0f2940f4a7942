"""Draws numbers into a `.chart` element, whose picture is 100 units each way."""

from collections.abc import Iterable, Sequence

from js import Element

Point = tuple[float, float]

_FINEST = 1000  # points in a line


def draw_line(
    chart: Element, values: Sequence[float], ceiling: float, steps: int = 0
) -> list[Point]:
    """Draw the values from left to right, and return where each one is.

    The chart is `steps` wide, or as wide as the values.
    """
    steps = steps or len(values) - 1
    points = [
        (100 * index / steps if steps else 50, 100 - 100 * value / (ceiling or 1))
        for index, value in enumerate(values)
    ]
    drawn = points[:: len(points) // _FINEST + 1] + points[-1:]
    line = "L".join(f"{x:.1f} {y:.1f}" for x, y in drawn)
    chart.querySelector(".line").setAttribute("d", line and f"M{line}")
    chart.querySelector(".area").setAttribute("d", f"M0 100L{line}V100z" if line and steps else "")
    return points


def draw_dots(path: Element, points: Iterable[Point]) -> None:
    # The round end of a stroke stays round however the picture is stretched; a circle would not.
    path.setAttribute("d", "".join(f"M{x:.1f} {y:.1f}h.01" for x, y in points))
