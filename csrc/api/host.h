/*
 * What a host language provides. Any of these may leave by longjmp in Lua, so the code that calls
 * them owns no resource: what memory it needs beyond the stack comes from kmb_scratch.
 */
#ifndef KMB_HOST_H
#define KMB_HOST_H

#include "api/call.h"

/* Reading. Each says whether the value is of that type, and reports no error if it is not. */

bool kmb_to_boolean(kmb_call *call, kmb_value value, bool *boolean);
bool kmb_to_integer(kmb_call *call, kmb_value value, int64_t *integer); /* held to its range */
bool kmb_to_number(kmb_call *call, kmb_value value, double *number);
bool kmb_to_text(kmb_call *call, kmb_value value, km_span *text); /* may not be valid UTF-8 */
bool kmb_to_bytes(kmb_call *call, kmb_value value, km_span *bytes);
kmb_box *kmb_to_box(kmb_call *call, kmb_value value);

/* Whether an integer lies beyond 64 bits, so that kmb_to_integer gave only a bound. */
bool kmb_overflows(kmb_call *call, kmb_value value);

/* Takes the record's fields in order, or in Lua also by name. A missing one is 0. */
bool kmb_to_record(kmb_call *call, kmb_value value, const kmb_record *record, kmb_value *fields);

/* One of a record's attributes; 0 if it has none. */
kmb_value kmb_attribute(kmb_call *call, kmb_value record, const char *name);

/* Takes up to `room` items of a list, to last until the call ends. Gives how many it has, or -1. */
int kmb_spread(kmb_call *call, kmb_value list, kmb_value *items, int room);

bool kmb_is_list(kmb_call *call, kmb_value value);
bool kmb_is_map(kmb_call *call, kmb_value value);
km_phrase kmb_type_name(kmb_call *call, kmb_value value);

/* `key` is 0 for the items of a list. Both last only for the visit. A failure ends the walk. */
typedef km_code (*kmb_visitor)(kmb_call *call, kmb_value key, kmb_value item, void *state);
km_code kmb_each_item(kmb_call *call, kmb_value list, kmb_visitor visit, void *state);
km_code kmb_each_pair(kmb_call *call, kmb_value map, kmb_visitor visit, void *state);

/*
 * Making. Each new value must be returned, or handed to a record, list or map. A failure to make
 * one needs no check: what takes KMB_FAILED fails in turn, and so does the call.
 */

kmb_value kmb_none(kmb_call *call);
kmb_value kmb_boolean(kmb_call *call, bool boolean);
kmb_value kmb_integer(kmb_call *call, int64_t integer);
kmb_value kmb_number(kmb_call *call, double number);
kmb_value kmb_text(kmb_call *call, km_span text);

/* `fields` has the values of the record's fields, and then those of its attributes. */
kmb_value kmb_new_record(kmb_call *call, const kmb_record *record, const kmb_value *fields);

/* Lets go of a value that will not be returned after all. Gives KMB_FAILED. */
kmb_value kmb_discard(kmb_call *call, kmb_value value);

/* An item must be the last value made. Setting it ends the life of all else made after the list or
 * map. */
kmb_value kmb_new_list(kmb_call *call, int count);
void kmb_set_item(kmb_call *call, kmb_value list, int index, kmb_value item);
kmb_value kmb_new_map(kmb_call *call);
void kmb_set_pair(kmb_call *call, kmb_value map, km_span key, kmb_value item);

/* With `size` bytes of data for the caller to fill. It keeps a custom lexicon alive. */
kmb_value kmb_new_box(kmb_call *call, const kmb_class *type, const km_lexicon *lexicon, size_t size,
                      kmb_box **box);

/* The Lexicon that owns the block of the custom lexicon which `holder` uses. */
kmb_value kmb_lexicon_owner(kmb_call *call, kmb_value holder);

/*
 * A chain is blocks of memory, each of which keeps those before it alive, so that many values can
 * share a long history. Opening gives the one that `keeper` has, or for 0 an empty one. Extending
 * leaves the old chain as it was, and gives NULL, with the error set, if there is no memory.
 */
kmb_value kmb_open_chain(kmb_call *call, kmb_value keeper);
void *kmb_extend_chain(kmb_call *call, kmb_value *chain, size_t size);
void kmb_keep_chain(kmb_call *call, kmb_value new_keeper, kmb_value chain);

/* Memory until the call ends; NULL, with the error set, if there is none. */
void *kmb_scratch(kmb_call *call, size_t size);

/* The same, but it can grow, even during a visit. Growing keeps the first `used` bytes. */
kmb_value kmb_new_buffer(kmb_call *call);
void *kmb_grow_buffer(kmb_call *call, kmb_value buffer, size_t used, size_t size);

/* The file whose path is that argument. Of one past `limit`, enough is read to show that it is. */
km_code kmb_read_file(kmb_call *call, int index, size_t limit, km_span *bytes);

/* Puts the contents of gzip bytes in their place, as far past `limit`, if the host has a way to. */
km_code kmb_unzip(kmb_call *call, size_t limit, km_span *bytes);

/* Shows a message in the host's way for warnings, if it has one. The user may make that fail. */
km_code kmb_warn(kmb_call *call, const char *message);

/*
 * A data file that is installed with the module, and read only once. `bytes` is left as it was if
 * there is none. Text or bytes that are kept under its name take its place.
 */
km_code kmb_find_data(kmb_call *call, const char *name, km_span *bytes);
km_code kmb_keep_data(kmb_call *call, const char *name, kmb_value bytes);

/* Around a long call to the core, so that other threads run and Ctrl-C is heard. Use no value. */
void kmb_begin_long_call(kmb_call *call);
void kmb_end_long_call(kmb_call *call);

/* KMB_TRY, for such a call. */
#define KMB_TRY_LONG(call, work)                                                                   \
    do {                                                                                           \
        kmb_begin_long_call(call);                                                                 \
        km_code kmb_worked = (work);                                                               \
        kmb_end_long_call(call);                                                                   \
        KMB_TRY(kmb_worked);                                                                       \
    } while (0)

#endif
