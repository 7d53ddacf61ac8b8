#include "words/computer.h"

const kmb_record kmb_hint_record = {"Hint",
                                    "A computer's next step in a game, and the game after it.",
                                    {"kind", "word", "tile", "game"}};
const kmb_record kmb_step_record = {"Step",
                                    "A step of a computer's turn, and the party after it.",
                                    {"kind", "word", "tile", "party", "out"}};

static km_code read_strength(kmb_call *call, km_strength usual, km_strength *strength) {
    int choice = usual;
    KM_TRY(kmb_arg_choice(call, 0, km_strength_names, &choice));
    *strength = (km_strength)choice;
    return KM_OK;
}

static kmb_value computer_new(kmb_call *call) {
    km_strength strength;
    KMB_TRY(read_strength(call, KM_CLASSIC, &strength));
    uint8_t packed = (uint8_t)strength;
    return kmb_packed(call, &kmb_computer_class, NULL, &packed, &packed + 1);
}

static kmb_value computer_strength(kmb_call *call) {
    return kmb_string(call, km_strength_names[call->self->data[0]]);
}

static const kmb_field computer_fields[] = {{"strength", computer_strength, "How well it plays."},
                                            {0}};

const kmb_class kmb_computer_class = {
    .name = "Computer",
    .doc = "A computer, to be given a seat in a party.",
    .constructor = {"Computer", "strength='classic'", computer_new, NULL},
    .fields = computer_fields,
    .text = computer_strength,
};

km_code kmb_part_seat(kmb_call *call, int index, kmb_value part, km_seat *seat) {
    const kmb_box *box = part ? kmb_to_box(call, part) : NULL;
    km_span name = {"", 0};
    if (box && box->type == &kmb_computer_class) {
        *seat = km_computer_seat(box->data[0]);
        return KM_OK;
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

kmb_value kmb_game_hint(kmb_call *call) {
    km_strength strength;
    km_game game;
    km_step step;
    KMB_TRY(read_strength(call, KM_CLASSIC, &strength));
    if (!km_game_take_hint(kmb_own_game(call, &game), strength, &step)) return kmb_none(call);
    return KMB_RECORD(call, &kmb_hint_record, kmb_string(call, km_step_names[step.kind]),
                      step_word(call, &step), step_tile(call, &step), kmb_game(call, &game));
}

kmb_value kmb_game_autoplay(kmb_call *call) {
    km_strength strength;
    km_game game;
    KMB_TRY(read_strength(call, KM_CLASSIC, &strength));
    km_game_autoplay(kmb_own_game(call, &game), strength);
    return kmb_game(call, &game);
}

static km_code play_own_turn(kmb_call *call, km_party *party, km_plan *plan) {
    km_strength strength;
    KM_TRY(read_strength(call, km_mover_strength(kmb_own_party(call, party)), &strength));
    return km_computer_turn(&call->context, party, strength, plan);
}

kmb_value kmb_party_computer_turn(kmb_call *call) {
    km_party party;
    km_plan plan;
    KMB_TRY(play_own_turn(call, &party, &plan));
    return kmb_party(call, &party);
}

/* `party` starts as it was before the turn. */
static kmb_value list_steps(kmb_call *call, km_party *party, const km_plan *plan) {
    kmb_value list = kmb_new_list(call, plan->count);
    for (int i = 0; i < plan->count; i++) {
        const km_step *step = &plan->step[i];
        km_replay_step(party, plan, i);
        kmb_set_item(call, list, i,
                     KMB_RECORD(call, &kmb_step_record, kmb_string(call, km_step_names[step->kind]),
                                step_word(call, step), step_tile(call, step),
                                kmb_party(call, party), kmb_boolean(call, step->out)));
    }
    return list;
}

kmb_value kmb_party_plan_turn(kmb_call *call) {
    km_party party;
    km_plan plan;
    KMB_TRY(play_own_turn(call, &party, &plan));
    return list_steps(call, kmb_own_party(call, &party), &plan);
}
