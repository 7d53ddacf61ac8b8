/* What the files of the Python host share. */
#ifndef KM_PYTHON_EXT_PYTHON_HOST_H
#define KM_PYTHON_EXT_PYTHON_HOST_H

#include "api/host.h"
#include "port/once.h"

#ifdef KM_NO_CROSSWORD
#error "The Python package needs the word game: KM_NO_CROSSWORD is for C and Lua"
#endif

enum { KMP_MAX_CLASSES = 32, KMP_MAX_RECORDS = 48, KMP_ERROR_KINDS = KM_LIMIT_ERROR + 1 };

/* The Python classes of one interpreter, in the order of kmp_tables. */
typedef struct {
    PyObject *classes[KMP_MAX_CLASSES];
    PyObject *records[KMP_MAX_RECORDS];
    km_once record_kept[KMP_MAX_RECORDS];
    PyObject *errors[KMP_ERROR_KINDS];
} kmp_state;

/* The object of every class. Its box follows it in the same allocation. */
typedef struct {
    PyObject base;
    PyObject *weak_references;
    PyObject *lexicon_owner; /* the Lexicon that holds its custom lexicon, unless that is itself */
    PyObject *chain;
} kmp_object;

static inline kmb_box *kmp_box_of(PyObject *object) {
    return (kmb_box *)((kmp_object *)object + 1);
}

/* What is the same in every interpreter: built from the API's tables once, in static storage. */
typedef struct {
    const kmb_module *module;
    const kmb_class *type;
    const char *full_name, *doc;
    kmb_signature constructor;
    PyMethodDef *methods;
    PyGetSetDef *fields;
} kmp_class_table;

typedef struct {
    int class_count, record_count;
    kmp_class_table classes[KMP_MAX_CLASSES];
    const kmb_record *records[KMP_MAX_RECORDS];
    const kmb_module *record_modules[KMP_MAX_RECORDS];
    PyMethodDef *functions[8]; /* by module */
} kmp_tables;

/* The shared modules, then Python's own, and then NULL. */
const kmb_module *kmp_module_at(int index);
extern const kmb_module kmp_study_module;
extern const kmb_class kmp_episodes_class;

/* NULL if the API has outgrown the storage. */
const kmp_tables *kmp_get_tables(void);

kmp_state *kmp_state_of(PyObject *home);

/* Calls: `self` is an object for a method, and otherwise a class or the module. */
PyObject *kmp_call(const kmb_signature *signature, bool is_method, PyObject *self,
                   PyObject *const *args, Py_ssize_t count, PyObject *names);
PyObject *kmp_call_constructor(const kmb_signature *signature, PyObject *type, PyObject *args,
                               PyObject *keywords);

/* Runs a function that has no signature, with one argument or none. */
PyObject *kmp_call_getter(kmb_function get, bool is_method, PyObject *self, PyObject *argument);

/* A kmb_begin_long_call that never takes the GIL back to listen, for short work on many threads. */
void kmp_begin_unbroken_call(kmb_call *call);

/* Keeps a new reference until the call ends. Gives it back, or NULL on failure. */
PyObject *kmp_keep(kmb_call *call, PyObject *object);

PyObject *kmp_new_class(PyObject *module, const kmp_class_table *table);
PyObject *kmp_get_field(PyObject *self, void *field);
void kmp_dealloc(PyObject *self);

/* Methods that Python alone has: of every value, of those with a picture, of Grid, Deal and Record.
 */
extern const PyMethodDef kmp_value_methods[], kmp_picture_methods[], kmp_grid_methods[],
    kmp_array_methods[], kmp_deal_methods[], kmp_record_methods[];
extern const PyType_Slot kmp_grid_slots[];

/* == or != between a Grid and what is not one. */
PyObject *kmp_compare_grid(PyObject *grid, PyObject *other, int operation);

/* The private functions of the module, for the project's own tools. */
extern PyMethodDef kmp_tool_functions[];

/* Calls the function `name` of a Python module with one argument. */
PyObject *kmp_delegate(const char *module, const char *name, PyObject *argument);

/* What _records.py needs to make each record's class, by name. */
PyObject *kmp_describe_records(const kmb_module *api);

/* A borrowed reference, or NULL with an exception. */
PyTypeObject *kmp_record_class(kmp_state *state, const kmb_record *record);

#endif
