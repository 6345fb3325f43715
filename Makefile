PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test test-slow lint settings-reference pins

install: .venv/.installed

.venv/.installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Python 3.11 or newer is needed: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/.dev: .venv/.installed
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@

demo: install
	$(BIN)/evaluator demo

# More processes than cores, since most tests wait on a socket.
test: .venv/.dev
	$(BIN)/pytest -m 'not slow' -n 4 --dist worksteal

test-slow: .venv/.dev
	$(BIN)/pytest -m slow -n 2 --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

settings-reference: install
	$(BIN)/python docs/settings_reference.py

# Needs uv. Run it after changing the dependencies in pyproject.toml.
pins:
	uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header --no-annotate \
		--output-file constraints.txt pyproject.toml
