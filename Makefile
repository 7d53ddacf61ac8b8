# Each target sets up what it needs. Run `make` for the list.
define HELP
make demo     deal, play and print a game from Python and from Lua
make play     play the game in LÖVE
make test     run every test; in parts: test-c, test-python, test-lua, test-love, test-install,
              test-hosts, test-amalgamation, test-python-address
make test-all the same, and the slow checks: other Pythons, compilers, systems and the packages
make test-release   compare seeds, saves and the command with the release; part of test-all
make fuzz     fuzz every reader and the moves; SECONDS=60 shortens each run
make dist     build the sdist, the wheels, the source rock and the Windows DLL for LÖVE
make lint     run the linters, the format checks and mypy; in parts: lint-c, lint-python, lint-lua
make api      write the stubs, the Lua annotations and the reference tables from csrc/api
make format   format the C and the Python
make bench    time both modules against the original and the release; ONLY=deal picks suites,
              and docs/performance.md says how to give it published puzzles
make bench-instructions   count instructions beside the release, and fail above 5% more
make python   build the Python module in place, for build/venv/bin/python
make lua      build build/lua5.4/kumimoji.so; LUA=lua5.1, lua5.3 or luajit picks another
make amalgamation   write the core and the Lua module as three files in build/amalgamation
make embed    build and run examples/embed, a C program with the module linked in
make clean    remove what was built
endef

ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif
MAKEFLAGS += --no-builtin-rules

# Keeps the output of parallel jobs apart. A benchmark runs alone, and shows its progress.
ifneq ($(filter output-sync,$(.FEATURES)),)
ifeq ($(filter bench bench-%,$(MAKECMDGOALS)),)
MAKEFLAGS += --output-sync=target
endif
endif

.DEFAULT_GOAL := help
.DELETE_ON_ERROR:
.PHONY: help demo clean FORCE

include mk/sources.mk mk/compile.mk mk/python.mk mk/lua.mk mk/release.mk mk/bench.mk
include mk/test.mk mk/embed.mk mk/lint.mk mk/play.mk
include mk/fuzz.mk mk/api.mk
include mk/toolchains.mk mk/packages.mk mk/wheels.mk mk/wheel-tests.mk mk/platforms.mk mk/pythons.mk

help:
	@$(info $(HELP)):

demo: python lua
	@echo "== Python" && $(VENV)/bin/python examples/demo.py
	@echo && echo "== Lua" && $(call lua_env,$(LUA)) $(LUA) examples/demo.lua

clean:
	rm -rf build $(PYTHON_MODULE) $(PYTHON_DICTIONARIES) python/*.egg-info

need-%: FORCE
	@tools/need.sh $*
