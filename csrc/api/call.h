/* One call from the host language, with its arguments matched to its parameters. */
#ifndef KMB_CALL_H
#define KMB_CALL_H

#include "api/api.h"

enum { KMB_MAX_ARGS = 12 };

typedef struct {
    const kmb_method *method;
    int count, required, positional;
    bool variadic;
    km_span name[KMB_MAX_ARGS];
    km_span usual[KMB_MAX_ARGS]; /* the default, unquoted; empty if there is none, or it is None */
} kmb_signature;

void kmb_parse_signature(kmb_signature *signature, const kmb_method *method);

/* Without their types, as "seed, *, level='medium'". */
void kmb_write_bare_parameters(km_writer *out, const kmb_method *method);

/* A number that was too large for the core's type, and the one that the core got in its place. */
typedef struct {
    int64_t used, given;
    bool overflowed; /* `given` is only a bound */
} kmb_stand_in;

struct kmb_call {
    kmb_host host;
    const kmb_signature *signature; /* NULL for a field */
    kmb_value self_value;
    kmb_box *self;                /* NULL unless it is a method or a field */
    int given;                    /* arguments by position */
    kmb_value args[KMB_MAX_ARGS]; /* by parameter; 0 if absent, None or nil */
    km_context context;
    void *work; /* for a function to hand to a callback that takes nothing else; at first unset */
    int blamed; /* 1 + the parameter that a mistake in the program is in, or 0 */
    int stand_in_count;
    kmb_stand_in stand_ins[KMB_MAX_ARGS];
};

/* Leaves `host` to the host. */
static inline void kmb_call_begin(kmb_call *call, const kmb_signature *signature) {
    call->signature = signature;
    call->self_value = KMB_FAILED;
    call->self = NULL;
    call->given = 0;
    call->blamed = call->stand_in_count = 0;
    memset(call->args, 0, sizeof call->args);
    km_context_default(&call->context);
}

/* KM_BAD_TYPE if that is more arguments by position than the signature takes. */
km_code kmb_set_given(kmb_call *call, int given);

/* -1 if no parameter has that name. */
int kmb_parameter_index(const kmb_signature *signature, km_span name);

/* Finds the parameter for a keyword or an option. */
km_code kmb_find_parameter(kmb_call *call, km_span name, int *index);

/* The message of a call that failed, with the numbers given in the place of their stand-ins. */
const char *kmb_final_message(kmb_call *call);

/* Leaves a kmb_function if a call that gives a km_code fails. */
#define KMB_TRY(call)                                                                              \
    do {                                                                                           \
        if ((call) != KM_OK) return KMB_FAILED;                                                    \
    } while (0)

#endif
