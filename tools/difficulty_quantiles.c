/*
 * Prints csrc/tsunagi/quantiles.c: how the measures of difficulty are spread among generated boards
 * of each size, with from about the usual number of pairs to half as many again.
 */
#include "tsunagi/generator.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_BOARDS = 1000 };

static km_tsunagi_generator generator;
static int measured[KM_MEASURES][MOST_BOARDS];

static int compare_ints(const void *one, const void *other) {
    return *(const int *)one - *(const int *)other;
}

static void measure_board(int side, int index) {
    km_board_maker *maker = &generator.maker;
    km_tsunagi_options options = {.width = side};
    if (km_tsunagi_generator_begin(NULL, &generator, (uint32_t)index, &options) != KM_OK) exit(1);
    maker->extra_pairs =
        (km_max(side, side * side / 12) * (index % KM_HIGHEST_MARK) + 4) / 8 - (side <= 10);
    if (km_tsunagi_generator_step(NULL, &generator, INT64_MAX) != KM_OK) exit(1);
    km_grader_begin(&maker->grader, &generator.board, &maker->solver.theory.runs.graph,
                    maker->answer, true);
    while (km_grader_advance(NULL, &maker->grader)) continue;
    for (int i = 0; i < KM_MEASURES; i++) measured[i][index] = maker->grader.measure[i];
    km_tsunagi_generator_end(&generator);
}

static void print_row(int side, int count) {
    for (int index = 0; index < count; index++) measure_board(side, index);
    printf("    {%d,\n     {", side);
    for (int i = 0; i < KM_MEASURES; i++) {
        qsort(measured[i], (size_t)count, sizeof(int), compare_ints);
        for (int at = 0; at < KM_QUANTILES; at++)
            printf("%s%d", at ? ", " : "{", measured[i][at * (count - 1) / (KM_QUANTILES - 1)]);
        printf(i + 1 < KM_MEASURES ? "},\n      " : "}}},\n");
    }
}

int main(void) {
    puts("/* Written by tools/difficulty_quantiles.c. FROZEN: a board keeps its difficulty. */\n"
         "#include \"tsunagi/quantiles.h\"\n\nconst km_quantile_row km_quantile_rows[] = {");
    for (int side = 4; side <= 15; side++) print_row(side, side <= 10 ? MOST_BOARDS : 400);
    print_row(20, 150);
    print_row(25, 50);
    print_row(30, 40);
    puts("    {0, {{0}}},\n};");
    return 0;
}
