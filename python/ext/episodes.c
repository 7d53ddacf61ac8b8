/* kumimoji._study.Episodes: a batch of episodes that steps straight into the caller's arrays. */
#include "api/crossword/computer.h"
#include "api/crossword/party.h"
#include "api/search.h"
#include "crossword/study/observation.h"
#include "kumimoji/generate.h"
#include "python_host.h"

/* In place of an action. Any other number below 0 is the complement of a seed to deal from. */
#define ONLY_OBSERVE INT64_MIN

typedef struct {
    km_course course;
    int count, observed;
    km_episode episode[];
} episode_batch;

static km_code add_opponent(kmb_call *call, kmb_value key, kmb_value item, void *state) {
    (void)key;
    km_course *course = state;
    KM_TRY(km_check_racer_count(&call->context, course->seat_count + 1));
    return kmb_part_seat(call, 1, item, &course->seat[course->seat_count++]);
}

static km_code read_count(kmb_call *call, int index, int most, int *count) {
    KM_TRY(kmb_arg_int(call, index, count));
    if (*count >= 1 && *count <= most) return KM_OK;
    return KM_FAIL(&call->context, KM_OUT_OF_RANGE, "%s must be from 1 to %d, not %d",
                   kmb_parameter_name(call, index).text, most, *count);
}

static km_code read_course(kmb_call *call, km_course *course) {
    enum { MOST_STEPS = 100000 };
    const kmb_box *box = NULL;
    KM_TRY(kmb_arg_box(call, 0, &kmb_settings_class, &box));
    km_settings_unpack(box->data, box->lexicon, &course->settings);
    course->seat_count = 1;
    KM_TRY(km_person_seat(&call->context, km_span_of("Learner"), &course->seat[0]));
    KM_TRY(kmb_arg_each(call, 1, "a list of Computers", add_opponent, course));
    KM_TRY(read_count(call, 3, KM_MOST_OFFERED, &course->most_layings));
    return read_count(call, 4, MOST_STEPS, &course->most_steps);
}

static kmb_value episodes_new(kmb_call *call) {
    enum { MOST_EPISODES = 1 << 15 };
    km_course course;
    km_observed_part parts[KM_OBSERVED_PARTS];
    int count = 0;
    void *state;
    KMB_TRY(read_course(call, &course));
    KMB_TRY(read_count(call, 2, MOST_EPISODES, &count));
    size_t size = sizeof(episode_batch) + sizeof(km_episode) * (size_t)count;
    kmb_value value =
        kmb_new_search(call, &kmp_episodes_class, course.settings.lexicon, size, &state);
    if (!value) return KMB_FAILED;
    episode_batch *batch = state;
    *batch = (episode_batch){course, count, km_observed_parts(&course, parts)};
    for (int i = 0; i < count; i++) batch->episode[i].steps = -1; /* not yet dealt */
    return value;
}

static km_code check_dealt(km_context *context, const km_episode *episode) {
    if (episode->steps >= 0) return KM_OK;
    return KM_FAIL(context, KM_TOO_EARLY, "nothing has been dealt; call reset() first");
}

static km_code obey(km_context *context, const km_course *course, km_episode *episode,
                    int64_t order) {
    if (order < 0 && order != ONLY_OBSERVE) {
        km_deal deal;
        KM_TRY(km_generate(context, &course->settings, (uint32_t)~order, &deal));
        return km_episode_start(context, course, &deal, episode);
    }
    KM_TRY(check_dealt(context, episode));
    if (order == ONLY_OBSERVE) return KM_OK;
    if (episode->end != KM_UNDER_WAY)
        return KM_FAIL(context, KM_OVER, "the episode is over; call reset() first");
    if (order < km_action_count(course))
        return km_episode_act(context, course, episode, (int)order);
    return KM_FAIL(context, KM_OUT_OF_RANGE, "there is no action %lld", (long long)order);
}

enum { ORDERS, OBSERVATIONS, MASKS, OUTCOMES, ARRAY_COUNT };

static km_code step_each(km_context *context, episode_batch *batch, const Py_buffer *arrays) {
    const int64_t *order = arrays[ORDERS].buf;
    int16_t *observation = arrays[OBSERVATIONS].buf, *outcome = arrays[OUTCOMES].buf;
    int8_t *mask = arrays[MASKS].buf;
    size_t actions = (size_t)km_action_count(&batch->course);
    for (km_episode *episode = batch->episode; episode < batch->episode + batch->count; episode++) {
        KM_TRY(obey(context, &batch->course, episode, *order++));
        km_observe(&batch->course, episode, observation);
        memcpy(mask, episode->allowed, actions);
        *outcome++ = (int16_t)episode->reward;
        *outcome++ = (int16_t)episode->end;
        observation += batch->observed;
        mask += actions;
    }
    return KM_OK;
}

