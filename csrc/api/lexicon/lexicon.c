/* Lexicon. Its box has no data to compare: the fingerprint is its identity. */
#include "api/lexicon/word_list.h"
#include "kumimoji/describe.h"
#include "kumimoji/queries.h"
#include "kumimoji/word_list.h"

const kmb_record kmb_skipped_record = {
    .name = "Skipped",
    .doc = "How many words of a list were left out, and why.",
    .fields =
        (const kmb_member[]){
            {"too_short", "int", NULL}, {"too_long", "int", NULL}, {"invalid", "int", NULL}, {0}},
};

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
        char text[KM_MAX_TILE_BYTES];
        km_writer out = {text, sizeof text, 0};
        km_write_tile(&out, lexicon, (km_tile)letter);
        kmb_set_pair(call, map, (km_span){text, out.size},
                     kmb_integer(call, km_lexicon_mix(lexicon, letter)));
    }
    return map;
}

static kmb_value fold_target(kmb_call *call, int rule) {
    KMB_RETURN_WRITTEN(call, km_write_fold_to, call->self->lexicon, rule);
}

static kmb_value lexicon_fold(kmb_call *call) {
    kmb_value map = kmb_new_map(call);
    for (int rule = 0; rule < km_lexicon_fold_count(call->self->lexicon); rule++) {
        char text[4];
        km_writer out = {text, sizeof text, 0};
        km_write_fold_from(&out, call->self->lexicon, rule);
        kmb_set_pair(call, map, (km_span){text, out.size}, fold_target(call, rule));
    }
    return map;
}

static kmb_value lexicon_skipped(kmb_call *call) {
    km_skipped skipped = km_lexicon_skipped(call->self->lexicon);
    return KMB_RECORD(call, &kmb_skipped_record, kmb_integer(call, skipped.too_short),
                      kmb_integer(call, skipped.too_long), kmb_integer(call, skipped.invalid));
}

static kmb_value lexicon_notes(kmb_call *call) {
    const km_lexicon *lexicon = call->self->lexicon;
    int count = 0;
    while (km_lexicon_note(lexicon, count)) count++;
    kmb_value list = kmb_new_list(call, count);
    for (int i = 0; i < count; i++)
        kmb_set_item(call, list, i, kmb_string(call, km_lexicon_note(lexicon, i)));
    return list;
}

static kmb_value lexicon_language(kmb_call *call) {
    const char *preset = km_lexicon_preset(call->self->lexicon);
    return preset ? kmb_string(call, preset) : kmb_none(call);
}

typedef void (*word_finder)(const km_vocabulary *, const km_tiles *, km_found_words *);

/* `find` is NULL for all words of a length. A search that outgrows its room is run again. The
 * vocabulary is the last parameter. */
static kmb_value found_words(kmb_call *call, word_finder find, const km_tiles *tiles, int length,
                             int limit) {
    enum { FIRST_ROOM = 512 };
    const km_lexicon *lexicon = call->self->lexicon;
    const km_vocabulary *words = km_offered_vocabulary(lexicon, KM_TIER_ALL);
    KMB_TRY(kmb_arg_vocabulary(call, call->signature->count - 1, &words));
    km_word first[FIRST_ROOM];
    for (km_found_words found = {first, FIRST_ROOM, limit, 0}; found.word;) {
        find ? find(words, tiles, &found) : km_find_all(words, length, &found);
        if (found.count <= found.room) return kmb_words(call, lexicon, found.word, found.count);
        found = (km_found_words){kmb_scratch(call, sizeof(km_word) * (size_t)found.count),
                                 found.count, limit, 0};
    }
    return KMB_FAILED;
}

static kmb_value lexicon_words(kmb_call *call) {
    int length = 0;
    KMB_TRY(kmb_arg_int(call, 0, &length));
    return found_words(call, NULL, NULL, length, call->args[0] && length == 0 ? 0 : INT32_MAX);
}

static kmb_value words_for_tiles(kmb_call *call, word_finder find, int limit) {
    km_tiles tiles;
    KMB_TRY(kmb_arg_tiles(call, 0, call->self->lexicon, &tiles));
    return found_words(call, find, &tiles, 0, limit);
}

static kmb_value lexicon_match(kmb_call *call) {
    return words_for_tiles(call, km_find_matching, INT32_MAX);
}

static kmb_value lexicon_anagrams(kmb_call *call) {
    return words_for_tiles(call, km_find_anagrams, INT32_MAX);
}

static kmb_value lexicon_spellable(kmb_call *call) {
    int limit = INT32_MAX;
    KMB_TRY(kmb_arg_limit(call, 1, &limit));
    return words_for_tiles(call, km_find_spellable, limit);
}

