# `make fuzz` needs clang and libFuzzer; `make test` only replays the corpus, with any compiler.
SECONDS ?= 300
FUZZ_TARGETS ?= $(notdir $(wildcard tests/fuzz/corpus/*))
FUZZ_MAINS := tests/fuzz/libfuzzer.c tests/fuzz/replay.c
FUZZ_SOURCES := $(CORE_SOURCES) $(filter-out $(FUZZ_MAINS),$(wildcard tests/fuzz/*.c))
FUZZ_RUNS := $(addprefix fuzz-,$(FUZZ_TARGETS))

.PHONY: fuzz test-corpus $(FUZZ_RUNS)
fuzz: $(FUZZ_RUNS)
test-c: test-corpus

build/obj/fuzz/%.o: private override CC := clang
build/fuzz/fuzzer: private override CC := clang
$(eval $(call variant,fuzz,$(CORE_INCLUDES) $(SANITIZE) -fsanitize=fuzzer-no-link,need-libfuzzer))

build/fuzz/fuzzer: $(call objects,fuzz,$(FUZZ_SOURCES) tests/fuzz/libfuzzer.c) | need-libfuzzer
	$(call link,$(SANITIZE) -fsanitize=fuzzer)

# New inputs, the log and any failing input go to build/fuzz, so the corpus stays as it is.
$(FUZZ_RUNS): fuzz-%: build/fuzz/fuzzer
	@mkdir -p build/fuzz/$*
	@FUZZ_TARGET=$* $< -max_total_time=$(SECONDS) -timeout=60 -artifact_prefix=build/fuzz/$*- \
	  build/fuzz/$* tests/fuzz/corpus/$* 2> build/fuzz/$*.log || { tail -n 60 build/fuzz/$*.log; exit 1; }
	@echo "$*: $$(tail -n 1 build/fuzz/$*.log)"

build/tests/replay: $(call objects,sanitized,$(FUZZ_SOURCES) tests/fuzz/replay.c)
	$(call link,$(SANITIZE))

test-corpus: build/tests/replay
	@for name in $(FUZZ_TARGETS); do $< $$name tests/fuzz/corpus/$$name/* || exit 1; done
