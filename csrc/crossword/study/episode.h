/*
 * A game alone, or a race against computers, for a learner that picks numbered actions. Every
 * action leaves its table sound. docs/environments.md lists the actions, observations and rewards.
 */
#ifndef KM_CROSSWORD_STUDY_EPISODE_H
#define KM_CROSSWORD_STUDY_EPISODE_H

#include "kumimoji/computer.h"

/* A trade for each letter and for a wild follows these, and then the layings. */
enum { KM_ACT_WAIT, KM_ACT_DRAW, KM_ACT_RESIGN, KM_ACT_REARRANGE, KM_FIRST_TRADE };

enum { KM_MOST_OFFERED = 256, KM_MOST_ACTIONS = KM_FIRST_TRADE + KM_FAMILIES + KM_MOST_OFFERED };

typedef enum { KM_UNDER_WAY, KM_TERMINATED, KM_TRUNCATED } km_episode_end;

/* What all the episodes of a batch share. */
typedef struct {
    km_settings settings;
    int seat_count; /* the learner has the first, and with no other it plays a game alone */
    km_seat seat[KM_MAX_SEATS];
    int most_layings, most_steps;
} km_course;

enum { KM_LEARNER = 0 };

static inline bool km_has_rivals(const km_course *course) {
    return course->seat_count > 1;
}

static inline int km_tile_kinds(const km_course *course) {
    return km_lexicon_letter_count(course->settings.lexicon) + 1;
}

static inline int km_first_laying(const km_course *course) {
    return KM_FIRST_TRADE + km_tile_kinds(course);
}

static inline int km_action_count(const km_course *course) {
    return km_first_laying(course) + course->most_layings;
}

/* A letter's place in the alphabet, and for a wild the place after the last. */
static inline int km_kind_of_tile(int kinds, km_tile tile) {
    return km_tile_is_wild(tile) ? kinds - 1 : tile;
}

typedef struct {
    km_game game; /* in a race, a copy of the learner's part of it */
    km_race race;
    km_episode_end end;
    int steps, ticks;
    int tiles_unsolved; /* how many it held when rearranging last failed, or 0 */
    int reward;         /* for the last action */
    int laying_count;
    int8_t allowed[KM_MOST_ACTIONS];
    km_laying laying[KM_MOST_OFFERED];
} km_episode;

/* Both of these also work out what is allowed next. */
km_code km_episode_start(km_context *context, const km_course *course, const km_deal *deal,
                         km_episode *episode);

/* For an episode under way. An action that is not allowed wastes a tick. */
km_code km_episode_act(km_context *context, const km_course *course, km_episode *episode,
                       int action);

#endif
