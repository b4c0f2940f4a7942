"""The coach's files, beside this module. Sizes with no network get a simple heuristic."""

WEIGHTS_FILES: dict[int, str] = {3: "weights-3.bin", 4: "weights-4.bin"}
CHANCES_FILES: dict[int, str] = {3: "chances-3.bin", 4: "chances-4.bin"}
