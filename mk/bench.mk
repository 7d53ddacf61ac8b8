# The benchmarks' C probes, which time the core with no binding in between.
PROBE_SOURCES := $(wildcard bench/probes/*.c)
PROBES := $(patsubst bench/probes/%.c,build/bench/%,$(PROBE_SOURCES))

$(PROBES): build/bench/%: build/obj/core/bench/probes/%.o $(CORE_OBJECTS)
	$(call link,-pthread)

# The frame suite runs on both of these, whichever LUA is chosen.
bench: build/lua5.4/kumimoji.so build/luajit/kumimoji.so
