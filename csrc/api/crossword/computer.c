#include "api/crossword/computer.h"

#include "api/move_data.h"
#include "api/search.h"
#include "crossword/formats/descriptor.h"

static const kmb_member step_attributes[] = {
    {"moved", "int", "How many of the table's tiles left their squares."}, KMB_MOVES_MEMBER, {0}};

const kmb_record kmb_hint_record = {
    .name = "Hint",
    .doc = "A computer's next step in a game, and the game after it.",
    .fields = (const kmb_member[]){{"kind", "HintKind", NULL},
                                   {"word", "str | None", "The word laid."},
                                   {"tile", "str | None", "The tile traded."},
                                   {"game", "Game", "The game after the step."},
                                   {0}},
    .attributes = step_attributes,
};
const kmb_record kmb_step_record = {
    .name = "Step",
    .doc = "A step of a computer's turn, and the party after it.",
    .fields = (const kmb_member[]){{"kind", "StepKind", NULL},
                                   {"word", "str | None", "The word laid."},
                                   {"tile", "str | None", "The tile traded."},
                                   {"party", "Party", "The party after the step."},
                                   {"out", "bool", "Whether the seat went out by it."},
                                   {0}},
    .attributes = step_attributes,
};

/* `block` is as for kmb_arg_vocabulary_in. */
static km_code read_style(kmb_call *call, void *block, km_style *style) {
    int strength = KM_PERSON;
    KM_TRY(kmb_arg_choice(call, 0, km_strength_names, &strength));
    *style = (km_style){(km_strength)strength, NULL};
    return kmb_arg_vocabulary_in(call, 1, call->self->lexicon, block, &style->words);
}

/* A Computer's data. */
typedef struct {
    uint8_t strength, tier;
    uint16_t pace;
} computer_data;

static computer_data computer_in(const kmb_box *box) {
    computer_data data;
    memcpy(&data, box->data, sizeof data);
    return data;
}

kmb_value kmb_seat(kmb_call *call, const km_seat *seat) {
    if (seat->strength == KM_PERSON) return kmb_text(call, (km_span){seat->name, seat->name_size});
    computer_data data = {seat->strength, seat->tier, seat->pace};
    return kmb_packed(call, &kmb_computer_class, NULL, (uint8_t *)&data, (uint8_t *)(&data + 1));
}

static kmb_value computer_new(kmb_call *call) {
    int strength = KM_PERSON, tier = KM_NO_TIER, pace = 1;
    KMB_TRY(kmb_arg_choice(call, 0, km_strength_names, &strength));
    KMB_TRY(kmb_arg_choice(call, 1, km_tier_names, &tier));
    KMB_TRY(kmb_arg_int(call, 2, &pace));
    km_seat seat = km_computer_seat((km_strength)strength, (km_tier)tier);
    KMB_TRY(km_seat_set_pace(&call->context, &seat, pace));
    return kmb_seat(call, &seat);
}

static kmb_value computer_vocabulary(kmb_call *call) {
    return kmb_tier(call, computer_in(call->self).tier);
}

static kmb_value computer_strength(kmb_call *call) {
    return kmb_string(call, km_strength_names[computer_in(call->self).strength]);
}

static kmb_value computer_pace(kmb_call *call) {
    return kmb_integer(call, computer_in(call->self).pace);
}

static const kmb_field computer_fields[] = {
    {"strength", "Strength", computer_strength, "How well it plays."},
    {"vocabulary", "Tier | None", computer_vocabulary,
     "The words that it keeps to, or none for the usual ones."},
    {"pace", "int", computer_pace, "The ticks that it takes for each tile in a race."},
    {0}};

const kmb_class kmb_computer_class = {
    .name = "Computer",
    .doc = "A computer, to be given a seat in a party or a race.",
    .constructor =
        {"Computer",
         "strength: Strength = 'classic', *, vocabulary: Tier | None = None, pace: int = 1",
         "Self | Refusal", computer_new, NULL},
    .fields = computer_fields,
    .text = computer_strength,
};

km_code kmb_part_seat(kmb_call *call, int index, kmb_value part, km_seat *seat) {
    const kmb_box *box = part ? kmb_to_box(call, part) : NULL;
    km_span name = {"", 0};
    if (box && box->type == &kmb_computer_class) {
        computer_data data = computer_in(box);
        *seat = km_computer_seat(data.strength, data.tier);
        return km_seat_set_pace(&call->context, seat, data.pace);
    }
    if (part && !kmb_to_text(call, part, &name))
        return kmb_refuse_type(call, index, "a name or a Computer", part);
    return km_person_seat(&call->context, name, seat);
}

static kmb_value step_word(kmb_call *call, const km_step *step) {
    const km_word *word = &step->laying.word;
    return step->kind == KM_LAID
               ? kmb_letters(call, call->self->lexicon, word->letter, word->length)
               : kmb_none(call);
}

static kmb_value step_tile(kmb_call *call, const km_step *step) {
    return kmb_tile(call, call->self->lexicon, step->kind == KM_TRADED ? step->tile : KM_NO_TILE);
}

static kmb_value step_moves(kmb_call *call, const km_step *step, const km_game *after) {
    km_tiles word;
    km_move move = km_move_of_step(step, &after->grid, &word);
    return kmb_only_move(call, &km_party_descriptor, &move);
}

kmb_value kmb_game_hint(kmb_call *call) {
    km_style style;
    km_game game;
    km_step step;
    bool taken;
    KMB_TRY(read_style(call, NULL, &style));
    KMB_TRY_LONG(
        call, km_game_take_hint(&call->context, kmb_own_game(call, &game), style, &step, &taken));
    if (!taken) return kmb_none(call);
    return KMB_RECORD(call, &kmb_hint_record, kmb_string(call, km_step_names[step.kind]),
                      step_word(call, &step), step_tile(call, &step), kmb_game(call, &game),
                      kmb_integer(call, step.moved), step_moves(call, &step, &game));
}

