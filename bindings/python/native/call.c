/* A call's beginning, its failure and its end. */

#include "call.h"

bool begin(Call *call, Py_ssize_t count, Py_ssize_t expected, const char *label, const char *renames) {
    if (count != expected) {
        PyErr_Format(PyExc_TypeError, "expected %zd arguments, got %zd", expected, count);
        return false;
    }
    call->label = label;
    call->renames = renames;
    call->failed = call->has_retried = call->has_host_input = call->has_device_input = false;
    call->stream = call->held = NULL;
    call->temporary_count = call->result_count = 0;
    return true;
}

bool should_retry(Call *call, GpucvStatus status) {
    if (status == GPUCV_STATUS_OUT_OF_MEMORY && !call->has_retried) {
        call->has_retried = true;
        return hold(call, PyObject_CallMethod(helpers, "reclaim", NULL)) != NULL;
    }
    PyObject *message = text_object(gpucv_last_error());
    PyObject *error = PyObject_CallMethod(helpers, "failure", "iNss", status, message, call->label, call->renames);
    if (error) {
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
        Py_DECREF(error);
    }
    call->failed = true;
    return false;
}

PyObject *hold(Call *call, PyObject *object) {
    if (object && !call->held) call->held = PyList_New(0);
    const bool is_held = object && call->held && PyList_Append(call->held, object) == 0;
    Py_XDECREF(object);
    call->failed |= !is_held;
    return is_held ? object : NULL;
}

PyObject *give(Call *call, PyObject *object) {
    if (object) {
        call->results[call->result_count++] = object;
    } else {
        call->failed = true;
    }
    return object;
}

void put(Call *call, PyObject *tuple, size_t index, PyObject *object) {
    call->failed |= !object || PyTuple_SetItem(tuple, (Py_ssize_t)index, object) < 0;
}

static PyObject *gathered(const Call *call) {
    if (call->result_count < 2) return Py_NewRef(call->result_count ? call->results[0] : Py_None);
    PyObject *tuple = PyTuple_New(call->result_count);
    for (int i = 0; tuple && i < call->result_count; i++) PyTuple_SetItem(tuple, i, Py_NewRef(call->results[i]));
    return tuple;
}

PyObject *end(Call *call) {
    PyObject *result = call->failed ? NULL : gathered(call);
    for (int i = 0; i < call->result_count; i++) Py_DECREF(call->results[i]);
    for (int i = 0; i < call->temporary_count; i++) gpucv_array_release(call->temporaries[i].handle);
    Py_XDECREF(call->held);
    return result;
}
