/* Lexicon. Its box has no data to compare: the fingerprint is its identity. */
#include "kumimoji/describe.h"
#include "words/convert.h"

static kmb_value lexicon_name(kmb_call *call) {
    return kmb_string(call, km_lexicon_name(call->self->lexicon));
}

static kmb_value lexicon_fingerprint(kmb_call *call) {
    return kmb_string(call, km_lexicon_fingerprint_text(call->self->lexicon).text);
}

static kmb_value lexicon_alphabet(kmb_call *call) {
    km_tile letters[KM_MAX_ALPHABET];
    for (int letter = 0; letter < KM_MAX_ALPHABET; letter++) letters[letter] = (km_tile)letter;
    return kmb_tiles(call, call->self->lexicon, letters,
                     km_lexicon_letter_count(call->self->lexicon));
}

static kmb_value lexicon_mix(kmb_call *call) {
    const km_lexicon *lexicon = call->self->lexicon;
    kmb_value map = kmb_new_map(call);
    for (int letter = 0; letter < km_lexicon_letter_count(lexicon); letter++) {
        char text[4];
        km_writer out = {text, sizeof text, 0};
        km_write_tile(&out, lexicon, (km_tile)letter);
        kmb_set_pair(call, map, (km_span){text, out.size},
                     kmb_integer(call, km_lexicon_mix(lexicon, letter)));
    }
    return map;
}

static kmb_value lexicon_length(kmb_call *call) {
    return kmb_integer(call, km_lexicon_word_count(call->self->lexicon));
}

static kmb_value lexicon_holds(kmb_call *call) {
    km_span word;
    return kmb_boolean(call, kmb_to_text(call, call->args[0], &word) &&
                                 km_lexicon_has_text(call->self->lexicon, word));
}

static kmb_value lexicon_contains(kmb_call *call) {
    km_span word;
    KMB_TRY(kmb_arg_text(call, 0, &word));
    return kmb_boolean(call, km_lexicon_has_text(call->self->lexicon, word));
}

static kmb_value lexicon_text(kmb_call *call) {
    KMB_RETURN_WRITTEN(call, km_describe_lexicon, call->self->lexicon);
}

static const kmb_field lexicon_fields[] = {
    {"name", lexicon_name, "english, japanese or custom."},
    {"fingerprint", lexicon_fingerprint, "Sixteen hex digits that cover the words, mix and folds."},
    {"alphabet", lexicon_alphabet, "The letters, in order."},
    {"mix", lexicon_mix, "How many tiles of each letter one set has."},
    {0},
};

static const kmb_method lexicon_methods[] = {
    {"contains", "word", lexicon_contains, "Whether the text is a word of the list."},
    {0},
};

const kmb_class kmb_lexicon_class = {
    .name = "Lexicon",
    .doc = "A word list, with its alphabet and its mix of tiles.",
    .methods = lexicon_methods,
    .fields = lexicon_fields,
    .text = lexicon_text,
    .length = lexicon_length,
    .contains = lexicon_holds,
};
