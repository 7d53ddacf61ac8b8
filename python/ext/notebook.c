/* The methods that only Python's notebooks and arrays have a use for. */
#include "python_host.h"

static PyObject *value_repr_svg(PyObject *self, PyObject *unused) {
    (void)unused;
    return PyObject_CallMethod(self, "to_svg", NULL);
}

static PyObject *deal_repr_html(PyObject *self, PyObject *unused) {
    (void)unused;
    return kmp_delegate("kumimoji._notebook", "deal_html", self);
}

static PyObject *record_repr_html(PyObject *self, PyObject *unused) {
    (void)unused;
    return kmp_delegate("kumimoji._notebook", "replay_html", self);
}

static PyObject *grid_to_numpy(PyObject *self, PyObject *unused) {
    (void)unused;
    return kmp_delegate("kumimoji._arrays", "grid_to_numpy", self);
}

const PyMethodDef kmp_picture_methods[] = {
    {"_repr_svg_", value_repr_svg, METH_NOARGS, "The picture that a notebook shows."},
    {0},
};

const PyMethodDef kmp_array_methods[] = {
    {"to_numpy", grid_to_numpy, METH_NOARGS, "The tiles within the bounds, as a NumPy array."},
    {0},
};

const PyMethodDef kmp_deal_methods[] = {
    {"_repr_html_", deal_repr_html, METH_NOARGS, "The table that a notebook shows."},
    {0},
};

const PyMethodDef kmp_record_methods[] = {
    {"_repr_html_", record_repr_html, METH_NOARGS, "The replay that a notebook shows."},
    {0},
};
