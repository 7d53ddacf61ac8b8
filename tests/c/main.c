#include "check.h"

#include <stdio.h>

static struct {
    const char *name;
    void (*run)(void);
} tests[256];
static int test_count, failure_count;

void register_test(const char *name, void (*run)(void)) {
    tests[test_count].name = name;
    tests[test_count++].run = run;
}

void note_failure(const char *file, int line, const char *condition) {
    if (++failure_count <= 20) printf("%s:%d: failed: %s\n", file, line, condition);
}

/* An argument runs only the tests whose names hold it. */
int main(int argc, char **argv) {
    int passed = 0, failed = 0;
    for (int i = 0; i < test_count; i++) {
        if (argc > 1 && !strstr(tests[i].name, argv[1])) continue;
        int before = failure_count;
        tests[i].run();
        if (failure_count > before) printf("FAILED %s\n", tests[i].name);
        *(failure_count > before ? &failed : &passed) += 1;
    }
    printf("%d passed, %d failed\n", passed, failed);
    return failed || !passed;
}
