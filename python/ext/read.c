/*
 * Reading Python values. An exception from user code, such as a failing iterator, is left pending:
 * it is what the call then raises, whatever the shared code says went wrong.
 */
#include "python_host.h"

PyObject *kmp_keep(kmb_call *call, PyObject *object) {
    if (!object) return NULL;
    if (!call->host.temporaries) call->host.temporaries = PyList_New(0);
    bool kept = call->host.temporaries && PyList_Append(call->host.temporaries, object) == 0;
    Py_DECREF(object);
    return kept ? object : NULL;
}

km_phrase kmb_type_name(kmb_call *call, kmb_value value) {
    km_phrase phrase = {"?"};
    PyObject *name = PyErr_Occurred() ? NULL : kmp_keep(call, PyType_GetName(Py_TYPE(value)));
    km_span text;
    if (name && kmb_to_text(call, name, &text)) phrase = km_quote(text);
    size_t size = strlen(phrase.text);
    if (size < 2) return phrase;
    memmove(phrase.text, phrase.text + 1, size - 2);
    phrase.text[size - 2] = '\0';
    return phrase;
}

/* NumPy's booleans come out of every data frame, and have no class in common with Python's. */
static bool is_numpy_boolean(kmb_call *call, kmb_value value) {
    km_phrase name = kmb_type_name(call, value);
    return strcmp(name.text, "bool") == 0 || strcmp(name.text, "bool_") == 0;
}

/* What a NumPy array of no dimensions holds; any other value as it is. NULL on failure. */
static kmb_value scalar_of(kmb_call *call, kmb_value value) {
    if (PyLong_CheckExact(value) || !PyIndex_Check(value) ||
        strcmp(kmb_type_name(call, value).text, "ndarray") != 0)
        return value;
    PyObject *no_index = kmp_keep(call, PyTuple_New(0));
    return no_index ? kmp_keep(call, PyObject_GetItem(value, no_index)) : NULL;
}

bool kmb_to_boolean(kmb_call *call, kmb_value value, bool *boolean) {
    if (!PyBool_Check(value)) {
        value = scalar_of(call, value);
        if (!value || !is_numpy_boolean(call, value)) return false;
    }
    int truth = PyObject_IsTrue(value);
    *boolean = truth > 0;
    return truth >= 0;
}

bool kmb_to_integer(kmb_call *call, kmb_value value, int64_t *integer) {
    (void)call;
    if (!PyLong_CheckExact(value) && (PyBool_Check(value) || !PyIndex_Check(value))) return false;
    int overflow;
    long long number = PyLong_AsLongLongAndOverflow(value, &overflow);
    *integer = overflow > 0 ? INT64_MAX : overflow < 0 ? INT64_MIN : number;
    return number != -1 || !PyErr_Occurred();
}

bool kmb_overflows(kmb_call *call, kmb_value value) {
    (void)call;
    int overflow;
    PyLong_AsLongLongAndOverflow(value, &overflow);
    return overflow || PyErr_Occurred();
}

bool kmb_to_number(kmb_call *call, kmb_value value, double *number) {
    int64_t integer;
    if (PyFloat_CheckExact(value)) {
        *number = PyFloat_AsDouble(value);
        return true;
    }
    value = scalar_of(call, value);
    /* NumPy's strings would turn themselves into floats. */
    if (!value || (!PyLong_CheckExact(value) && (PyUnicode_Check(value) || PyBytes_Check(value))))
        return false;
    if (kmb_to_integer(call, value, &integer)) {
        *number = (double)integer;
        return true;
    }
    if (PyErr_Occurred() || PyBool_Check(value) || !PyType_GetSlot(Py_TYPE(value), Py_nb_float))
        return false;
    *number = PyFloat_AsDouble(value);
    return !PyErr_Occurred();
}

bool kmb_to_bytes(kmb_call *call, kmb_value value, km_span *bytes) {
    if (PyByteArray_Check(value)) value = kmp_keep(call, PyBytes_FromObject(value));
    if (!value || !PyBytes_Check(value)) return false;
    *bytes = (km_span){PyBytes_AsString(value), (size_t)PyBytes_Size(value)};
    return true;
}

/* A lone surrogate goes on as bytes that are not UTF-8, for the core to refuse as it does Lua's. */
bool kmb_to_text(kmb_call *call, kmb_value value, km_span *text) {
    if (!PyUnicode_CheckExact(value) && !PyUnicode_Check(value)) return false;
    Py_ssize_t size = 0;
    const char *data = PyUnicode_AsUTF8AndSize(value, &size);
    if (data) {
        *text = (km_span){data, (size_t)size};
        return true;
    }
    if (!PyErr_ExceptionMatches(PyExc_UnicodeEncodeError)) return false;
    PyErr_Clear();
    PyObject *bytes = kmp_keep(call, PyUnicode_AsEncodedString(value, "utf-8", "surrogatepass"));
    return bytes && kmb_to_bytes(call, bytes, text);
}

