# The Python of .python-version, or else the first on PATH that is new enough.
PYTHON ?= $(shell for python in python$$(cat .python-version) python3.15 python3; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 14))' 2>/dev/null && echo $$python && break; done)
IMAGE ?=
BIN := .venv/bin
INSTALL ?= $(BIN)/python -m pip install --quiet --no-compile
# Modules are compiled on first import, which is much faster than compiling all of them at installation.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test soak lint bench

# Through the environment, so that a name with spaces or quotes arrives unchanged.
demo: export DEMO_IMAGE := $(value IMAGE)
demo: .venv/.serve
	@$(BIN)/python -m glyphspot_client.demo $${DEMO_IMAGE:+"$$DEMO_IMAGE"}

# PyTorch's threads spin, so they slow down when another test uses a core.
test: .venv/.dev
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses 2 --dist loadfile

soak: .venv/.dev
	$(BIN)/python -m pytest -m soak

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy
	for step in $$(find model_repository -name model.py); do $(BIN)/mypy $$step || exit; done

bench: .venv/.dev
	$(BIN)/python benchmarks/beside_peer.py --latency "$${GLYPHSPOT_DATA:?set it to the data directory}/photos/total-text/test"
	$(BIN)/python benchmarks/stages.py "$$GLYPHSPOT_DATA/photos/total-text/test"
	$(BIN)/python benchmarks/memory.py "$$GLYPHSPOT_DATA"/photos/*/train
	$(BIN)/python benchmarks/video.py speed "$$GLYPHSPOT_DATA"/video/*.mp4
	$(BIN)/python benchmarks/interfaces.py
	$(BIN)/python benchmarks/growth.py

# --clear replaces an environment of an older Python.
.venv/.created: .python-version
	$(or $(PYTHON),$(error Glyphspot needs Python 3.14 or later: put it on PATH, or set PYTHON)) -m venv --clear .venv
	@touch $@

.venv/.serve: pyproject.toml .venv/.created
	@echo "Installing Glyphspot in .venv"
	@$(INSTALL) -e '.[serve]'
	@touch $@

.venv/.dev: pyproject.toml .venv/.created
	@echo "Installing Glyphspot, PyTorch and the test tools in .venv"
	@$(INSTALL) -e '.[dev]'
	@touch $@ .venv/.serve
