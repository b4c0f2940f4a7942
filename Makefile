PYTHON ?= python3
PORT ?= 2048
BIN := .venv/bin
VENV := .venv/installed
BUILD_VENV := .venv/can-build
# More workers than two cores, since a browser test spends much of its time waiting.
PYTEST := $(BIN)/pytest -n 3 --dist worksteal
# It spends half a minute compiling the trainer, so it runs before training and not with the rest.
TRAINER_TEST := tests/tools/train/test_main.py
export PYTHONPATH := py
MAKEFLAGS += --jobs=2

.PHONY: run dev site languages lint test test-python test-browsers bench train wheel pictures sheet python chromium

run: site
	@$(BIN)/python -c 'from tools.site.build import DIST; from twenty48.server import main; main(DIST)' --port $(PORT)

dev: $(BUILD_VENV)
	@$(BIN)/python -m tools.dev --port $(PORT)

site: $(BUILD_VENV)
	@$(BIN)/python -m tools.site.build

languages: $(BUILD_VENV)
	@$(BIN)/python -m tools.languages update $(NEW)

lint: $(VENV)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/python -m tools.page_ids
	$(BIN)/python -m tools.languages check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

test: site lint chromium
	$(PYTEST) --ignore tests/engines --ignore $(TRAINER_TEST) $(ARGS)

test-python: $(VENV)
	@$(BIN)/python -c 'from tools.site.node import install_packages; install_packages()'
	$(PYTEST) -n 2 $(addprefix --ignore tests/,browser engines tools) $(ARGS)

test-browsers: site $(VENV)
	$(PYTEST) -n 2 tests/engines $(ARGS)

bench: site chromium
	$(BIN)/python -m tools.bench.startup
	$(BIN)/python -m tools.bench.first_visit
	$(BIN)/python -m tools.bench.languages
	$(BIN)/python -m tools.bench.moves
	$(BIN)/python -m tools.bench.long_games
	$(BIN)/python -m tools.bench.coach_in_page
	$(BIN)/python -m tools.bench.strength
	$(BIN)/python -m tools.bench.soundness
	$(BIN)/python -m tools.bench.chances
	$(BIN)/python -m tools.bench.grading
	$(BIN)/python -m tools.bench.habits
	$(BIN)/python -m tools.bench.diagnosis
	$(BIN)/python -m tools.bench.costs
	$(BIN)/python -m tools.bench.ladder
	$(BIN)/python -m tools.bench.bots

train: $(VENV)
	$(BIN)/pytest -q $(TRAINER_TEST)
	$(BIN)/python -m tools.train $(ARGS)

wheel: $(VENV)
	$(BIN)/python -m build --wheel --outdir wheels

pictures: site chromium
	$(BIN)/python -m tools.pictures

sheet: site chromium
	$(BIN)/python -m tests.browser.sheet $(ARGS)

python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo "twenty48 needs Python 3.11 or later, as $(PYTHON) or as make PYTHON=..."; exit 1; }

chromium: $(VENV)
	@$(BIN)/python -m tools.chromium

$(BUILD_VENV): requirements-build.txt | python
	@$(PYTHON) -m venv .venv >/dev/null \
		|| { echo "twenty48 needs Python's venv module (python3-venv on Debian)"; exit 1; }
	$(BIN)/pip install --quiet -r requirements-build.txt
	@touch $@

$(VENV): requirements-dev.txt $(BUILD_VENV)
	$(BIN)/pip install --quiet -r requirements-dev.txt
	@touch $@
