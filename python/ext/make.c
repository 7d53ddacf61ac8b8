/* Making Python values. */
#include "api/results.h"
#include "python_host.h"

kmb_value kmb_none(kmb_call *call) {
    (void)call;
    return Py_NewRef(Py_None);
}

kmb_value kmb_boolean(kmb_call *call, bool boolean) {
    (void)call;
    return Py_NewRef(boolean ? Py_True : Py_False);
}

kmb_value kmb_integer(kmb_call *call, int64_t integer) {
    (void)call;
    return PyLong_FromLongLong(integer);
}

kmb_value kmb_number(kmb_call *call, double number) {
    (void)call;
    return PyFloat_FromDouble(number);
}

kmb_value kmb_text(kmb_call *call, km_span text) {
    (void)call;
    return PyUnicode_FromStringAndSize(text.data, (Py_ssize_t)text.size);
}

kmb_value kmb_discard(kmb_call *call, kmb_value value) {
    (void)call;
    Py_XDECREF(value);
    return KMB_FAILED;
}

kmb_value kmb_new_list(kmb_call *call, int count) {
    (void)call;
    return PyTuple_New(count);
}

void kmb_set_item(kmb_call *call, kmb_value list, int index, kmb_value item) {
    if (!list) Py_XDECREF(item);
    if (!list || !item || PyTuple_SetItem(list, index, item) < 0) call->host.failed = true;
}

kmb_value kmb_new_map(kmb_call *call) {
    (void)call;
    return PyDict_New();
}

void kmb_set_pair(kmb_call *call, kmb_value map, km_span key, kmb_value item) {
    PyObject *name = map && item ? kmb_text(call, key) : NULL;
    if (!name || PyDict_SetItem(map, name, item) < 0) call->host.failed = true;
    Py_XDECREF(name);
    Py_XDECREF(item);
}

/* tuple.__new__(type, fields), which skips the named tuple's own constructor in Python. */
static PyObject *new_tuple_of(kmb_call *call, PyTypeObject *type, const kmb_value *items,
                              int count) {
    PyObject *tuple = kmb_new_list(call, count);
    for (int i = 0; i < count; i++) kmb_set_item(call, tuple, i, items[i]);
    PyObject *arguments = call->host.failed ? NULL : PyTuple_Pack(1, tuple);
    newfunc new_tuple = (newfunc)PyType_GetSlot(&PyTuple_Type, Py_tp_new);
    PyObject *result = arguments ? new_tuple(type, arguments, NULL) : NULL;
    Py_XDECREF(arguments);
    Py_XDECREF(tuple);
    return result;
}

/* The attributes go straight into the __dict__, since the class refuses assignment. */
kmb_value kmb_new_record(kmb_call *call, const kmb_record *record, const kmb_value *fields) {
    int count = kmb_count_members(record->fields);
    PyTypeObject *type = kmp_record_class(kmp_state_of(call->host.home), record);
    call->host.failed |= !type;
    PyObject *result = new_tuple_of(call, type, fields, count);
    if (!record->attributes) return result;
    PyObject *outside = NULL;
    for (const kmb_member *member = record->attributes; member->name; member++) {
        PyObject *value = fields[count++];
        if (value == Py_None) { /* as the class has it */
            Py_DECREF(value);
            continue;
        }
        if (!outside && result) outside = PyObject_GenericGetDict(result, NULL);
        kmb_set_pair(call, outside, km_span_of(member->name), value);
    }
    Py_XDECREF(outside);
    return result;
}

static PyTypeObject *class_of_box(kmb_call *call, const kmb_class *type) {
    if (call->self && call->self->type == type) return Py_TYPE(call->self_value);
    const kmp_tables *tables = kmp_get_tables();
    int index = 0;
    while (tables->classes[index].type != type) index++;
    return (PyTypeObject *)kmp_state_of(call->host.home)->classes[index];
}

kmb_value kmb_lexicon_owner(kmb_call *call, kmb_value holder) {
    (void)call;
    PyObject *owner = ((kmp_object *)holder)->lexicon_owner;
    return Py_NewRef(owner ? owner : holder);
}

kmb_value kmb_new_box(kmb_call *call, const kmb_class *type, const km_lexicon *lexicon, size_t size,
                      kmb_box **box) {
    kmp_object *object = PyObject_Malloc(sizeof *object + sizeof **box + size);
    if (!object) return PyErr_NoMemory();
    kmb_value holder = kmb_lexicon_holder(call, lexicon);
    object->lexicon_owner = holder ? kmb_lexicon_owner(call, holder) : NULL;
    object->weak_references = object->chain = NULL;
    *box = kmp_box_of(&object->base);
    **box = (kmb_box){type, lexicon, size};
    return PyObject_Init(&object->base, class_of_box(call, type));
}

void kmp_dealloc(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    if (((kmp_object *)self)->weak_references) PyObject_ClearWeakRefs(self);
    if (kmb_needs_release(kmp_box_of(self)->type)) kmb_release(kmp_box_of(self));
    Py_XDECREF(((kmp_object *)self)->lexicon_owner);
    Py_XDECREF(((kmp_object *)self)->chain);
    PyObject_Free(self);
    Py_DECREF(type);
}

kmb_value kmb_open_chain(kmb_call *call, kmb_value keeper) {
    (void)call;
    return keeper ? ((kmp_object *)keeper)->chain : Py_None;
}

/* Of tuples, which CPython frees without recursion however deeply they are nested. */
void *kmb_extend_chain(kmb_call *call, kmb_value *chain, size_t size) {
    PyObject *block = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)size);
    *chain = block ? kmp_keep(call, Py_BuildValue("NO", block, *chain)) : NULL;
    return *chain ? PyBytes_AsString(block) : NULL;
}

void kmb_keep_chain(kmb_call *call, kmb_value new_keeper, kmb_value chain) {
    (void)call;
    ((kmp_object *)new_keeper)->chain = Py_NewRef(chain);
}

kmb_value kmb_new_buffer(kmb_call *call) {
    return kmp_keep(call, PyByteArray_FromStringAndSize(NULL, 0));
}

void *kmb_grow_buffer(kmb_call *call, kmb_value buffer, size_t used, size_t size) {
    (void)call;
    (void)used;
    return PyByteArray_Resize(buffer, (Py_ssize_t)size) == 0 ? PyByteArray_AsString(buffer) : NULL;
}

void *kmb_scratch(kmb_call *call, size_t size) {
    kmb_value buffer = kmb_new_buffer(call);
    return buffer ? kmb_grow_buffer(call, buffer, 0, size + 1) : NULL;
}
