# Every target sets up what it needs. Only `test-frontend`, `lint`, `types` and `bundle` need Node.
PYTHON ?= python3
DEV := .venv
VIEWER := .venv-viewer
OLDER := .venv-older
# The first on the PATH that runs, since a version manager's shim may not
OLDER_PYTHON ?= $(shell for each in $$(which -a python3.11 python3.12); do $$each -c '' 2> /dev/null && echo $$each && break; done)
TENSORFLOW := $(if $(filter x86_64,$(shell uname -m)),tensorflow-cpu,tensorflow)
SOURCES := $(shell find tb_memplugin protos -type f -not -name '*.pyc' -not -name '*.desc') pyproject.toml setup.py
PRINT_TYPES := $(DEV)/bin/python frontend/api/schema.py | npm --prefix frontend run --silent types
TEST_TOOLS := axe-playwright-python hypothesis jsonschema playwright pydantic pytest pytest-xdist
PIP_INSTALL := -m pip install --quiet --disable-pip-version-check
RESOLVE := $(DEV)/bin/python $(PIP_INSTALL) --dry-run --ignore-installed
PRINT_PINS := import json, sys; [print('{name}=={version}'.format(**each['metadata'])) for each in json.load(sys.stdin)['install']]

.PHONY: demo test test-frontend test-older test-beside lint types bundle browser benchmark fuzz pictures

demo: $(VIEWER)/.ready
	$(VIEWER)/bin/python demo/show.py

test: $(DEV)/.ready $(VIEWER)/.ready browser
	$(DEV)/bin/pytest -n 2

test-frontend: frontend/node_modules
	npm --prefix frontend test --silent

# The wheel runs a job that has an older Python and TensorFlow, and lacks this package
test-older: $(DEV)/.ready $(VIEWER)/.ready $(OLDER)/.ready
	JOB_PYTHON=$(CURDIR)/$(OLDER)/bin/python $(DEV)/bin/pytest -n 2 --dist=load tests/older tests/capture/test_threads.py

# The last commit, taken from git, must accept every version that the newest TensorFlow works with
test-beside: $(DEV)/.ready
	$(RESOLVE) --report - $(TENSORFLOW) "numpy<2.6" | $(DEV)/bin/python -c "$(PRINT_PINS)" > $(DEV)/beside.txt
	$(RESOLVE) --constraint $(DEV)/beside.txt "git+file://$(CURDIR)"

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

$(OLDER)/.ready: | $(DEV)/.ready
	$(or $(OLDER_PYTHON),$(error Set OLDER_PYTHON to a Python 3.11 or 3.12)) -m venv --clear --without-pip $(OLDER)
	$(DEV)/bin/python -m pip --python $(OLDER) install --quiet --disable-pip-version-check $(TENSORFLOW)==2.16.2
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
