/* What the shared bindings need to know of Python. */
#ifndef KM_PYTHON_EXT_HOST_TYPES_H
#define KM_PYTHON_EXT_HOST_TYPES_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <stdbool.h>

enum { KMB_HOST_HAS_THREADS = 1 };

/* An argument is borrowed; a value that was made is a new reference. */
typedef PyObject *kmb_value;

typedef struct {
    PyObject *home;        /* the module, or one of its classes: the way to the module's state */
    PyObject *temporaries; /* a list of what must outlive the call's reading, or NULL */
    PyThreadState *thread; /* while the GIL is released */
    bool failed;           /* a part of the result could not be made */
} kmb_host;

#endif
