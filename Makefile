# Every target does its own set-up first. docs/building.md describes them.

PYTHON ?= python3
UV ?= $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin
# Inexact, so that one target does not remove the packages that another installed.
SYNC := $(UV) sync --frozen --inexact

.PHONY: setup run test lint bench

setup: | $(UV)
	@packaging/setup/qt-libraries.sh
	$(SYNC)

run: setup
	$(BIN)/sudoku-desktop $(ARGS)

test: setup
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: setup
	$(SYNC) --group bench
	$(BIN)/python -m tests.benchmarks $(ARGS)

.tools/bin/uv:
	packaging/setup/bootstrap-uv.sh $(PYTHON) .tools
