# What a module is built from, and how. lua/rock.lua and setup.py read this too.

# They understand these lines alone: a name, `:=`, and words or other names.
LUA_HOST := lua/src
PYTHON_HOST := python/ext
CORE_INCLUDES := -Icsrc/include -Icsrc
LUA_INCLUDES := $(CORE_INCLUDES) -I$(LUA_HOST)
PYTHON_INCLUDES := $(CORE_INCLUDES) -I$(PYTHON_HOST)
PYTHON_ABI := -DPy_LIMITED_API=0x030B0000

# A fused multiply-add rounds differently, which would change the dealer's scores and so its bags.
KM_CFLAGS := -std=c11 -O2 -ffp-contract=off -fvisibility=hidden -fPIC -fno-plt -Wall -Wextra
MSVC_CFLAGS := /std:c11 /O2 /fp:precise /utf-8 /D_CRT_SECURE_NO_WARNINGS
# On 32-bit x86, where the x87's extra precision would do the same.
X86_CFLAGS := -msse2 -mfpmath=sse

# What a build with KM_NO_CROSSWORD need not compile.
CROSSWORD_FOLDERS := crossword dictionary wordlist api/crossword api/dictionary api/lexicon api/view

# $(call files,folders,pattern), at any depth
files = $(sort $(shell find $(1) -name '$(2)'))

DICTIONARIES := wordlists/english.dict wordlists/japanese.dict
API_SOURCES := $(call files,csrc/api,*.c)
CORE_SOURCES := $(filter-out $(API_SOURCES),$(call files,csrc,*.c))
LUA_SOURCES := $(API_SOURCES) $(call files,$(LUA_HOST),*.c)
PYTHON_SOURCES := $(API_SOURCES) $(call files,$(PYTHON_HOST),*.c)
HEADERS := $(call files,csrc $(LUA_HOST) $(PYTHON_HOST),*.h)
