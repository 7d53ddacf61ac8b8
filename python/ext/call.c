/* From a Python call to a function of the API, and from its result or error back. */
#include "python_host.h"

kmp_state *kmp_state_of(PyObject *home) {
    return PyType_Check(home) ? PyType_GetModuleState((PyTypeObject *)home)
                              : PyModule_GetState(home);
}

static void begin_python_call(kmb_call *call, const kmb_signature *signature, bool is_method,
                              PyObject *self) {
    kmb_call_begin(call, signature);
    call->host = (kmb_host){.home = is_method ? (PyObject *)Py_TYPE(self) : self};
    if (!is_method) return;
    call->self_value = self;
    call->self = kmp_box_of(self);
}

/* Takes the GIL for a moment, so that a signal's handler can run and raise. */
static bool heard_signal(void *user) {
    kmb_call *call = user;
    PyEval_RestoreThread(call->host.thread);
    bool raised = PyErr_Occurred() || PyErr_CheckSignals() < 0;
    call->host.thread = PyEval_SaveThread();
    return raised;
}

void kmp_begin_unbroken_call(kmb_call *call) {
    call->host.thread = PyEval_SaveThread();
}

void kmb_begin_long_call(kmb_call *call) {
    call->context.should_stop = heard_signal;
    call->context.should_stop_user = call;
    kmp_begin_unbroken_call(call);
}

void kmb_end_long_call(kmb_call *call) {
    PyEval_RestoreThread(call->host.thread);
    call->context.should_stop = NULL;
}

km_code kmb_warn(kmb_call *call, const char *message) {
    (void)call;
    return PyErr_WarnEx(PyExc_UserWarning, message, 1) == 0 ? KM_OK : KM_STOPPED;
}

static bool set_text(PyObject *error, const char *name, const char *text) {
    PyObject *value = PyUnicode_FromString(text);
    bool is_set = value && PyObject_SetAttrString(error, name, value) == 0;
    Py_XDECREF(value);
    return is_set;
}

static void raise_coded_error(kmb_call *call) {
    km_code code = call->context.code;
    PyObject *type = kmp_state_of(call->host.home)->errors[km_code_kind(code)];
    PyObject *error = PyObject_CallFunction(type, "s", call->context.message);
    if (error && set_text(error, "code", km_code_name(code)) &&
        (code != KM_NOT_A_WORD || set_text(error, "word", call->context.word)))
        PyErr_SetObject(type, error);
    Py_XDECREF(error);
}

static void raise_type_error(kmb_call *call) {
    if (call->signature)
        PyErr_Format(PyExc_TypeError, "%s(): %s", call->signature->method->name,
                     call->context.message);
    else
        PyErr_SetString(PyExc_TypeError, call->context.message);
}

static void raise_error(kmb_call *call) {
    const char *message = kmb_final_message(call);
    switch (km_code_kind(call->context.code)) {
    case KM_TYPE_ERROR: raise_type_error(call); break;
    case KM_CHOICE_ERROR: PyErr_SetString(PyExc_ValueError, message); break;
    case KM_SYSTEM_ERROR: PyErr_NoMemory(); break;
    default: raise_coded_error(call);
    }
}

static PyObject *finish_python_call(kmb_call *call, PyObject *result) {
    if (call->host.failed) Py_CLEAR(result);
    if (!result && !PyErr_Occurred()) raise_error(call);
    Py_XDECREF(call->host.temporaries);
    return result;
}

static km_code set_keyword(kmb_call *call, PyObject *name, PyObject *value) {
    km_span text = {"", 0};
    int index;
    kmb_to_text(call, name, &text);
    KM_TRY(kmb_find_parameter(call, text, &index));
    call->args[index] = value == Py_None ? NULL : value;
    return KM_OK;
}

static km_code read_vector(kmb_call *call, PyObject *const *args, Py_ssize_t count,
                           PyObject *names) {
    KM_TRY(kmb_set_given(call, count < INT_MAX ? (int)count : INT_MAX));
    for (int i = 0; i < call->given; i++) call->args[i] = args[i] == Py_None ? NULL : args[i];
    for (Py_ssize_t i = 0, named = names ? PyTuple_Size(names) : 0; i < named; i++)
        KM_TRY(set_keyword(call, PyTuple_GetItem(names, i), args[count + i]));
    return KM_OK;
}

PyObject *kmp_call(const kmb_signature *signature, bool is_method, PyObject *self,
                   PyObject *const *args, Py_ssize_t count, PyObject *names) {
    kmb_call call;
    begin_python_call(&call, signature, is_method, self);
    bool ready = read_vector(&call, args, count, names) == KM_OK;
    return finish_python_call(&call, ready ? signature->method->run(&call) : NULL);
}

static km_code read_tuple_and_dict(kmb_call *call, PyObject *args, PyObject *keywords) {
    PyObject *vector[KMB_MAX_ARGS] = {NULL}, *name, *value;
    Py_ssize_t count = PyTuple_Size(args), next = 0;
    for (Py_ssize_t i = 0; i < count && i < KMB_MAX_ARGS; i++) vector[i] = PyTuple_GetItem(args, i);
    KM_TRY(read_vector(call, vector, count, NULL));
    while (keywords && PyDict_Next(keywords, &next, &name, &value)) {
        /* The caller may still hold this dict, and change it while its values are being read. */
        if (!kmp_keep(call, Py_NewRef(value))) return KM_STOPPED;
        KM_TRY(set_keyword(call, name, value));
    }
    return KM_OK;
}

PyObject *kmp_call_constructor(const kmb_signature *signature, PyObject *type, PyObject *args,
                               PyObject *keywords) {
    kmb_call call;
    begin_python_call(&call, signature, false, type);
    bool ready = read_tuple_and_dict(&call, args, keywords) == KM_OK;
    return finish_python_call(&call, ready ? signature->method->run(&call) : NULL);
}

PyObject *kmp_call_getter(kmb_function get, bool is_method, PyObject *self, PyObject *argument) {
    kmb_call call;
    begin_python_call(&call, NULL, is_method, self);
    call.args[0] = argument;
    return finish_python_call(&call, get(&call));
}

PyObject *kmp_delegate(const char *module, const char *name, PyObject *argument) {
    PyObject *imported = PyImport_ImportModule(module);
    PyObject *result = imported ? PyObject_CallMethod(imported, name, "(O)", argument) : NULL;
    Py_XDECREF(imported);
    return result;
}
