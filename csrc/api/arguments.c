#include "api/arguments.h"

#include "kumimoji/daily.h"
#include "kumimoji/deal.h"
#include "play/move_text.h"

void kmb_set_type_error(kmb_call *call, int index, const char *expected, kmb_value found) {
    const kmb_signature *signature = call->signature;
    km_span name = signature->name[index];
    bool is_part = call->args[index] && found != call->args[index];
    km_phrase type = found ? kmb_type_name(call, found) : (km_phrase){"nothing"};
    call->blamed = index + 1;
    km_set_error(&call->context, KM_BAD_TYPE, "%s'%.*s' must be %s, not %s",
                 is_part ? "a part of " : "", (int)name.size, name.data, expected, type.text);
}

km_phrase kmb_parameter_name(const kmb_call *call, int index) {
    km_phrase name;
    km_writer out = {name.text, sizeof name.text, 0};
    km_write_span(&out, call->signature->name[index]);
    km_write_char(&out, '\0');
    return name;
}

km_code kmb_append(kmb_call *call, kmb_value buffer, km_writer *out, km_span bytes) {
    if (out->size + bytes.size > out->capacity) {
        out->capacity = 2 * (out->size + bytes.size);
        out->data = kmb_grow_buffer(call, buffer, out->size, out->capacity);
        if (!out->data) return KM_NO_MEMORY;
    }
    km_write_span(out, bytes);
    return KM_OK;
}

/* The default of an absent argument, as its signature writes it; empty if there is none. */
static km_span usual_text(const kmb_call *call, int index) {
    return kmb_is_left_out(call, index) ? call->signature->usual[index] : (km_span){"", 0};
}

/* A default has digits and perhaps a point, which strtod would read by the locale. */
static double usual_number(km_span usual) {
    double digits = 0, scale = 0;
    for (size_t at = 0; at < usual.size; at++) {
        scale = usual.data[at] == '.' ? 1 : scale * 10;
        if (usual.data[at] != '.') digits = digits * 10 + (usual.data[at] - '0');
    }
    return scale > 0 ? digits / scale : digits;
}

km_code kmb_arg_boolean(kmb_call *call, int index, bool *boolean) {
    km_span usual = usual_text(call, index);
    if (usual.size) *boolean = usual.data[0] == 'T';
    kmb_value value = call->args[index];
    if (kmb_is_left_out(call, index) || (value && kmb_to_boolean(call, value, boolean)))
        return KM_OK;
    return kmb_refuse_type(call, index, "true or false", value);
}

static bool is_only_a_bound(kmb_call *call, kmb_value value, int64_t integer) {
    return (integer == INT64_MAX || integer == INT64_MIN) && kmb_overflows(call, value);
}

static void note_stand_in(kmb_call *call, kmb_stand_in number) {
    if (call->stand_in_count < KMB_MAX_ARGS) call->stand_ins[call->stand_in_count++] = number;
}

km_code kmb_arg_integer(kmb_call *call, int index, int64_t *integer) {
    km_span usual = usual_text(call, index);
    if (usual.size) *integer = (int64_t)usual_number(usual);
    kmb_value value = call->args[index];
    if (kmb_is_left_out(call, index)) return KM_OK;
    if (!value || !kmb_to_integer(call, value, integer))
        return kmb_refuse_type(call, index, "an integer", value);
    if (is_only_a_bound(call, value, *integer))
        note_stand_in(call, (kmb_stand_in){*integer, *integer, true});
    return KM_OK;
}

km_code kmb_check_exact(kmb_call *call, int index, kmb_value part, int64_t integer) {
    if (!is_only_a_bound(call, part, integer)) return KM_OK;
    return KM_FAIL(&call->context, KM_OUT_OF_RANGE, "%s must be from -2^63 to 2^63 - 1",
                   kmb_parameter_name(call, index).text);
}

km_code kmb_arg_exact(kmb_call *call, int index, int64_t *integer) {
    if (kmb_is_left_out(call, index)) return KM_OK;
    KM_TRY(kmb_arg_integer(call, index, integer));
    return kmb_check_exact(call, index, call->args[index], *integer);
}

km_code kmb_arg_number(kmb_call *call, int index, double *number) {
    km_span usual = usual_text(call, index);
    if (usual.size) *number = usual_number(usual);
    kmb_value value = call->args[index];
    if (kmb_is_left_out(call, index) || (value && kmb_to_number(call, value, number))) return KM_OK;
    return kmb_refuse_type(call, index, "a number", value);
}

km_code kmb_arg_text(kmb_call *call, int index, km_span *text) {
    km_span usual = usual_text(call, index);
    if (usual.size) *text = usual;
    kmb_value value = call->args[index];
    if (kmb_is_left_out(call, index) || (value && kmb_to_text(call, value, text))) return KM_OK;
    return kmb_refuse_type(call, index, "a string", value);
}

km_code kmb_arg_each(kmb_call *call, int index, const char *expected, kmb_visitor visit,
                     void *state) {
    kmb_value value = call->args[index];
    if (kmb_is_left_out(call, index)) return KM_OK;
    return value && kmb_is_list(call, value) ? kmb_each_item(call, value, visit, state)
                                             : kmb_refuse_type(call, index, expected, value);
}

