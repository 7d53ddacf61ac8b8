#include "api/history.h"

#include "api/host.h"

kmb_draft kmb_own_draft(kmb_call *call) {
    const kmb_history *history = kmb_own_history(call);
    return (kmb_draft){history->type, kmb_open_chain(call, call->self_value), history->head,
                       history->tip};
}

static const uint8_t *keep_packed(kmb_call *call, kmb_draft *draft, const kmb_box *position) {
    void *block = kmb_extend_chain(call, &draft->chain, position->size);
    return block ? memcpy(block, position->data, position->size) : NULL;
}

km_code kmb_start_draft(kmb_call *call, const kmb_box *start, kmb_draft *draft) {
    *draft = (kmb_draft){.type = start->type, .chain = kmb_open_chain(call, KMB_FAILED)};
    km_span packed = {(const char *)keep_packed(call, draft, start), start->size};
    void *block = packed.data ? kmb_extend_chain(call, &draft->chain, sizeof(km_event)) : NULL;
    if (!block) return KM_NO_MEMORY;
    draft->head = draft->tip = km_first_event(block, packed);
    return KM_OK;
}

static const uint8_t *keep_position(kmb_call *call, kmb_draft *draft, const void *position) {
    kmb_value value = kmb_position_value(call, draft->type, position);
    const uint8_t *packed = value ? keep_packed(call, draft, kmb_to_box(call, value)) : NULL;
    kmb_discard(call, value);
    return packed;
}

km_code kmb_add_lines(kmb_call *call, kmb_draft *draft, km_span lines, const void *position) {
    if (!lines.size) return KM_OK;
    bool is_kept = km_event_wants_position(draft->head, lines);
    const uint8_t *packed = is_kept ? keep_position(call, draft, position) : NULL;
    if (is_kept && !packed) return KM_NO_MEMORY;
    void *block = kmb_extend_chain(call, &draft->chain, km_events_size(lines));
    if (!block) return KM_NO_MEMORY;
    draft->head = draft->tip = km_add_events(block, draft->head, lines, packed);
    return KM_OK;
}

static kmb_value record_at(kmb_call *call, const kmb_draft *draft, const kmb_box *position) {
    kmb_box *box;
    kmb_value record = kmb_new_box(call, &kmb_history_class, position->lexicon,
                                   sizeof(kmb_history) + position->size, &box);
    if (!record) return KMB_FAILED;
    kmb_history *history = (kmb_history *)box->data;
    *history =
        (kmb_history){draft->head->digest, draft->type, draft->head, draft->tip, position->size};
    memcpy(history->position, position->data, position->size);
    box->size = sizeof history->digest;
    kmb_keep_chain(call, record, draft->chain);
    return record;
}

kmb_value kmb_finish_draft(kmb_call *call, const kmb_draft *draft, const void *position) {
    kmb_value value = kmb_position_value(call, draft->type, position);
    kmb_value record = value ? record_at(call, draft, kmb_to_box(call, value)) : KMB_FAILED;
    kmb_discard(call, value);
    return record;
}
