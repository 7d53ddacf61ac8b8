/* Reads words of a to z. Prints the CPU ms of one look-up in English, and how many are words. */
#include "kumimoji/lexicon.h"

#include <stdio.h>
#include <time.h>

enum { MOST_QUERIES = 1 << 18, PASSES = 10 };

static km_word queries[MOST_QUERIES];

static int read_queries(void) {
    char line[KM_MAX_WORD + 2];
    int count = 0;
    while (count < MOST_QUERIES && fgets(line, sizeof line, stdin)) {
        km_word *word = &queries[count++];
        for (const char *at = line; *at >= 'a' && *at <= 'z' && word->length < KM_MAX_WORD; at++)
            word->letter[word->length++] = (uint8_t)(*at - 'a');
    }
    return count;
}

int main(void) {
    const km_lexicon *english = km_builtin_lexicon(KM_ENGLISH);
    int count = read_queries();
    if (!count) return 1;
    int found = 0;
    clock_t start = clock();
    for (int pass = 0; pass < PASSES; pass++)
        for (int index = 0; index < count; index++)
            found += km_lexicon_has(english, &queries[index]);
    double elapsed_ms = (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
    printf("%g %d\n", elapsed_ms / PASSES / count, found / PASSES);
    return 0;
}
