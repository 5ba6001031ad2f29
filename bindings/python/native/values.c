/* The arguments that are not images or streams. */

#include "call.h"

void refuse(Call *call, PyObject *object, const char *name, const char *expected) {
    call->failed = true;
    if (PyErr_Occurred() && !PyErr_ExceptionMatches(PyExc_TypeError)) return;
    PyErr_Clear();
    PyObject *type = object == Py_None ? PyUnicode_FromString("None") : PyType_GetName(Py_TYPE(object));
    if (type) PyErr_Format(PyExc_TypeError, "%s: expected %s, got %U", name, expected, type);
    Py_XDECREF(type);
}

int64_t take_integer(Call *call, PyObject *object, const char *name, int64_t least, int64_t most) {
    if (call->failed) return 0;
    int overflow;
    const long long value = PyLong_AsLongLongAndOverflow(object, &overflow);
    if (value == -1 && PyErr_Occurred()) {
        refuse(call, object, name, "an integer");
    } else if (overflow || value < least || value > most) {
        PyErr_Format(PyExc_OverflowError, "%s: expected %lld to %lld, got %R", name, (long long)least, (long long)most,
                     object);
        call->failed = true;
    }
    return call->failed ? 0 : value;
}

int32_t take_int(Call *call, PyObject *object, const char *name) {
    return (int32_t)take_integer(call, object, name, INT32_MIN, INT32_MAX);
}

int32_t take_depth(Call *call, PyObject *object, const char *name) {
    const int32_t code = take_int(call, object, name);
    return code < 0 ? GPUCV_DEPTH_DEFAULT : code & depth_mask;
}

double take_real(Call *call, PyObject *object, const char *name) {
    if (call->failed) return 0;
    const double value = PyFloat_AsDouble(object);
    if (value == -1 && PyErr_Occurred()) refuse(call, object, name, "a number");
    return value;
}

GpucvBool take_bool(Call *call, PyObject *object, const char *name) {
    if (call->failed) return 0;
    const bool is_plain = PyNumber_Check(object) && !PyObject_TypeCheck(object, (PyTypeObject *)NdarrayType);
    const int truth = is_plain ? PyObject_IsTrue(object) : -1;
    if (truth < 0) refuse(call, object, name, "True or False");
    return truth > 0;
}

const char *take_text(Call *call, PyObject *object, const char *name) {
    if (call->failed) return NULL;
    PyObject *bytes;
    if (!PyUnicode_FSConverter(object, &bytes)) {
        refuse(call, object, name, "a string");
        return NULL;
    }
    return hold(call, bytes) ? PyBytes_AsString(bytes) : NULL;
}

void *take_pointer(Call *call, PyObject *object, const char *name) {
    return object == Py_None ? NULL : (void *)(uintptr_t)take_integer(call, object, name, 0, INT64_MAX);
}

PyObject *take_items(Call *call, PyObject *object, const char *name, size_t *length) {
    if (call->failed || object == Py_None) return NULL;
    PyObject *items = PySequence_Check(object) && !PyUnicode_Check(object) ? PySequence_Tuple(object) : NULL;
    if (!items) {
        refuse(call, object, name, "a sequence");
        return NULL;
    }
    /* A tuple that was given is kept by the caller. */
    if (items == object) {
        Py_DECREF(items);
    } else if (!hold(call, items)) {
        return NULL;
    }
    *length = (size_t)PyTuple_Size(items);
    return items;
}

PyObject *take_fields(Call *call, PyObject *object, const char *name, size_t count) {
    size_t length = 0;
    PyObject *items = take_items(call, object, name, &length);
    if (!call->failed && length != count) {
        PyErr_Format(PyExc_TypeError, "%s: expected %zu numbers, got %.80R", name, count, object);
        call->failed = true;
    }
    return call->failed ? NULL : items;
}

GpucvScalar take_scalar(Call *call, PyObject *object, const char *name) {
    GpucvScalar scalar = {{0}};
    if (object != Py_None && !PySequence_Check(object)) {
        scalar.values[0] = take_real(call, object, name);
        return scalar;
    }
    size_t length = 0;
    PyObject *items = take_items(call, object, name, &length);
    if (length > 4) {
        PyErr_Format(PyExc_TypeError, "%s: expected at most 4 numbers, got %zu", name, length);
        call->failed = true;
    }
    for (size_t i = 0; !call->failed && i < length; i++) {
        scalar.values[i] = take_real(call, PyTuple_GetItem(items, (Py_ssize_t)i), name);
    }
    return scalar;
}

const uint8_t *take_bytes(Call *call, PyObject *object, const char *name, size_t *length) {
    if (call->failed) return NULL;
    PyObject *bytes = PyObject_CheckBuffer(object) ? hold(call, PyBytes_FromObject(object)) : NULL;
    if (!bytes) {
        refuse(call, object, name, "bytes");
        return NULL;
    }
    *length = (size_t)PyBytes_Size(bytes);
    return (const uint8_t *)PyBytes_AsString(bytes);
}

void *take_room(Call *call, size_t count, size_t size) {
    if (call->failed || !count) return NULL;
    PyObject *room = hold(call, PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)(count * size)));
    return room ? memset(PyByteArray_AsString(room), 0, count * size) : NULL;
}

void *take_handle(Call *call, PyObject *object, const char *name, const Kind *kind) {
    if (call->failed) return NULL;
    const Handle *handle = as_handle(object);
    if (handle && handle->kind == kind) return handle->handle;
    if (handle && !handle->kind) {
        PyErr_Format(PyExc_TypeError, "%s: expected a %s that has been created, got a blank one", name,
                     kind->class_name);
        call->failed = true;
    } else {
        refuse(call, object, name, kind->class_name);
    }
    return NULL;
}

void take_class(Call *call, PyObject *object) {
    if (!call->failed && !(PyType_Check(object) && PyType_IsSubtype((PyTypeObject *)object, HandleType))) {
        refuse(call, object, "class", "a subclass of Handle");
    }
}

PyObject *text_object(const char *text) {
    return text ? PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "replace") : PyUnicode_FromString("");
}
