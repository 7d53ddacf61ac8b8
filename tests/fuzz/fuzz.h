/* What the fuzz targets share. A target takes any bytes, and aborts if a promise is broken. */
#ifndef KM_FUZZ_H
#define KM_FUZZ_H

#include "kumimoji/formats.h"
#include "nonogram/packed.h"
#include "tsunagi/packed.h"

/* Each has its starting inputs in the folder of its name, under corpus. */
#define FUZZ_TARGETS(X)                                                                            \
    X(text)                                                                                        \
    X(codes)                                                                                       \
    X(saves)                                                                                       \
    X(words)                                                                                       \
    X(nonogram) X(tsunagi) X(moves) X(computers) X(strokes) X(dictionary) X(races) X(records)
#define FUZZ_DECLARE(name) void fuzz_##name(km_span input);
FUZZ_TARGETS(FUZZ_DECLARE)

typedef void (*fuzz_target)(km_span input);
fuzz_target target_named(const char *name);

extern km_context fuzz_context;
#define CONTEXT (&fuzz_context)

_Noreturn void broken(const char *file, int line, const char *promise);
#define REQUIRE(promise) ((promise) ? (void)0 : broken(__FILE__, __LINE__, #promise))

/* Whether a call succeeded. A refusal must come with a message that is fit to show. */
bool accepted(km_code code);

/* The short English words in Cyrillic letters, with a fold. It is built once, and kept. */
const km_lexicon *custom_lexicon(void);

/* These take from the front of the input. An empty input gives zeros and empty lines. */
int take_byte(km_span *input);
km_span take_line(km_span *input);
const km_lexicon *take_lexicon(km_span *input);
void take_deal(km_span *input, km_deal *deal);

/* One shared writer: `fresh` empties it, and `written` gives what it holds. */
km_writer *fresh(void);
km_span written(void);

/* Two buffers for packed forms, and whether they agree up to the given ends. */
extern uint8_t packed_one[], packed_other[];
bool packed_alike(const uint8_t *one_end, const uint8_t *other_end);
#define ALIKE(pack, one, other) packed_alike(pack(packed_one, one), pack(packed_other, other))

/* Each requires that the value saves and loads back equal, and that it can be shown. */
void round_trip_game(const km_game *game);
void round_trip_party(const km_party *party);

/* Each makes the move that the next bytes describe. Only one that `searches` may ask a computer. */
void play_party_move(km_span *input, km_party *party, bool searches);
void play_race_move(km_span *input, km_race *race);

#endif