kmb_box *kmb_to_box(kmb_call *call, kmb_value value) {
    (void)call;
    return PyType_GetSlot(Py_TYPE(value), Py_tp_dealloc) == (void *)kmp_dealloc ? kmp_box_of(value)
                                                                                : NULL;
}

bool kmb_to_record(kmb_call *call, kmb_value value, const kmb_record *record, kmb_value *fields) {
    if (PyList_Check(value)) value = kmp_keep(call, PyList_AsTuple(value));
    int count = kmb_count_members(record->fields);
    if (!value || !PyTuple_Check(value) || PyTuple_Size(value) != count) return false;
    for (int i = 0; i < count; i++) fields[i] = PyTuple_GetItem(value, i);
    return true;
}

kmb_value kmb_attribute(kmb_call *call, kmb_value record, const char *name) {
    if (!PyObject_HasAttrString(record, name)) return NULL;
    PyObject *value = kmp_keep(call, PyObject_GetAttrString(record, name));
    return value == Py_None ? NULL : value;
}

int kmb_spread(kmb_call *call, kmb_value list, kmb_value *items, int room) {
    if (PyList_Check(list)) list = kmp_keep(call, PyList_AsTuple(list));
    if (!list || !PyTuple_Check(list)) return -1;
    Py_ssize_t count = PyTuple_Size(list);
    for (int i = 0; i < count && i < room; i++)
        items[i] = PyTuple_GetItem(list, i) == Py_None ? NULL : PyTuple_GetItem(list, i);
    return count < INT_MAX ? (int)count : INT_MAX;
}

bool kmb_is_map(kmb_call *call, kmb_value value) {
    (void)call;
    return PyDict_Check(value) ||
           (!PyErr_Occurred() && PyMapping_Check(value) && PyObject_HasAttrString(value, "keys") &&
            !PyObject_HasAttrString(value, "__array__"));
}

bool kmb_is_list(kmb_call *call, kmb_value value) {
    if (PyTuple_Check(value) || PyList_Check(value)) return true;
    if (PyErr_Occurred() || PyUnicode_Check(value) || PyBytes_Check(value) ||
        PyByteArray_Check(value))
        return false;
    return PyType_GetSlot(Py_TYPE(value), Py_tp_iter) && !kmb_is_map(call, value);
}

/* `map` is NULL for a list. For a map, the iteration gives the keys. */
static km_code visit_all(kmb_call *call, PyObject *iterable, PyObject *map, kmb_visitor visit,
                         void *state) {
    PyObject *iterator = PyObject_GetIter(iterable);
    km_code code = KM_OK;
    for (PyObject *next; iterator && code == KM_OK && (next = PyIter_Next(iterator));) {
        PyObject *item = map ? PyObject_GetItem(map, next) : Py_NewRef(next);
        code = item ? visit(call, map ? next : NULL, item, state) : KM_STOPPED;
        Py_XDECREF(item);
        Py_DECREF(next);
    }
    Py_XDECREF(iterator);
    return PyErr_Occurred() ? KM_STOPPED : code;
}

km_code kmb_each_item(kmb_call *call, kmb_value list, kmb_visitor visit, void *state) {
    return visit_all(call, list, NULL, visit, state);
}

km_code kmb_each_pair(kmb_call *call, kmb_value map, kmb_visitor visit, void *state) {
    return visit_all(call, map, map, visit, state);
}

km_code kmb_read_file(kmb_call *call, int index, size_t limit, km_span *bytes) {
    PyObject *path = call->args[index] ? call->args[index] : Py_None;
    PyObject *request = kmp_keep(call, Py_BuildValue("On", path, (Py_ssize_t)limit));
    PyObject *read =
        request ? kmp_keep(call, kmp_delegate("kumimoji._files", "read", request)) : NULL;
    return read && kmb_to_bytes(call, read, bytes) ? KM_OK : KM_STOPPED;
}

km_code kmb_unzip(kmb_call *call, size_t limit, km_span *bytes) {
    if (bytes->size < 2 || bytes->size > limit || memcmp(bytes->data, "\x1F\x8B", 2) != 0)
        return KM_OK;
    PyObject *packed = PyBytes_FromStringAndSize(bytes->data, (Py_ssize_t)bytes->size);
    PyObject *request = kmp_keep(call, Py_BuildValue("Nn", packed, (Py_ssize_t)limit));
    PyObject *read =
        request ? kmp_keep(call, kmp_delegate("kumimoji._files", "unzip", request)) : NULL;
    if (read == Py_None)
        return KM_FAIL(&call->context, KM_BAD_ENCODING, "the gzip file is damaged or cut short");
    return read && kmb_to_bytes(call, read, bytes) ? KM_OK : KM_STOPPED;
}
