# Needs only Python 3.11 or later. uv, and through it all else, is fetched on first use.
PYTHON ?= python3
UV ?= $(or $(shell command -v uv),.tools/uv/bin/uv)
ARGS ?=
# One more than the cores, as the tests in a browser spend much of their time waiting.
WORKERS ?= $(shell $(PYTHON) -c 'import os; print(os.cpu_count() + 1)')
# On a disk, removing the tests' thousands of files can take over a minute.
SCRATCH ?= $(shell $(PYTHON) -m tools.scratch)
RUN = $(UV) run --frozen --python $(PYTHON)
# Otherwise each of the many processes in the tests and the benchmark compiles everything anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test check conformance format screens bench bench-players fuzz effort board image bundle boot-test browser-test

run: | $(UV)  ## Open the virtual table
	@$(RUN) --no-dev --quiet arbitro run --virtual $(ARGS)

test: | $(UV)  ## Run every test
	@$(PYTHON) -m tools.programs
	TMPDIR="$(SCRATCH)" $(RUN) pytest -n $(WORKERS) --dist loadfile --no-loadscope-reorder $(ARGS)

check: | $(UV)  ## Lint, formatting, types and layers, in Python and JavaScript
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) lint-imports
	@$(PYTHON) -m tools.programs check
	$(RUN) python -m tools.javascript.check

conformance: | $(UV)  ## Check a game kept elsewhere, given as GAME=FOLDER
	$(if $(GAME),,$(error Give the folder with the game's pyproject.toml as GAME=FOLDER))
	$(RUN) --with-editable "$(GAME)" python -m pytest tests/games/test_conformance.py $(ARGS)

format: | $(UV)  ## Format the code and bring the catalogues up to date
	$(RUN) ruff check --fix-only
	$(RUN) ruff format
	$(RUN) python -m tools.catalogues

screens: | $(UV)  ## Draw every kind of screen, on each panel, into build/screens
	$(RUN) python -m tools.contact_sheet $(ARGS)

bench: | $(UV)  ## Measure speed and memory
	$(RUN) --extra lgpio python -m tools.bench $(ARGS)

bench-players: | $(UV)  ## Measure the computer players, for hours. It goes on where it was stopped
	$(RUN) python -m tools.bench.players $(ARGS)

fuzz: | $(UV)  ## Fuzz each parser for two minutes, or as ARGS="--seconds 600" says
	for parser in record edition settings die; do \
		$(RUN) --group fuzz python -m tools.fuzz $$parser $(ARGS) || exit; \
	done

effort: | $(UV)  ## Measure the inputs that a match costs
	$(RUN) python -m tools.effort $(ARGS)

board: | $(UV)  ## Check the circuit board, and write its Gerbers, parts and pictures. Needs KiCad 9
	$(RUN) python -m tools.board

image: | $(UV)  ## Turn Raspberry Pi OS Lite, given as BASE=, into dist/arbitro.img.xz
	$(if $(BASE),,$(error Give the 64-bit Raspberry Pi OS Lite image as BASE=FILE))
	@$(PYTHON) -m tools.programs card
	$(RUN) python -m tools.card $(if $(KEY),--key "$(KEY)") image "$(BASE)"

bundle: | $(UV)  ## Write dist/arbitro.update, which updates a box with no internet
	$(RUN) python -m tools.card $(if $(KEY),--key "$(KEY)") bundle

boot-test: | $(UV)  ## Boot the image on an emulated Pi, and use it. As root
	@$(PYTHON) -m tools.programs card boot-test
	$(RUN) pytest tests/boot -v -n 2 --dist loadgroup $(ARGS)

browser-test: | $(UV)  ## Do the pages' main jobs in Firefox and WebKit and on bad Wi-Fi, and look for text that overflows
	@$(PYTHON) -m tools.programs
	@$(PYTHON) -m tools.programs browser-test
	$(RUN) --group browsers pytest tests/browsers -v $(ARGS)
	$(RUN) pytest tests/overflow tests/web/phones/test_on_bad_wifi.py -v -n auto $(ARGS)

.tools/uv/bin/uv:
	@$(PYTHON) -m tools.get_uv .tools/uv
