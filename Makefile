PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 8 --dist worksteal
# Without cached bytecode, each server and worker that starts compiles the whole project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-all lint bench messages

# For example: make run ARGS="--host 0.0.0.0 --port 8080"
run: .venv/requirements.installed
	$(BIN)/python manage.py serve $(ARGS)

test: .venv/requirements-dev.installed
	$(PYTEST) -m "not slow" $(ARGS)

test-all: .venv/requirements-dev.installed
	$(PYTEST) $(ARGS)

lint: .venv/requirements-dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# For example: make bench ARGS="pages sandbox"
bench: .venv/requirements-dev.installed
	$(BIN)/python -m benchmarks $(ARGS)

# For example: make messages APP=lessons
messages: .venv/requirements-dev.installed
	$(BIN)/python manage.py update_translations $(APP)

.venv/%.installed: %.txt requirements.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
