/* Runs a target on files, with no need of libFuzzer: replay TARGET FILE... */
#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>

/* The block is exactly as long as the file, so that the sanitizer sees a read past its end. */
static void replay(fuzz_target target, const char *path) {
    FILE *file = fopen(path, "rb");
    REQUIRE(file && fseek(file, 0, SEEK_END) == 0);
    size_t size = (size_t)ftell(file);
    char *data = malloc(size ? size : 1);
    rewind(file);
    REQUIRE(data && fread(data, 1, size, file) == size);
    fclose(file);
    target((km_span){data, size});
    free(data);
}

int main(int count, char **arguments) {
    REQUIRE(count > 2);
    for (int i = 2; i < count; i++) replay(target_named(arguments[1]), arguments[i]);
    printf("%s: replayed %d inputs\n", arguments[1], count - 2);
    return 0;
}
