# The stubs, the Lua annotations and the reference tables, which are written from the API's table.
.PHONY: api lint-api
lint: lint-api

api: python $(PYTHON_TOOLS)
	@$(VENV)/bin/python -m tools.apidoc

lint-api: python $(PYTHON_TOOLS)
	$(VENV)/bin/python -m tools.apidoc --check
	$(VENV)/bin/python -m tools.unicode_tables --check

CHECKERS := build/checkers

.PHONY: test-types
test-all: test-types

$(CHECKERS)/.created:
	@command -v micromamba >/dev/null || { echo "Please install micromamba" >&2; exit 1; }
	micromamba create -q -y -p $(CURDIR)/$(CHECKERS) -c conda-forge lua-language-server pyright 'nodejs>=20'
	@touch $@

test-types: python $(PYTHON_TOOLS) $(CHECKERS)/.created
	PATH="$(CURDIR)/$(CHECKERS)/bin:$$PATH" $(VENV)/bin/python -m pytest tests/types
