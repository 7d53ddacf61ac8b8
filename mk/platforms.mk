# The core and the Lua module under other compilers, processors and systems; see docs/platforms.md.
# These are slow, so only `make test-all` runs them.
PRESET_BUILDS := lua5.2 lua5.5 clang portable plain musl x86 armv7 aarch64 windows wasm \
	no-japanese no-crossword
PRESET_RUNS := $(addprefix test-on-,$(PRESET_BUILDS))
PLATFORM_RUNS := $(PRESET_RUNS) test-on-tcc test-threads test-cmake test-compile-only

.PHONY: test-all test-platforms $(PLATFORM_RUNS)
test-all: test test-platforms
test-platforms: $(PLATFORM_RUNS)

test-threads: build/$(LUA)/host-thread
	$< tests/platforms/searches.lua 4

test-cmake: build/lua5.4/kumimoji.so | need-cmake need-ninja
	tools/check-cmake.sh

# Another build must pass the vectors, and agree with this one where there are none.
PLATFORM_FILES := $(PLATFORMS)/searches.txt $(PLATFORMS)/dkjson.lua

$(PLATFORMS)/searches.txt: build/lua5.4/kumimoji.so tests/platforms/searches.lua
	@mkdir -p $(@D)
	$(call lua_env,lua5.4) lua5.4 -e 'print((require "tests.platforms.searches"))' > $@

$(PLATFORMS)/dkjson.lua: | need-dkjson
	@mkdir -p $(@D)
	cp "$$(lua5.4 -e 'print(package.searchpath("dkjson", package.path))')" $@

# For each build, what is not the default: its preset (static), its Lua (5.4), more options for
# CMake, its environment, and what it needs.
on.lua5.2.lua := 5.2
on.lua5.5.lua := 5.5
on.clang.options := -DCMAKE_C_COMPILER=clang
on.portable.options := -DKM_PORTABLE=ON
on.plain.options := -DKM_PLAIN_C=ON -DKUMIMOJI_TEST_FLAGS="-Wvla;-pedantic-errors"
on.no-japanese.options := -DKM_NO_JAPANESE=ON -DCMAKE_BUILD_TYPE=None
on.no-crossword.options := -DKM_NO_CROSSWORD=ON -DCMAKE_BUILD_TYPE=None
$(foreach name,musl x86 armv7 aarch64 windows wasm,$(eval on.$(name).preset := $(name)))
on.armv7.lua := 5.1
on.x86.lua := 5.3
on.windows.lua := luajit
on.windows.env := $(WITH_WINE)
on.wasm.lua := 5.1
on.wasm.options := -DKUMIMOJI_LUA=STATIC
on.wasm.env := $(WITH_EMSCRIPTEN) EMSCRIPTEN="$$(echo $(CURDIR)/$(EMSCRIPTEN)/lib/emscripten-*)"

test-on-clang: | need-clang
test-on-musl: | need-musl
test-on-x86: | need-x86-cc need-qemu-user
test-on-armv7: | need-armv7-cc need-qemu-user
test-on-aarch64: | need-arm64-cc need-qemu-user
test-on-windows: $(WINE_PREFIX)/.created | need-mingw-w64
test-on-wasm: $(EMSCRIPTEN)/bin/emcc

$(PRESET_RUNS): test-on-%: $(PLATFORM_FILES) $(LUA_ORIGINALS)/.fetched | need-cmake need-ninja
	@$(on.$*.env) cmake --preset $(or $(on.$*.preset),static) -G Ninja -B $(PLATFORMS)/on-$* \
		--log-level=WARNING -DKUMIMOJI_LUA=MODULE -DKUMIMOJI_TEST_FILES="$(CURDIR)/$(PLATFORMS)" \
		-DKUMIMOJI_TEST_LUA="$(CURDIR)/$(LUA_ORIGINALS)/$(or $(on.$*.lua),5.4)" $(on.$*.options) >/dev/null
	@$(on.$*.env) cmake --build $(PLATFORMS)/on-$* -- --quiet
	$(on.$*.env) ctest --test-dir $(PLATFORMS)/on-$* --output-on-failure --no-tests=error

# A compiler with none of GNU's extensions. It builds all in a second, so it needs no build system.
TCC_CHECK = LUA_CPATH="$(PLATFORMS)/on-tcc/?.so" lua5.4 tests/platforms/$(1).lua $(PLATFORMS)/on-tcc $(PLATFORMS)
test-on-tcc: $(PLATFORM_FILES) | need-tcc
	@mkdir -p $(PLATFORMS)/on-tcc
	@tcc -std=c11 -Wall -Werror -shared $(LUA_INCLUDES) $(shell pkg-config --cflags lua5.4) \
		$(CORE_SOURCES) $(LUA_SOURCES) -lm -o $(PLATFORMS)/on-tcc/kumimoji.so
	$(call TCC_CHECK,vectors)
	$(call TCC_CHECK,compare)

test-compile-only: amalgamation $(DIST_TOOLS) $(LUA_ORIGINALS)/.fetched | need-clang
	tools/check-compiles.sh "$(ZIG_CC)" $(JOINED) $(LUA_ORIGINALS)/5.1
