# `play`, `check` and `test` set up all that they need, in .venv/ and client/node_modules/.

PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)
export VIRTUAL_ENV := $(CURDIR)/.venv
export PIP_DISABLE_PIP_VERSION_CHECK := 1
# The tests start hundreds of processes, and each would compile its imports again.
unexport PYTHONDONTWRITEBYTECODE

PINS := pyproject.toml constraints.txt
CLIENT := $(shell git ls-files client src/pakka 2>/dev/null)
SELECTED := not extended
# One more than the cores, as the browser tests spend much of their time waiting.
WORKERS = $(shell $(PYTHON) -c 'import os; print(min((os.cpu_count() or 1) + 1, 6))')
# What Vitest runs on: 20.19 or a later 20, or 22.12 and anything later.
HAS_NODE := command -v npm && node -e 'const [major, minor] = process.versions.node.split("."); \
	process.exit(major > 22 || minor >= { 20: 19, 22: 12 }[major] ? 0 : 1)'

.PHONY: play check test test-all programs lint lint-python lint-client test-client client
.PHONY: weights constraints clean

# Pass flags as in `make play ARGS="serve --lan"`.
play: .venv/play.done
	"$(BIN)/pakka" $(ARGS)

# All that needs no browser, server, PostgreSQL, install or compiler.
check: .venv/test.done
	$(MAKE) --no-print-directory -j2 lint-python test-client
	"$(BIN)/pytest" -q -n auto --maxprocesses 6 -m "not slow" $(ARGS)

# Pass pytest's flags as in `make test ARGS="tests/games -k k10"`.
test: .venv/test.done
	$(MAKE) --no-print-directory -j3 programs lint-python test-client
	$(MAKE) --no-print-directory client
	"$(BIN)/pytest" -q -n $(WORKERS) -m "$(SELECTED)" $(ARGS)

test-all: SELECTED :=
test-all: test

programs: .venv/test.done
	"$(BIN)/python" -m tests.programs

lint: lint-python lint-client

lint-python: .venv/test.done
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/lint-imports"
	"$(BIN)/mypy"

lint-client: client/node_modules/.package-lock.json
	cd client && npm run --silent check
	cd client && npx --no-install biome check --config-path . ../benchmarks/load/*.mjs

# After the linters, as both write the words.json files.
test-client: lint-client
	cd client && npm test --silent

client: client/node_modules/.package-lock.json
	cd client && npm run --silent build

# Trains `hard` again, with the two games side by side.
weights: .venv/test.done
	$(MAKE) --no-print-directory -j2 weights-ristiklappi weights-rassi

weights-%:
	"$(BIN)/pakka" train $* --workers 1 --out src/pakka/games/$*/bots/weights.npz

# Pins new dependencies. `make constraints ARGS=--upgrade` moves the old pins too.
constraints: .venv/test.done
	"$(BIN)/uv" pip compile pyproject.toml --all-extras --group test --group node --universal \
		--python-version 3.11 --no-header --no-annotate --quiet -o constraints.txt $(ARGS)

clean:
	rm -rf .venv client/node_modules src/pakka/server/static

.venv/made.done:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Pakka needs Python 3.11 or newer. Name one, as in: make PYTHON=python3.12"; exit 2; }
	$(PYTHON) -m venv .venv
	@touch $@

# Installing builds the client (hatch_build.py), so it is done again when any source changes.
.venv/play.done: .venv/made.done $(PINS) $(wildcard $(CLIENT))
	"$(BIN)/pip" install --quiet -c constraints.txt -e .
	@touch $@

.venv/test.done: .venv/made.done $(PINS)
	"$(BIN)/pip" install --quiet -c constraints.txt uv
	"$(BIN)/uv" pip install --quiet --compile-bytecode -c constraints.txt -e . \
		-r pyproject.toml --all-extras --group test
	@($(HAS_NODE)) >/dev/null 2>&1 || "$(BIN)/uv" pip install --quiet -c constraints.txt --group node
	@touch $@

client/node_modules/.package-lock.json: client/package-lock.json | .venv/test.done
	cd client && npm ci --ignore-scripts --no-audit --no-fund