static kmb_value lexicon_split(kmb_call *call) {
    km_tiles tiles;
    KMB_TRY(kmb_arg_tiles(call, 0, call->self->lexicon, &tiles));
    return kmb_tiles(call, call->self->lexicon, tiles.tile, tiles.count);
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

static kmb_value lexicon_tier(kmb_call *call) {
    km_span word;
    KMB_TRY(kmb_arg_text(call, 0, &word));
    return kmb_tier(call, km_lexicon_tier(call->self->lexicon, word));
}

static kmb_value lexicon_prepare(kmb_call *call) {
    km_lexicon_prepare(call->self->lexicon);
    return kmb_own_lexicon(call);
}

static kmb_value lexicon_text(kmb_call *call) {
    KMB_RETURN_WRITTEN(call, km_describe_lexicon, call->self->lexicon);
}

static const kmb_field lexicon_fields[] = {
    {"name", "str", lexicon_name, "english, japanese or custom."},
    {"fingerprint", "str", lexicon_fingerprint,
     "Sixteen hex digits that cover the words, mix and folds."},
    {"alphabet", "tuple[str, ...]", lexicon_alphabet, "The letters, in order."},
    {"mix", "dict[str, int]", lexicon_mix, "How many tiles of each letter one set has."},
    {"fold", "dict[str, str]", lexicon_fold,
     "Its own rules, from a letter to the letters that it plays as."},
    {"skipped", "Skipped", lexicon_skipped, "How many words of its list were left out."},
    {"notes", "tuple[str, ...]", lexicon_notes,
     "What was doubtful in reading its list, each with the place and the remedy."},
    {"language", "Preset | None", lexicon_language, "The preset that it was built with."},
    {0},
};

static const kmb_method lexicon_statics[] = {
    {"from_text", "text: Document, " KMB_TEXT_OPTIONS, "Lexicon | Refusal", kmb_lexicon_from_text,
     "Build one from a text: a plain list, a table, a hunspell dictionary or JSON."},
    {"from_file", "path: Path, " KMB_TEXT_OPTIONS, "Lexicon | Refusal", kmb_lexicon_from_file,
     "Build one from a file of any of those kinds."},
    {0},
};

static const kmb_method lexicon_methods[] = {
    {"words", "length: int | None = None, *, " KMB_VOCABULARY, "tuple[str, ...] | Refusal",
     lexicon_words, "The words of one length, or all of them, shortest first."},
    {"match", "pattern: Tiles, *, " KMB_VOCABULARY, "tuple[str, ...] | Refusal", lexicon_match,
     "The words that fit a pattern, where `?` or `*` is any one letter."},
    {"anagrams", "tiles: Tiles, *, " KMB_VOCABULARY, "tuple[str, ...] | Refusal", lexicon_anagrams,
     "The words that use every one of the tiles."},
    {"spellable", "tiles: Tiles, *, limit: int | None = None, " KMB_VOCABULARY,
     "tuple[str, ...] | Refusal", lexicon_spellable,
     "The words that the tiles can spell, longest first."},
    {"split", "text: Tiles", "tuple[str, ...] | Refusal", lexicon_split,
     "The tiles that a text is read as, one by one."},
    {"with_words", "words: Words, *, skip_invalid: bool = False", "Lexicon | Refusal",
     kmb_lexicon_with_words,
     "A lexicon with these words too, and the same alphabet, mix and folds."},
    {"without_words", "words: Words", "Lexicon | Refusal", kmb_lexicon_without_words,
     "A lexicon without these words, and with the same alphabet, mix and folds."},
    {"narrowed", "name: Tier", "Lexicon | Refusal", kmb_lexicon_narrowed,
     "That vocabulary as a lexicon with the same tiles, for a game that should also refuse other "
     "words."},
    {"tier", "word: str", "Tier | None", lexicon_tier,
     "The narrowest vocabulary that holds the word, or none if it is not in the list."},
    {"contains", "word: str", "bool", lexicon_contains,
     "Whether the list has the word, after folding."},
    {"prepare", "", "Lexicon", lexicon_prepare,
     "Index every length and vocabulary now, so that no later call pauses for it. Gives the "
     "lexicon."},
    {0},
};

const kmb_class kmb_lexicon_class = {
    .name = "Lexicon",
    .holds_lexicon = true,
    .doc = "A word list, with its alphabet and its mix of tiles.",
    .constructor = {"Lexicon", "words: Words, " KMB_LIST_OPTIONS, "Self | Refusal", kmb_lexicon_new,
                    NULL},
    .statics = lexicon_statics,
    .methods = lexicon_methods,
    .fields = lexicon_fields,
    .text = lexicon_text,
    .length = lexicon_length,
    .contains = lexicon_holds,
};
