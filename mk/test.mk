C_TEST_SOURCES := $(CORE_SOURCES) $(wildcard tests/c/*.c)
SANITIZE := -O1 -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all

# The C tests run as shipped, under the sanitizers, and without the code chosen for this CPU.
C_VARIANTS := core sanitized portable
C_RUNS := $(addprefix test-c-,$(C_VARIANTS))
LUA_RUNS := $(addprefix test-,$(LUAS))

.PHONY: test test-c test-python test-lua test-install $(C_RUNS) $(LUA_RUNS)
test: test-python test-c test-lua test-install
test-c: test-c-core test-c-sanitized
test-all: test-c-portable
test-lua: $(addprefix test-,$(TESTED_LUAS))

$(eval $(call variant,sanitized,$(CORE_INCLUDES) $(SANITIZE)))
$(eval $(call variant,portable,$(CORE_INCLUDES) -DKM_PORTABLE))

define c_test_program
build/tests/$(1): $(call objects,$(1),$(C_TEST_SOURCES))
	$$(call link,-pthread $(if $(filter sanitized,$(1)),$$(SANITIZE)))
endef
$(foreach name,$(C_VARIANTS),$(eval $(call c_test_program,$(name))))

$(C_RUNS): test-c-%: build/tests/%
	$<

.PHONY: test-python-needs
test-python-needs: python lua $(PROBES) $(PYTHON_TOOLS) | need-dkjson need-lua-socket
test-python: test-python-needs
	$(call lua_env,$(LUA)) $(VENV)/bin/python -m pytest $(PYTEST_ARGS)

# The Python host under the sanitizers, on the C tests' build of the core. Python itself is not
# instrumented, so the runtime is preloaded, and it never frees all that it holds.
SANITIZED_PACKAGE := build/sanitized/kumimoji
SANITIZED_TESTS := $(patsubst %,tests/python/test_%.py,errors misuse values nonogram_game tsunagi_text)
$(eval $(call variant,python-sanitized,$$(PYTHON_CFLAGS) $(SANITIZE) -O0,$(VENV)/.created))

$(SANITIZED_PACKAGE)/_core.abi3.so: $(call objects,sanitized,$(CORE_SOURCES)) \
		$(call objects,python-sanitized,$(PYTHON_SOURCES))
	$(call link,$(MODULE_LDFLAGS) $(SANITIZE))

.PHONY: test-python-address
test: $(if $(filter Linux,$(shell uname)),test-python-address)
test-python-address: $(SANITIZED_PACKAGE)/_core.abi3.so $(PYTHON_TOOLS)
	@ln -sf $(abspath $(filter-out %.so %/__pycache__,$(wildcard python/kumimoji/*))) $(<D)
	LD_PRELOAD="$$($(CC) -print-file-name=libasan.so)" ASAN_OPTIONS=detect_leaks=0 \
		PYTHONMALLOC=malloc PYTHONPATH="$(abspath $(<D)/..)" \
		$(VENV)/bin/python -m pytest --capture=sys -p no:cacheprovider $(SANITIZED_TESTS)

# A locale with a decimal comma, compiled here so that the system's stay as they are. macOS has one.
ifneq ($(shell uname),Darwin)
COMMA_LOCALE := build/locale/de_DE/LC_NUMERIC
$(COMMA_LOCALE): | need-locales
	@mkdir -p $(@D)
	@localedef -i de_DE -f ISO-8859-1 $(@D)
endif

$(LUA_RUNS): test-%: build/%/kumimoji.so $(COMMA_LOCALE) | need-busted need-dkjson
	$(call lua_env,$*) LOCPATH="$(CURDIR)/build/locale" busted --lua=$* tests/lua

# The rock for the other Luas too is left to `make test-all`.
INSTALLED_LUAS = $(if $(filter test-all,$(MAKECMDGOALS)),$(TESTED_LUAS),$(LUA))
test-install: $(PYTHON_TOOLS) | need-cc $(addprefix need-,$(TESTED_LUAS)) need-luarocks
	tools/check-install.sh "$(CURDIR)/$(VENV)/bin/python" $(LUA) $(filter-out $(LUA),$(INSTALLED_LUAS))