/* It must be contiguous and writable, with just that many items of that size. */
static bool borrow_array(PyObject *array, Py_ssize_t item_size, Py_ssize_t items, Py_buffer *view) {
    if (PyObject_GetBuffer(array ? array : Py_None, view, PyBUF_CONTIG) < 0) return false;
    if (view->itemsize == item_size && view->len == item_size * items) return true;
    PyBuffer_Release(view);
    PyErr_SetString(PyExc_ValueError, "an array has the wrong size for these episodes");
    return false;
}

static kmb_value step_batch(kmb_call *call, void *state) {
    episode_batch *batch = state;
    const Py_ssize_t item_sizes[] = {sizeof(int64_t), sizeof(int16_t), 1, sizeof(int16_t)};
    const Py_ssize_t widths[] = {1, batch->observed, km_action_count(&batch->course), 2};
    Py_buffer arrays[ARRAY_COUNT];
    int held = 0;
    while (held < ARRAY_COUNT && borrow_array(call->args[held], item_sizes[held],
                                              widths[held] * batch->count, &arrays[held]))
        held++;
    km_code code = KM_STOPPED;
    if (held == ARRAY_COUNT) {
        kmp_begin_unbroken_call(call);
        code = step_each(&call->context, batch, arrays);
        kmb_end_long_call(call);
    }
    while (held > 0) PyBuffer_Release(&arrays[--held]);
    return code == KM_OK ? kmb_none(call) : KMB_FAILED;
}

static kmb_value start_first(kmb_call *call, void *state) {
    episode_batch *batch = state;
    const kmb_box *box = NULL;
    km_deal deal;
    KMB_TRY(kmb_arg_box(call, 0, &kmb_deal_class, &box));
    const km_settings *settings = &batch->course.settings;
    KMB_TRY(km_check_same_lexicon(&call->context, "the deal", box->lexicon, settings->lexicon));
    km_deal_unpack(box->data, settings->lexicon, &deal);
    if (deal.bag.count < KM_MIN_WORD || deal.bag.count > km_settings_tiles(settings))
        KMB_TRY(KM_FAIL(&call->context, KM_OUT_OF_RANGE,
                        "the deal must have %d to %d tiles, not %d", KM_MIN_WORD,
                        km_settings_tiles(settings), deal.bag.count));
    KMB_TRY(km_episode_start(&call->context, &batch->course, &deal, batch->episode));
    return kmb_none(call);
}

static kmb_value list_positions(kmb_call *call, void *state) {
    const episode_batch *batch = state;
    for (int i = 0; i < batch->count; i++) KMB_TRY(check_dealt(&call->context, &batch->episode[i]));
    kmb_value list = kmb_new_list(call, batch->count);
    for (int i = 0; i < batch->count; i++)
        kmb_set_item(call, list, i,
                     km_has_rivals(&batch->course)
                         ? kmb_position_value(call, &kmb_race_class, &batch->episode[i].race)
                         : kmb_game(call, &batch->episode[i].game));
    return list;
}

static kmb_value list_shapes(kmb_call *call, void *state) {
    km_observed_part parts[KM_OBSERVED_PARTS];
    km_observed_parts(&((episode_batch *)state)->course, parts);
    kmb_value map = kmb_new_map(call);
    for (const km_observed_part *part = parts; part < parts + KM_OBSERVED_PARTS; part++)
        kmb_set_pair(call, map, km_span_of(part->name),
                     part->rows ? Py_BuildValue("(ii)", part->rows, part->columns)
                                : Py_BuildValue("(i)", part->columns));
    return map;
}

static kmb_value episodes_step(kmb_call *call) {
    return kmb_with_search(call, step_batch);
}

static kmb_value episodes_start(kmb_call *call) {
    return kmb_with_search(call, start_first);
}

static kmb_value episodes_positions(kmb_call *call) {
    return kmb_with_search(call, list_positions);
}

static kmb_value episodes_shapes(kmb_call *call) {
    return kmb_with_search(call, list_shapes);
}

static const kmb_method episodes_methods[] = {
    {"step", "orders: Any, observations: Any, masks: Any, outcomes: Any", "None", episodes_step,
     "Give each episode its order, and write what follows. An outcome is a reward and an end."},
    {"start", "deal: Deal", "None", episodes_start, "Start the first episode on that deal."},
    {0},
};

static const kmb_field episodes_fields[] = {
    {"positions", "tuple[Game | Race, ...]", episodes_positions, "Each whole position."},
    {"shapes", "dict[str, tuple[int, ...]]", episodes_shapes, "The parts of an observation."},
    {0},
};

const kmb_class kmp_episodes_class = {
    .name = "Episodes",
    .doc = "Games alone, or races against computers, that take numbered actions.",
    .constructor = {"Episodes",
                    "settings: Settings, opponents: Iterable[Computer], num_envs: int, "
                    "max_layings: int, max_steps: int",
                    "Self", episodes_new, NULL},
    .methods = episodes_methods,
    .fields = episodes_fields,
    .is_mutable = true,
};
