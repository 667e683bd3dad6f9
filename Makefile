PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench browser

run: .venv/ready
	$(BIN)/sixscore $(ARGS)

test: browser
	$(BIN)/pytest -n 2 $(ARGS)

lint: .venv/ready-for-tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: browser
	$(BIN)/python -m benchmarks $(ARGS)

browser: .venv/ready-for-tests
	$(BIN)/python -m tests.chromium

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/ready-for-tests: .venv/ready
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
