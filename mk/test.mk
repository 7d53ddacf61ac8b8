C_TEST_SOURCES := $(CORE_SOURCES) $(wildcard tests/c/*.c)
SANITIZE := -O1 -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all

# The C tests run as shipped, under the sanitizers, and without the code chosen for this CPU.
C_VARIANTS := core sanitized portable
C_RUNS := $(addprefix test-c-,$(C_VARIANTS))
LUA_RUNS := $(addprefix test-,$(LUAS))

.PHONY: test test-c test-python test-lua test-install $(C_RUNS) $(LUA_RUNS)
test: test-python test-c test-lua test-install
test-c: $(C_RUNS)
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

test-python: python lua $(PROBES) $(PYTHON_TOOLS) | need-dkjson
	$(call lua_env,$(LUA)) $(VENV)/bin/python -m pytest $(PYTEST_ARGS)

$(LUA_RUNS): test-%: build/%/kumimoji.so | need-busted need-dkjson
	$(call lua_env,$*) busted --lua=$* tests/lua

test-install: $(PYTHON_TOOLS) | need-cc need-$(LUA) need-luarocks
	scripts/check-install.sh "$(CURDIR)/$(VENV)/bin/python" $(LUA)