km_code kmb_drive_to_end(kmb_call *call, const kmb_class *type, void *game_or_party) {
    km_style style;
    KM_TRY(read_style(call, NULL, &style));
    bool is_alone = type == &kmb_game_class;
    if (is_alone && style.strength == KM_PERSON) style.strength = KM_EXPERT;
    kmb_begin_long_call(call);
    km_code code = is_alone ? km_game_autoplay(&call->context, game_or_party, style)
                            : km_party_autoplay(&call->context, game_or_party, style);
    kmb_end_long_call(call);
    return code;
}

km_code kmb_drive_turn(kmb_call *call, const kmb_class *type, void *party) {
    (void)type;
    km_style style;
    bool is_fair = false;
    KM_TRY(read_style(call, NULL, &style));
    KM_TRY(kmb_arg_boolean(call, 2, &is_fair));
    kmb_begin_long_call(call);
    km_code code = (is_fair ? km_fair_turn : km_computer_turn)(&call->context, party, style);
    kmb_end_long_call(call);
    return code;
}

kmb_value kmb_game_autoplay(kmb_call *call) {
    km_game game;
    KMB_TRY(kmb_drive_to_end(call, &kmb_game_class, kmb_own_game(call, &game)));
    return kmb_game(call, &game);
}

static kmb_value party_step(kmb_call *call, const km_step *step, const km_party *after) {
    return KMB_RECORD(call, &kmb_step_record, kmb_string(call, km_step_names[step->kind]),
                      step_word(call, step), step_tile(call, step), kmb_party(call, after),
                      kmb_boolean(call, step->out), kmb_integer(call, step->moved),
                      step_moves(call, step, &after->game));
}

kmb_value kmb_party_hint(kmb_call *call) {
    km_style style;
    km_party party;
    km_step step;
    KMB_TRY(read_style(call, NULL, &style));
    if (kmb_own_party(call, &party)->standing.ending != KM_NOT_ENDED) return kmb_none(call);
    KMB_TRY_LONG(call, km_party_take_hint(&call->context, &party, style, &step));
    return party_step(call, &step, &party);
}

static kmb_value party_after(kmb_call *call, kmb_driver drive) {
    km_party party;
    KMB_TRY(drive(call, &kmb_party_class, kmb_own_party(call, &party)));
    return kmb_party(call, &party);
}

kmb_value kmb_party_computer_turn(kmb_call *call) {
    return party_after(call, kmb_drive_turn);
}

kmb_value kmb_party_autoplay(kmb_call *call) {
    return party_after(call, kmb_drive_to_end);
}

/* The words that it shares with a Lexicon lie after the planner, so that they last as long. */
static size_t own_planner_size(kmb_call *call) {
    return km_planner_size() + kmb_vocabulary_room(call, 1, call->self->lexicon);
}

static km_code begin_own_planner(kmb_call *call, km_planner *planner) {
    km_style style;
    km_party party;
    KM_TRY(read_style(call, (char *)planner + km_planner_size(), &style));
    return km_planner_begin(&call->context, planner, kmb_own_party(call, &party), style);
}

/* The steps, or none if that many nodes do not finish the plan. */
static kmb_value run_planner(kmb_call *call, km_planner *planner, int64_t nodes) {
    KMB_TRY_LONG(call, km_planner_step(&call->context, planner, nodes));
    int count = km_planner_count(planner);
    if (count == 0) return kmb_none(call);
    km_party party;
    kmb_value list = kmb_new_list(call, count);
    for (int i = 0; i < count; i++)
        kmb_set_item(call, list, i,
                     party_step(call, km_planner_replay(planner, i, &party), &party));
    return list;
}

kmb_value kmb_party_plan_turn(kmb_call *call) {
    km_planner *planner = kmb_scratch(call, own_planner_size(call));
    if (!planner) return KMB_FAILED;
    KMB_TRY(begin_own_planner(call, planner));
    return run_planner(call, planner, INT64_MAX);
}

kmb_value kmb_party_planner(kmb_call *call) {
    void *planner;
    kmb_value value = kmb_new_search(call, &kmb_planner_class, call->self->lexicon,
                                     own_planner_size(call), &planner);
    return value && begin_own_planner(call, planner) == KM_OK ? value : kmb_discard(call, value);
}

static kmb_value step_planner(kmb_call *call, void *planner) {
    int64_t nodes = 0;
    KMB_TRY(kmb_arg_nodes(call, 0, "nodes", 1, &nodes));
    return run_planner(call, planner, nodes);
}

static kmb_value is_planner_done(kmb_call *call, void *planner) {
    return kmb_boolean(call, km_planner_count(planner) > 0);
}

static kmb_value planner_step(kmb_call *call) {
    return kmb_with_search(call, step_planner);
}

static kmb_value planner_done(kmb_call *call) {
    return kmb_with_search(call, is_planner_done);
}

static const kmb_method planner_methods[] = {
    {"step", "nodes: int", "tuple[Step, ...] | None | Refusal", planner_step,
     "Think for about that many nodes. Gives none until the steps are ready."},
    {0},
};

static const kmb_field planner_fields[] = {
    {"done", "bool", planner_done, "Whether the steps are ready."}, {0}};

const kmb_class kmb_planner_class = {
    .name = "Planner",
    .doc = "The search of plan_turn, run in slices.",
    .methods = planner_methods,
    .fields = planner_fields,
    .is_mutable = true,
};
