/* The entry point for libFuzzer. FUZZ_TARGET in the environment picks the target. */
#include "fuzz.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static fuzz_target target;
    if (!target) target = target_named(getenv("FUZZ_TARGET"));
    target((km_span){(const char *)data, size});
    return 0;
}
