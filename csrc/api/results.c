#include "api/results.h"

const kmb_record kmb_square_record = {
    .name = "Square",
    .doc = "A square of the table.",
    .fields = (const kmb_member[]){{"row", "int", NULL}, {"col", "int", NULL}, {0}},
};

kmb_value kmb_square(kmb_call *call, km_square square) {
    return KMB_RECORD(call, &kmb_square_record, kmb_integer(call, square.row),
                      kmb_integer(call, square.col));
}

kmb_value kmb_lexicon_holder(kmb_call *call, const km_lexicon *lexicon) {
    if (!lexicon || km_lexicon_is_static(lexicon)) return KMB_FAILED;
    if (call->self && call->self->lexicon == lexicon) return call->self_value;
    for (int i = 0; i < KMB_MAX_ARGS; i++) {
        const kmb_box *box = call->args[i] ? kmb_to_box(call, call->args[i]) : NULL;
        if (box && box->lexicon == lexicon) return call->args[i];
    }
    return KMB_FAILED;
}

kmb_value kmb_packed(kmb_call *call, const kmb_class *type, const km_lexicon *lexicon,
                     const uint8_t *start, const uint8_t *end) {
    kmb_box *box;
    kmb_value value = kmb_new_box(call, type, lexicon, (size_t)(end - start), &box);
    if (value) memcpy(box->data, start, box->size);
    return value;
}

bool kmb_must_write_again(kmb_call *call, km_writer *out) {
    if (out->size <= out->capacity) return false;
    *out = (km_writer){kmb_scratch(call, out->size), out->size, 0};
    return out->data != NULL;
}
