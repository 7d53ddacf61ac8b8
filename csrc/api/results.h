/* Making results of the general types. */
#ifndef KMB_RESULTS_H
#define KMB_RESULTS_H

#include "api/host.h"
#include "kumimoji/move.h"

static inline kmb_value kmb_string(kmb_call *call, const char *string) {
    return kmb_text(call, km_span_of(string));
}

/* An index as the host counts it, or none for a negative one. */
static inline kmb_value kmb_ordinal(kmb_call *call, int index) {
    return index < 0 ? kmb_none(call) : kmb_integer(call, index + call->context.first_position);
}

#define KMB_RECORD(call, record, ...) kmb_new_record(call, record, (kmb_value[]){__VA_ARGS__})

kmb_value kmb_square(kmb_call *call, km_square square);

/*
 * The argument, or self, that holds a custom lexicon; a new value of it must keep that one alive.
 */
kmb_value kmb_lexicon_holder(kmb_call *call, const km_lexicon *lexicon);

/* A value whose data is the bytes from `start` to `end`. */
kmb_value kmb_packed(kmb_call *call, const kmb_class *type, const km_lexicon *lexicon,
                     const uint8_t *start, const uint8_t *end);

/* If `out` ran out of room, empties it and gives it enough. Its data is then NULL on failure. */
bool kmb_must_write_again(kmb_call *call, km_writer *out);

/* Returns the text that write(out, ...) gives. */
#define KMB_RETURN_WRITTEN(call, write, ...)                                                       \
    do {                                                                                           \
        char kmb_buffer[2048];                                                                     \
        km_writer kmb_out = {kmb_buffer, sizeof kmb_buffer, 0};                                    \
        do write(&kmb_out, __VA_ARGS__);                                                           \
        while (kmb_must_write_again(call, &kmb_out));                                              \
        return kmb_out.data ? kmb_text(call, (km_span){kmb_out.data, kmb_out.size}) : KMB_FAILED;  \
    } while (0)

#endif
