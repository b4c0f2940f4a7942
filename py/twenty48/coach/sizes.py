"""What the coach can do on each size of board. Sizes with no network get a simple heuristic."""

WEIGHTS_FILES: dict[int, str] = {3: "weights-3.bin", 4: "weights-4.bin"}  # beside this module


def can_review(size: int) -> bool:
    return size == 4
