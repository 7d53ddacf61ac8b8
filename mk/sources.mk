# What a module is built from, and how. The rock's makefile reads this too; setup.py has its twin.
CORE_SOURCES := $(wildcard csrc/*/*.c)
BINDING_SOURCES := $(wildcard bindings/*.c bindings/*/*.c)
LUA_SOURCES := $(BINDING_SOURCES) $(wildcard lua/src/*.c)
PYTHON_SOURCES := $(BINDING_SOURCES) $(wildcard python/ext/*.c)

CORE_INCLUDES := -Icsrc/include -Icsrc
LUA_INCLUDES := -Icsrc/include -Ibindings -Ilua/src
PYTHON_INCLUDES := -Icsrc/include -Ibindings -Ipython/ext

# A fused multiply-add rounds differently, which would change the dealer's scores and so its bags.
KM_CFLAGS := -std=c11 -O2 -ffp-contract=off -fvisibility=hidden -fPIC -fno-plt -Wall -Wextra
