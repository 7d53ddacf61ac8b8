/*
 * Usage: episodes SEATS STEPS. Prints the CPU ms of the core's own work for a step: the move, and
 * the next mask. Dealing and observing are left out. It plays as bench/suites/study.py does.
 */
#include "crossword/study/episode.h"
#include "kumimoji/generate.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static km_episode episode;
static km_deal deal;

/* The first laying; or else the last of the other actions that is allowed. */
static int greedy_action(const km_course *course) {
    int action = km_first_laying(course);
    while (!episode.allowed[action]) action--;
    return action;
}

int main(int count, char **arguments) {
    if (count != 3) return 2;
    km_course course = {.settings = km_settings_default(km_builtin_lexicon(KM_ENGLISH)),
                        .seat_count = atoi(arguments[1]),
                        .seat = {{0}, km_computer_seat(KM_EASY, KM_NO_TIER)},
                        .most_layings = 16,
                        .most_steps = 1000};
    if (km_person_seat(NULL, km_span_of("Learner"), &course.seat[0]) != KM_OK) return 1;
    km_lexicon_prepare(course.settings.lexicon);
    clock_t spent = 0;
    int steps = 0;
    for (uint32_t seed = 0; steps < atoi(arguments[2]); seed++, steps += episode.steps) {
        if (km_generate(NULL, &course.settings, seed, &deal) != KM_OK) return 1;
        clock_t start = clock();
        km_code code = km_episode_start(NULL, &course, &deal, &episode);
        while (code == KM_OK && episode.end == KM_UNDER_WAY)
            code = km_episode_act(NULL, &course, &episode, greedy_action(&course));
        spent += clock() - start;
        if (code != KM_OK) return 1;
    }
    printf("%g\n", (double)spent * 1000 / CLOCKS_PER_SEC / steps);
    return 0;
}
