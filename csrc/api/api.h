/*
 * The public API as data. It is written once, in this folder, and compiled into both modules, so
 * the two languages cannot drift apart. A host (python/ext or lua/src) turns these tables into its
 * own classes and functions, and provides what host.h declares. Every list here ends with a zero
 * entry. `make api` writes the stubs, the Lua annotations and the reference tables from them.
 *
 * Types are in Python's notation, and may name any class, record or kmb_alias of their own module
 * or of the main one. Three more names have a meaning here:
 *
 *   Self        the class of the method
 *   Refusal     as in "Deal | Refusal": it may raise a coded error, or in Lua give nil, message,
 * code Usually[T]  T, or none in a case so plain that type checkers should not ask about it
 */
#ifndef KMB_API_H
#define KMB_API_H

#include "kumimoji/lexicon.h"

#include "host_types.h"

typedef struct kmb_call kmb_call;

/* Gives the result, or KMB_FAILED with the error in the call's context. */
typedef kmb_value (*kmb_function)(kmb_call *call);
#define KMB_FAILED ((kmb_value)0)

/*
 * `parameters` is a Python signature, such as "seed: int, *, level: Level = 'medium'". Those after
 * the star are keywords in Python, and fields of a last table in Lua. The readers of arguments.h
 * take the value of an absent argument from its default here.
 */
typedef struct {
    const char *name;
    const char *parameters;
    const char *result;
    kmb_function run;
    const char *doc;
} kmb_method;

/* For a default that the core defines as a number. */
#define KMB_DIGITS(macro) KMB_QUOTED(macro)
#define KMB_QUOTED(token) #token

typedef struct {
    const char *name;
    const char *type;
    kmb_function get;
    const char *doc;
} kmb_field;

typedef struct {
    const char *name;
    const char *type;
    const char *doc; /* NULL if the name says it all */
} kmb_member;

enum { KMB_MAX_RECORD_FIELDS = 11 };

/*
 * A named tuple in Python, and a table in Lua. Programs unpack a released tuple, so `fields` never
 * grows: what is added later is one of the `attributes`, which Python keeps outside the tuple.
 */
typedef struct {
    const char *name;
    const char *doc;
    const kmb_member *fields, *attributes;
} kmb_record;

static inline int kmb_count_members(const kmb_member *members) {
    int count = 0;
    while (members && members[count].name) count++;
    return count;
}

/* A name for a type. Just one of `type`, `choices` and `list_choices` is given. */
typedef struct {
    const char *name;
    const char *doc;
    const char *type;
    const char *lua_type;       /* in LuaLS's notation, where Lua takes something else */
    const char *const *choices; /* the texts that it may be, ending with NULL */
    kmb_function list_choices;  /* the same, as a list or as the keys of a map */
} kmb_alias;

typedef struct kmb_play kmb_play;
typedef struct kmb_search kmb_search;

typedef struct {
    const char *name;
    const char *doc;
    kmb_method constructor; /* its `run` is NULL if users cannot make one */
    const kmb_method *statics;
    const kmb_method *methods;
    kmb_play *play;           /* for the positions of a game; see position.h */
    const kmb_search *search; /* for a search in slices; see search.h */
    const kmb_field *fields;
    kmb_function text;            /* str, tostring */
    kmb_function length;          /* len, # */
    kmb_function truth, contains; /* Python's bool and in */
    bool is_mutable;              /* and so equal only to itself */
    bool holds_lexicon;           /* a custom one lies in its data */
    bool keeps_chain;             /* its data points into one; see host.h */
} kmb_class;

typedef struct {
    const char *name;
    const char *doc;
    const kmb_class *const *classes;
    const kmb_record *const *records;
    const kmb_alias *aliases;
    const kmb_method *functions;
    const kmb_field *constants;
} kmb_module;

/* The main module, and then its submodules. */
extern const kmb_module *const kmb_modules[];

/*
 * A value of one of the classes, as it lies inside the host's object: most often a packed form. Two
 * are equal if their classes, their lexicons' fingerprints and their `size` bytes of data are.
 */
typedef struct {
    const kmb_class *type;
    const km_lexicon *lexicon; /* NULL for a value with no words in it */
    size_t size;
    _Alignas(8) uint8_t data[];
} kmb_box;

/* A host calls the second before it frees a box of a class for which the first is true. */
bool kmb_needs_release(const kmb_class *type);
void kmb_release(kmb_box *box);

bool kmb_boxes_equal(const kmb_box *one, const kmb_box *other);
uint64_t kmb_box_fingerprint(const kmb_box *box);

/* The name of the exception class for a kind of error; NULL for the kinds that carry no code. */
const char *kmb_error_class_name(km_error_kind kind);

extern const kmb_class kmb_lexicon_class, kmb_settings_class, kmb_grid_class, kmb_verdict_class,
    kmb_deal_class, kmb_game_class, kmb_party_class, kmb_computer_class, kmb_solver_class,
    kmb_planner_class, kmb_race_class, kmb_seat_view_class, kmb_history_class;
extern const kmb_record kmb_square_record, kmb_cell_record, kmb_bounds_record, kmb_run_record,
    kmb_player_record, kmb_hint_record, kmb_step_record, kmb_solve_result_record, kmb_laying_record,
    kmb_skipped_record, kmb_move_record, kmb_seen_player_record;

#endif
