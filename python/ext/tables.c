/*
 * Turns the API's tables into the ones that CPython wants. Those must outlive every interpreter, so
 * they are built once, in static storage.
 */
#include "api/moves.h"
#include "port/once.h"
#include "python_host.h"

enum { MAX_ENTRIES = 320, MAX_METHOD_DEFS = 512, MAX_FIELD_DEFS = 512, MAX_DOC_BYTES = 1 << 16 };

static struct {
    kmp_tables tables;
    int entry_count, method_count, field_count;
    struct {
        kmb_signature signature;
        bool is_method;
    } entry[MAX_ENTRIES];
    PyMethodDef method[MAX_METHOD_DEFS];
    PyGetSetDef field[MAX_FIELD_DEFS];
    km_writer texts;
    char text_room[MAX_DOC_BYTES];
    bool overflowed;
} storage;

/* CPython tells a method nothing about which one it is, so each needs a C function of its own. */
// clang-format off
#define SIXTEEN(X, high) \
    X(high##0) X(high##1) X(high##2) X(high##3) X(high##4) X(high##5) X(high##6) X(high##7) \
    X(high##8) X(high##9) X(high##A) X(high##B) X(high##C) X(high##D) X(high##E) X(high##F)
#define EVERY_ENTRY(X) \
    SIXTEEN(X, 0x0) SIXTEEN(X, 0x1) SIXTEEN(X, 0x2) SIXTEEN(X, 0x3) SIXTEEN(X, 0x4) \
    SIXTEEN(X, 0x5) SIXTEEN(X, 0x6) SIXTEEN(X, 0x7) SIXTEEN(X, 0x8) SIXTEEN(X, 0x9) \
    SIXTEEN(X, 0xA) SIXTEEN(X, 0xB) SIXTEEN(X, 0xC) SIXTEEN(X, 0xD) SIXTEEN(X, 0xE) \
    SIXTEEN(X, 0xF) SIXTEEN(X, 0x10) SIXTEEN(X, 0x11) SIXTEEN(X, 0x12) SIXTEEN(X, 0x13)
// clang-format on

#define DEFINE_ENTRY(n)                                                                            \
    static PyObject *entry_##n(PyObject *self, PyObject *const *args, Py_ssize_t count,            \
                               PyObject *names) {                                                  \
        return kmp_call(&storage.entry[n].signature, storage.entry[n].is_method, self, args,       \
                        count, names);                                                             \
    }
#define LIST_ENTRY(n) (PyCFunction)(void (*)(void)) entry_##n,

EVERY_ENTRY(DEFINE_ENTRY)
static const PyCFunction entry_functions[MAX_ENTRIES] = {EVERY_ENTRY(LIST_ENTRY)};

/* Gives the next free index. If there is none, it notes that and gives the last again. */
static int claim(int *count, int room) {
    storage.overflowed |= *count == room;
    return *count == room ? room - 1 : (*count)++;
}

static const char *join_texts(const char *const *parts) {
    size_t start = storage.texts.size;
    while (*parts) km_write(&storage.texts, *parts++);
    km_write_char(&storage.texts, '\0');
    storage.overflowed |= storage.texts.size > storage.texts.capacity;
    return storage.overflowed ? "" : storage.text_room + start;
}

/* In the form that inspect.signature and help read. */
static const char *signed_doc(const kmb_method *method, const char *receiver, const char *doc) {
    char parameters[512];
    km_writer bare = {parameters, sizeof parameters - 1, 0};
    kmb_write_bare_parameters(&bare, method);
    storage.overflowed |= bare.size > bare.capacity;
    parameters[storage.overflowed ? 0 : bare.size] = '\0';
    const char *comma = *receiver && *parameters ? ", " : "";
    return join_texts(
        (const char *[]){method->name, "(", receiver, comma, parameters, ")\n--\n\n", doc, NULL});
}

static void add_method_def(PyMethodDef def) {
    storage.method[claim(&storage.method_count, MAX_METHOD_DEFS)] = def;
}

static void add_method(const kmb_method *method, const char *receiver, int flags) {
    int index = claim(&storage.entry_count, MAX_ENTRIES);
    kmb_parse_signature(&storage.entry[index].signature, method);
    storage.entry[index].is_method = strcmp(receiver, "$self") == 0;
    add_method_def((PyMethodDef){method->name, entry_functions[index],
                                 METH_FASTCALL | METH_KEYWORDS | flags,
                                 signed_doc(method, receiver, method->doc)});
}

static void add_methods(const kmb_method *methods, const char *receiver, int flags) {
    for (; methods && methods->name; methods++) add_method(methods, receiver, flags);
}

static void add_method_defs(const PyMethodDef *defs) {
    while (defs->ml_name) add_method_def(*defs++);
}

static bool has_method(const kmb_class *type, const char *name) {
    for (const kmb_method *method = type->methods; method && method->name; method++)
        if (strcmp(method->name, name) == 0) return true;
    return false;
}

static PyMethodDef *list_class_methods(const kmb_class *type) {
    PyMethodDef *first = storage.method + storage.method_count;
    add_methods(type->statics, "$type", METH_CLASS);
    add_methods(type->methods, "$self", 0);
    add_methods(kmb_move_methods(type), "$self", 0);
    if (!type->is_mutable) add_method_defs(kmp_value_methods);
    if (has_method(type, "to_svg")) add_method_defs(kmp_picture_methods);
    if (type == &kmb_deal_class) add_method_defs(kmp_deal_methods);
    if (type == &kmb_history_class) add_method_defs(kmp_record_methods);
    if (type == &kmb_grid_class) add_method_defs(kmp_grid_methods);
    if (type == &kmb_grid_class) add_method_defs(kmp_array_methods);
    add_method_def((PyMethodDef){0});
    return first;
}

static PyGetSetDef *list_class_fields(const kmb_class *type) {
    PyGetSetDef *first = storage.field + storage.field_count;
    for (const kmb_field *field = type->fields; field && field->name; field++)
        storage.field[claim(&storage.field_count, MAX_FIELD_DEFS)] =
            (PyGetSetDef){field->name, kmp_get_field, NULL, field->doc, (void *)field};
    claim(&storage.field_count, MAX_FIELD_DEFS);
    return first;
}

static void add_class_table(const kmb_module *module, const kmb_class *type) {
    kmp_class_table *table =
        &storage.tables.classes[claim(&storage.tables.class_count, KMP_MAX_CLASSES)];
    table->module = module;
    table->type = type;
    table->full_name = join_texts((const char *[]){module->name, ".", type->name, NULL});
    table->doc = type->constructor.run ? signed_doc(&type->constructor, "", type->doc) : type->doc;
    table->methods = list_class_methods(type);
    table->fields = list_class_fields(type);
    if (type->constructor.run) kmb_parse_signature(&table->constructor, &type->constructor);
}

const kmb_module *kmp_module_at(int index) {
    int shared = 0;
    while (kmb_modules[shared]) shared++;
    if (index == shared) return &kmp_study_module;
    return index < shared ? kmb_modules[index] : NULL;
}

static void build_tables(void) {
    storage.texts = (km_writer){storage.text_room, sizeof storage.text_room, 0};
    for (int i = 0; kmp_module_at(i); i++) {
        const kmb_module *module = kmp_module_at(i);
        for (const kmb_class *const *type = module->classes; *type; type++)
            add_class_table(module, *type);
        for (const kmb_record *const *record = module->records; *record; record++) {
            int index = claim(&storage.tables.record_count, KMP_MAX_RECORDS);
            storage.tables.records[index] = *record;
            storage.tables.record_modules[index] = module;
        }
        storage.tables.functions[i] = storage.method + storage.method_count;
        add_methods(module->functions, "$module", 0);
        add_method_def((PyMethodDef){0});
    }
}

const kmp_tables *kmp_get_tables(void) {
    static km_once built;
    if (km_once_begin(&built)) {
        build_tables();
        km_once_done(&built);
    }
    return storage.overflowed ? NULL : &storage.tables;
}
