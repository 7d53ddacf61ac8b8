/*
 * Reading arguments of the general types. `index` is the parameter's place in the signature. An
 * absent argument is an error if it is required, and otherwise gives its default; if that is
 * None, it leaves the result as it was.
 */
#ifndef KMB_ARGUMENTS_H
#define KMB_ARGUMENTS_H

#include "api/host.h"
#include "kumimoji/labels.h"
#include "kumimoji/move.h"

void kmb_set_type_error(kmb_call *call, int index, const char *expected, kmb_value found);

/* `found`, which is the argument or a part of it, is not what was `expected`. */
static inline km_code kmb_refuse_type(kmb_call *call, int index, const char *expected,
                                      kmb_value found) {
    kmb_set_type_error(call, index, expected, found);
    return KM_BAD_TYPE;
}

/* Passes on the result of the core's check of one argument, noting which it was if it failed. */
static inline km_code kmb_blame(kmb_call *call, int index, km_code code) {
    if (code != KM_OK) call->blamed = index + 1;
    return code;
}

km_phrase kmb_parameter_name(const kmb_call *call, int index);

/* Writes to `out`, which starts as all zeros, growing the buffer that it lies in as need be. */
km_code kmb_append(kmb_call *call, kmb_value buffer, km_writer *out, km_span bytes);

static inline bool kmb_is_left_out(const kmb_call *call, int index) {
    return !call->args[index] && index >= call->signature->required;
}

km_code kmb_arg_boolean(kmb_call *call, int index, bool *boolean);
km_code kmb_arg_integer(kmb_call *call, int index, int64_t *integer);
km_code kmb_arg_number(kmb_call *call, int index, double *number);
km_code kmb_arg_text(kmb_call *call, int index, km_span *text);
km_code kmb_arg_choice(kmb_call *call, int index, const char *const *names, int *choice);
km_code kmb_arg_box(kmb_call *call, int index, const kmb_class *type, const kmb_box **box);

/* Visits the items of a list. `expected` describes it, for the error if it is not one. */
km_code kmb_arg_each(kmb_call *call, int index, const char *expected, kmb_visitor visit,
                     void *state);

km_code kmb_arg_pairs(kmb_call *call, int index, const char *expected, kmb_visitor visit,
                      void *state);

/* Text, or a file's bytes, or the file at a path. Each is unzipped, if the host can do that. */
km_code kmb_arg_document(kmb_call *call, int index, km_span *bytes);
km_code kmb_arg_long_document(kmb_call *call, int index, size_t limit, km_span *bytes);
km_code kmb_arg_file(kmb_call *call, int index, size_t limit, km_span *bytes);

/* The text of a file of many puzzles, as km_decode_file gives it, from its bytes or its path. */
km_code kmb_arg_collection(kmb_call *call, int index, bool is_path, km_span *text);

/* For an integer that no range check follows and whose every digit counts: it must fit 64 bits. */
km_code kmb_arg_exact(kmb_call *call, int index, int64_t *integer);
km_code kmb_check_exact(kmb_call *call, int index, kmb_value part, int64_t integer);

/* A number too large for an int gets a stand-in that every range check refuses. */
km_code kmb_arg_int(kmb_call *call, int index, int *number);
km_code kmb_part_int(kmb_call *call, int index, kmb_value part, int *number);

/* A position in a list as the host counts it, given from 0. */
km_code kmb_arg_ordinal(kmb_call *call, int index, int *from_zero);

/* How many results at most: not negative. */
km_code kmb_arg_limit(kmb_call *call, int index, int *limit);

km_code kmb_arg_seed(kmb_call *call, int index, uint32_t *seed);

km_code kmb_arg_locale(kmb_call *call, int index, km_locale *locale);

/* Two arguments: a row and a column. */
km_code kmb_arg_square(kmb_call *call, int index, km_square *square);

#endif
