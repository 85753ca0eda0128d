# Every target sets up what it needs. Only `test-frontend`, `lint`, `types` and `bundle` need Node.
PYTHON ?= python3
DEV := .venv
VIEWER := .venv-viewer
PINNED := .venv-pinned
SOURCES := $(shell find tb_memplugin protos -type f -not -name '*.pyc' -not -name '*.desc') pyproject.toml setup.py
PRINT_TYPES := $(DEV)/bin/python frontend/api/schema.py | npm --prefix frontend run --silent types
TEST_TOOLS := axe-playwright-python hypothesis jsonschema playwright pydantic pytest pytest-xdist
PIP_INSTALL := -m pip install --quiet --disable-pip-version-check

.PHONY: demo test test-frontend test-pinned lint types bundle browser benchmark fuzz pictures

demo: $(VIEWER)/.ready
	$(VIEWER)/bin/python demo/show.py

test: $(DEV)/.ready $(VIEWER)/.ready browser
	$(DEV)/bin/pytest -n 2

test-frontend: frontend/node_modules
	npm --prefix frontend test --silent

# The oldest supported end, with the browser tests against its own TensorBoard
test-pinned: $(PINNED)/.ready browser
	TENSORBOARD=$(CURDIR)/$(PINNED)/bin/tensorboard $(PINNED)/bin/pytest -n 2 -m "not newest"

lint: $(DEV)/.ready frontend/node_modules
	$(DEV)/bin/ruff check
	$(DEV)/bin/ruff format --check
	$(DEV)/bin/mypy
	$(DEV)/bin/lint-imports
	$(PRINT_TYPES) | cmp - frontend/api/types.ts || { echo "Run make types."; exit 1; }
	npm --prefix frontend run --silent check
	npm --prefix frontend run --silent build | cmp - tb_memplugin/static/index.js || { echo "Run make bundle."; exit 1; }

types: $(DEV)/.ready frontend/node_modules
	$(PRINT_TYPES) > frontend/api/types.ts

bundle: frontend/node_modules
	npm --prefix frontend run --silent build -- --outfile=../tb_memplugin/static/index.js

benchmark: $(DEV)/.ready $(VIEWER)/.ready .venv-peers/.ready browser
	PYTHONPATH=tests $(DEV)/bin/python -m benchmarks $(ONLY)

pictures: $(DEV)/.ready $(VIEWER)/.ready browser
	PYTHONPATH=tests $(DEV)/bin/python docs/take_pictures.py

# Minutes for each reader, under a cap on memory
fuzz: $(DEV)/.ready
	ulimit -v 4000000; PYTHONPATH=tests $(DEV)/bin/python -m formats.damage 120 $(ONLY)

browser: $(DEV)/.ready
	@command -v chromium > /dev/null \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -qqy chromium > /dev/null; } \
		|| $(DEV)/bin/playwright install --with-deps chromium

$(DEV)/.ready: pyproject.toml setup.py $(wildcard protos/*.proto)
	$(PYTHON) -m venv $(DEV)
	$(DEV)/bin/python $(PIP_INSTALL) --editable ".[frameworks,lint]" $(TEST_TOOLS)
	touch $@

# What a user has: the built wheel, and no TensorFlow
$(VIEWER)/.ready: $(SOURCES)
	$(PYTHON) -m venv $(VIEWER)
	rm -rf build dist
	$(VIEWER)/bin/python -m pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir dist .
	$(VIEWER)/bin/python $(PIP_INSTALL) dist/*.whl
	$(VIEWER)/bin/python $(PIP_INSTALL) --force-reinstall --no-deps dist/*.whl
	touch $@

# A training environment that exists first, and must keep every version when the last commit joins it from git
$(PINNED)/.ready: $(SOURCES)
	$(PYTHON) -m venv --clear $(PINNED)
	$(PINNED)/bin/python $(PIP_INSTALL) "tensorflow-cpu==2.16.2" "setuptools<81"
	$(PINNED)/bin/python -m pip freeze --all > $(PINNED)/before.txt
	$(PINNED)/bin/python $(PIP_INSTALL) "git+file://$(CURDIR)"
	! $(PINNED)/bin/python -m pip freeze --all | grep -vxFf - $(PINNED)/before.txt
	$(PINNED)/bin/python $(PIP_INSTALL) --constraint $(PINNED)/before.txt $(TEST_TOOLS)
	touch $@

# memory_viz is one script in PyTorch's wheel, and imports none of the rest
.venv-peers/.ready:
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/python $(PIP_INSTALL) xprof
	.venv-peers/bin/python $(PIP_INSTALL) --no-deps torch
	touch $@

frontend/node_modules: frontend/package-lock.json
	npm --prefix frontend ci --silent
	touch $@