km_code kmb_arg_pairs(kmb_call *call, int index, const char *expected, kmb_visitor visit,
                      void *state) {
    kmb_value value = call->args[index];
    if (kmb_is_left_out(call, index)) return KM_OK;
    return value && kmb_is_map(call, value) ? kmb_each_pair(call, value, visit, state)
                                            : kmb_refuse_type(call, index, expected, value);
}

km_code kmb_arg_long_document(kmb_call *call, int index, size_t limit, km_span *bytes) {
    kmb_value value = call->args[index];
    return value && kmb_to_bytes(call, value, bytes) ? kmb_unzip(call, limit, bytes)
                                                     : kmb_arg_text(call, index, bytes);
}

km_code kmb_arg_document(kmb_call *call, int index, km_span *bytes) {
    return kmb_arg_long_document(call, index, KM_MAX_TEXT, bytes);
}

km_code kmb_arg_file(kmb_call *call, int index, size_t limit, km_span *bytes) {
    KM_TRY(kmb_read_file(call, index, limit, bytes));
    return kmb_unzip(call, limit, bytes);
}

km_code kmb_arg_collection(kmb_call *call, int index, bool is_path, km_span *text) {
    km_span bytes = {"", 0};
    KM_TRY((is_path ? kmb_arg_file : kmb_arg_long_document)(call, index, KM_MAX_LIST_TEXT, &bytes));
    KM_TRY(km_check_text_size(&call->context, bytes, KM_MAX_LIST_TEXT));
    char *room = kmb_scratch(call, km_decoding_room(bytes) + 1);
    return room ? km_decode_file(&call->context, bytes, room, text) : KM_NO_MEMORY;
}

km_code kmb_arg_choice(kmb_call *call, int index, const char *const *names, int *choice) {
    if (kmb_is_left_out(call, index) && !usual_text(call, index).size) return KM_OK;
    km_span given = {"", 0}, name = call->signature->name[index];
    KM_TRY(kmb_arg_text(call, index, &given));
    *choice = km_find_name(names, given);
    if (*choice >= 0) return KM_OK;
    call->blamed = index + 1;
    return KM_FAIL(&call->context, KM_BAD_CHOICE, "%.*s must be %s, not %s", (int)name.size,
                   name.data, km_list_names(names).text, km_quote(given).text);
}

km_code kmb_arg_box(kmb_call *call, int index, const kmb_class *type, const kmb_box **box) {
    if (kmb_is_left_out(call, index)) return KM_OK;
    *box = call->args[index] ? kmb_to_box(call, call->args[index]) : NULL;
    return *box && (*box)->type == type
               ? KM_OK
               : kmb_refuse_type(call, index, type->name, call->args[index]);
}

/* Each of a call's stand-ins is different, so that a message shows which one it quotes. */
static int stand_in_for(kmb_call *call, kmb_value part, int64_t integer) {
    int used = (integer < 0 ? -1 : 1) * (KM_FARTHEST_NUMBER + 1 + call->stand_in_count);
    note_stand_in(call, (kmb_stand_in){used, integer, is_only_a_bound(call, part, integer)});
    return used;
}

km_code kmb_part_int(kmb_call *call, int index, kmb_value part, int *number) {
    int64_t integer;
    if (!part || !kmb_to_integer(call, part, &integer))
        return kmb_refuse_type(call, index, "an integer", part);
    bool fits = integer >= -KM_FARTHEST_NUMBER && integer <= KM_FARTHEST_NUMBER;
    *number = fits ? (int)integer : stand_in_for(call, part, integer);
    return KM_OK;
}

km_code kmb_arg_int(kmb_call *call, int index, int *number) {
    km_span usual = usual_text(call, index);
    if (usual.size) *number = (int)usual_number(usual);
    return kmb_is_left_out(call, index) ? KM_OK
                                        : kmb_part_int(call, index, call->args[index], number);
}

km_code kmb_arg_ordinal(kmb_call *call, int index, int *from_zero) {
    if (kmb_is_left_out(call, index)) return KM_OK;
    KM_TRY(kmb_part_int(call, index, call->args[index], from_zero));
    *from_zero -= call->context.first_position;
    return KM_OK;
}

km_code kmb_arg_limit(kmb_call *call, int index, int *limit) {
    KM_TRY(kmb_arg_int(call, index, limit));
    return *limit >= 0 ? KM_OK
                       : KM_FAIL(&call->context, KM_OUT_OF_RANGE, "limit must be 0 or more, not %d",
                                 *limit);
}

km_code kmb_arg_seed(kmb_call *call, int index, uint32_t *seed) {
    int64_t integer = *seed;
    KM_TRY(kmb_arg_integer(call, index, &integer));
    KM_TRY(km_check_seed(&call->context, integer));
    *seed = (uint32_t)integer;
    return KM_OK;
}

km_code kmb_arg_square(kmb_call *call, int index, km_square *square) {
    KM_TRY(kmb_part_int(call, index, call->args[index], &square->row));
    return kmb_part_int(call, index + 1, call->args[index + 1], &square->col);
}

km_code kmb_arg_locale(kmb_call *call, int index, km_locale *locale) {
    km_span name = {"", 0};
    KM_TRY(kmb_arg_text(call, index, &name));
    return kmb_blame(call, index, km_locale_read(&call->context, name, locale));
}
