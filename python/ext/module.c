/* The extension module: multi-phase, with all of its Python objects in the module's state. */
#include "port/once.h"
#include "python_host.h"

/* Each of these takes a new reference, which may be NULL, and says whether all is well. */
static bool add_new(PyObject *module, const char *name, PyObject *value) {
    bool added = value && PyModule_AddObjectRef(module, name, value) == 0;
    Py_XDECREF(value);
    return added;
}

static bool set_text_attribute(PyObject *object, const char *name, const char *text) {
    PyObject *value = PyUnicode_FromString(text);
    bool set = value && PyObject_SetAttrString(object, name, value) == 0;
    Py_XDECREF(value);
    return set;
}

static bool add_errors(PyObject *core, kmp_state *state) {
    static const char *const docs[KMP_ERROR_KINDS] = {
        "The rules refuse the move.", "A handed-in answer fails its check.",
        "Text or data cannot be read.", "Input is past one of kumimoji.limits."};
    PyObject *base = PyErr_NewExceptionWithDoc("kumimoji.KumimojiError",
                                               "Refused data. Its `code` names the cause.",
                                               PyExc_ValueError, NULL);
    bool added = add_new(core, "KumimojiError", base) && set_text_attribute(base, "code", "");
    for (int kind = 0; added && kind < KMP_ERROR_KINDS; kind++) {
        const char *name = kmb_error_class_name((km_error_kind)kind);
        char full_name[32];
        PyOS_snprintf(full_name, sizeof full_name, "kumimoji.%s", name);
        state->errors[kind] = PyErr_NewExceptionWithDoc(full_name, docs[kind], base, NULL);
        added = add_new(core, name, Py_XNewRef(state->errors[kind]));
    }
    added = added && PyObject_SetAttrString(state->errors[KM_WRONG_ANSWER], "word", Py_None) == 0;
    return added;
}

static bool add_classes(PyObject *core, PyObject *target, const kmb_module *api) {
    const kmp_tables *tables = kmp_get_tables();
    kmp_state *state = PyModule_GetState(core);
    for (int i = 0; i < tables->class_count; i++) {
        if (tables->classes[i].module != api) continue;
        state->classes[i] = kmp_new_class(core, &tables->classes[i]);
        if (!add_new(target, tables->classes[i].type->name, Py_XNewRef(state->classes[i])))
            return false;
    }
    return add_new(target, "_records", kmp_describe_records(api));
}

static bool add_functions(PyObject *core, PyObject *target, PyMethodDef *functions) {
    PyObject *name = PyModule_GetNameObject(target);
    bool added = name != NULL;
    for (; added && functions->ml_name; functions++)
        added = add_new(target, functions->ml_name, PyCFunction_NewEx(functions, core, name));
    Py_XDECREF(name);
    return added;
}

static bool add_constants(PyObject *core, PyObject *target, const kmb_field *constants) {
    for (; constants && constants->name; constants++) {
        PyObject *value = kmp_call_getter(constants->get, false, core, NULL);
        PyObject *frozen =
            value && PyDict_Check(value) ? PyDictProxy_New(value) : Py_XNewRef(value);
        Py_XDECREF(value);
        if (!add_new(target, constants->name, frozen)) return false;
    }
    return true;
}

/*
 * A submodule becomes an attribute of this module, which the package's file of that name copies.
 */
static bool add_api_module(PyObject *core, int index) {
    const kmb_module *api = kmp_module_at(index);
    PyObject *target = index ? PyModule_New(api->name) : core;
    if (index && !add_new(core, strchr(api->name, '.') + 1, target)) return false;
    return PyModule_SetDocString(target, api->doc) == 0 && add_classes(core, target, api) &&
           add_functions(core, target, kmp_get_tables()->functions[index]) &&
           add_constants(core, target, api->constants);
}

static int core_exec(PyObject *core) {
    if (!kmp_get_tables()) {
        PyErr_SetString(PyExc_SystemError, "the API has outgrown the storage in tables.c");
        return -1;
    }
    bool added = add_errors(core, PyModule_GetState(core)) &&
                 PyModule_AddFunctions(core, kmp_tool_functions) == 0;
    for (int index = 0; added && kmp_module_at(index); index++) added = add_api_module(core, index);
    return added ? 0 : -1;
}

static int core_traverse(PyObject *core, visitproc visit, void *arg) {
    kmp_state *state = PyModule_GetState(core);
    for (int i = 0; i < KMP_MAX_CLASSES; i++) Py_VISIT(state->classes[i]);
    for (int i = 0; i < KMP_MAX_RECORDS; i++) Py_VISIT(state->records[i]);
    for (int i = 0; i < KMP_ERROR_KINDS; i++) Py_VISIT(state->errors[i]);
    return 0;
}

static int core_clear(PyObject *core) {
    kmp_state *state = PyModule_GetState(core);
    for (int i = 0; i < KMP_MAX_CLASSES; i++) Py_CLEAR(state->classes[i]);
    for (int i = 0; i < KMP_MAX_RECORDS; i++) Py_CLEAR(state->records[i]);
    for (int i = 0; i < KMP_ERROR_KINDS; i++) Py_CLEAR(state->errors[i]);
    return 0;
}

static void core_free(void *core) {
    core_clear(core);
}

static PyModuleDef_Slot core_slots[4] = {{Py_mod_exec, (void *)core_exec}};

static PyModuleDef core_definition = {
    PyModuleDef_HEAD_INIT, .m_name = "kumimoji._core",  .m_size = sizeof(kmp_state),
    .m_slots = core_slots, .m_traverse = core_traverse, .m_clear = core_clear,
    .m_free = core_free,
};

/* One abi3 build serves Pythons that reject these slots and Pythons that need them. */
static void choose_slots(void) {
    enum { SLOT_MULTIPLE_INTERPRETERS = 3, SLOT_GIL = 4 };
    if (Py_Version >= 0x030C0000)
        core_slots[1] = (PyModuleDef_Slot){SLOT_MULTIPLE_INTERPRETERS, (void *)2 /* a GIL each */};
    if (Py_Version >= 0x030D0000)
        core_slots[2] = (PyModuleDef_Slot){SLOT_GIL, (void *)1 /* not needed */};
}

PyMODINIT_FUNC PyInit__core(void) {
    static km_once chosen;
    if (km_once_begin(&chosen)) {
        choose_slots();
        km_once_done(&chosen);
    }
    return PyModuleDef_Init(&core_definition);
}
