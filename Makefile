# Every target sets up what it needs. Only Python 3.11+ and Node 20.19+ have to be installed.

PYTHON ?= python3
BIN := .venv/bin
VENV := .venv/.installed
NODE_MODULES := web/node_modules/.installed
PAGES := src/bonkcade/pages/index.html
SOURCES := $(shell find src web locale \( -name node_modules -o -name pages -o -name generated \
	-o -name __pycache__ -o -name playfun.js \) -prune -o -type f -print)
LIST_EXTRA := import sys, tomllib; \
	print(*tomllib.load(sys.stdin.buffer)["project"]["optional-dependencies"][sys.argv[1]], sep="\n")

.PHONY: run dev check test fresh lowest lint lint-python lint-web format pages types wheel promo \
	pictures engine models portraits symbols catalogue chromium
.DELETE_ON_ERROR:

run: $(VENV) pages ## Play. ARGS="--lan" lets phones in.
	$(BIN)/bonkcade serve $(ARGS)

dev: $(NODE_MODULES) types ## Serve the sources, and reload on every edit.
	cd web && npm run dev -- $(ARGS)

check: lint ## The linters and the quick tests. It needs no browser and builds no pages.
	$(BIN)/pytest --numprocesses 2 -m 'not slow' $(addprefix --ignore tests/,browser online site) \
		--ignore tests/test_server.py $(ARGS)

test: ## Run every check. ARGS goes to pytest.
	$(MAKE) --jobs 2 --no-print-directory pages lint chromium
	$(BIN)/pytest --numprocesses 2 --dist worksteal $(ARGS)

fresh: chromium ## Prove that `make run` and `pip install git+…` work, from a clean copy.
	$(BIN)/pytest --numprocesses 2 --dist worksteal tests/fresh $(ARGS)

lowest: pages ## Test the command line and the server with the lowest version of each dependency.
	$(BIN)/python -m tools.lowest $(ARGS)

lint: lint-python lint-web

lint-python: $(VENV)-dev $(NODE_MODULES) types
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python -m tools.layers

lint-web: $(NODE_MODULES) types
	cd web && npm run lint && npm run types

format: $(VENV)-dev $(NODE_MODULES)
	$(BIN)/ruff check --fix --exit-zero --quiet
	$(BIN)/ruff format
	cd web && npm run format

pages: $(PAGES)

types: $(VENV)
	$(BIN)/python -m tools.message_types

# It builds the pages afresh, so it waits for any other goal that is using them.
wheel: $(VENV)-dev $(NODE_MODULES) | $(filter pages test lowest,$(MAKECMDGOALS))
	$(BIN)/python -m build --wheel

promo: pages chromium ## Film the videos, and retake every picture. Needs ffmpeg.
	$(BIN)/python -m tools.promo

pictures: pages chromium ## Retake only the still pictures.
	$(BIN)/python -m tools.promo --no-videos

engine: $(VENV)-engine ## Compile each kernel that has changed to WebAssembly.
	$(BIN)/python -m tools.engine

models: $(VENV)-art ## Remake the gym's GLB files from art/.
	$(BIN)/python -m art

portraits: $(VENV) ## Redraw the rivals' portraits and the trophies from art/.
	$(BIN)/python -m art.portraits
	$(BIN)/python -m art.trophies
	cd web && npx rolldown build/gambit-pictures.ts | node > src/wardrobe/gambit.svg

symbols: $(VENV)-art ## Cut the fonts down to the emoji and symbols in use.
	$(BIN)/python -m tools.symbols

catalogue: $(VENV)-dev ## Put every message into locale/. ARGS=it starts a language.
	$(BIN)/python -m tools.catalogue $(ARGS)

chromium: $(VENV)-dev
	$(BIN)/python -m tools.chromium

$(PAGES): $(VENV) $(NODE_MODULES) $(SOURCES) | types
	cd web && npm run build

$(VENV): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo 'Bonkcade needs Python 3.11 or later. Try: make PYTHON=python3.11'; exit 1; }
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

# Installing `.[dev]` would take the package itself away for a moment, from under a parallel job.
$(VENV)-dev $(VENV)-art $(VENV)-engine: $(VENV)-%: $(VENV)
	@$(BIN)/python -c '$(LIST_EXTRA)' $* < pyproject.toml > $@.txt
	$(BIN)/pip install --quiet --constraint constraints.txt --requirement $@.txt
	@touch $@

$(VENV)-art $(VENV)-engine: | $(VENV)-dev # One pip at a time.

$(NODE_MODULES): web/package-lock.json
	@command -v npm >/dev/null || { echo 'Bonkcade needs Node.js 20.19 or later, with npm.'; exit 1; }
	cd web && npm ci --include=dev
	@touch $@
