GENERATED := csrc/lists/%.c csrc/lexicon/unicode_tables.c csrc/base/code_pages.c
C_FILES := $(filter-out $(GENERATED),$(call files,bench csrc examples lua python tests tools,*.[ch]))

# csrc/api is the same code under both hosts, so it is tidied under Lua alone.
tidied = $(patsubst %.c,build/tidy/%.ok,$(1))
TIDY_CORE := $(call tidied,$(filter-out $(GENERATED),$(CORE_SOURCES)))
TIDY_LUA := $(call tidied,$(LUA_SOURCES))
TIDY_PYTHON := $(call tidied,$(filter-out $(API_SOURCES),$(PYTHON_SOURCES)))

# The analyser's default of 225,000 nodes a function takes minutes on the search loops.
TIDY_BUDGET := -Xclang -analyzer-config -Xclang max-nodes=30000

.PHONY: lint lint-c lint-python lint-lua format
lint: lint-python lint-lua lint-c

lint-c: $(TIDY_CORE) $(TIDY_LUA) $(TIDY_PYTHON) | need-clang-format
	@clang-format --dry-run --Werror $(C_FILES)
	@echo "clang-tidy and clang-format found nothing"

$(TIDY_CORE): TIDY_FLAGS = $(CORE_INCLUDES)
$(TIDY_LUA): TIDY_FLAGS = $(call lua_cflags,$(LUA))
$(TIDY_LUA): | need-$(LUA)
$(TIDY_PYTHON): TIDY_FLAGS = $(PYTHON_CFLAGS)
$(TIDY_PYTHON): | $(VENV)/.created

build/tidy/%.ok: %.c $(HEADERS) .clang-tidy | need-clang-tidy
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(KM_CFLAGS) $(TIDY_FLAGS) $(TIDY_BUDGET) -fno-caret-diagnostics
	@touch $@

lint-python: $(PYTHON_TOOLS)
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy

# By folder, since luacheck would follow the links of a Wine prefix in build/ before it excluded them.
lint-lua: | need-luacheck
	luacheck --quiet bench examples lua tests

format: $(PYTHON_TOOLS) | need-clang-format
	@clang-format -i $(C_FILES)
	$(VENV)/bin/ruff check --select I --fix .
	$(VENV)/bin/ruff format .
