PYTHON ?= python3
BIN := .venv/bin
LOCK := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate

.PHONY: run test install lint lock secrets-model

run: install
	$(BIN)/deskhand serve --copy $(if $(PORT),--port $(PORT))

# Tests often wait for a server, so three processes keep two cores busy.
test: install .venv/dev-installed
	$(BIN)/pytest -n3 --dist loadfile --no-loadscope-reorder $(ARGS)

install: .venv/installed
	$(BIN)/deskhand install

lint: .venv/dev-installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lock: .venv/installed
	$(LOCK) pyproject.toml -o requirements.lock
	$(LOCK) pyproject.toml --group dev --constraints requirements.lock -o requirements-dev.lock
	$(LOCK) nlu/requirements.in --overrides nlu/overrides.in --excludes nlu/excludes.in -o nlu/requirements.lock

secrets-model: .venv/installed
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m bot.privacy.detection.training

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Deskhand needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet $$(grep -o '^uv==[^ ]*' requirements.lock)

.venv/installed: requirements.lock pyproject.toml | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --require-hashes -r requirements.lock
	$(BIN)/uv pip install --quiet --python $(BIN)/python --no-deps --editable .
	touch $@

.venv/dev-installed: requirements-dev.lock .venv/installed
	$(BIN)/uv pip install --quiet --python $(BIN)/python --require-hashes -r requirements-dev.lock
	touch $@
