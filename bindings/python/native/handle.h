/* The Python object that owns one of the library's handles. Every class of the binding derives from it. */
#ifndef GPUCV_PYTHON_HANDLE_H
#define GPUCV_PYTHON_HANDLE_H

#define Py_LIMITED_API 0x030B0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <gpucv.h>

/* A handle type. exports.c defines one for each. */
typedef struct {
    const char *class_name;
    void (*release)(void *handle);
} Kind;

extern const Kind KIND_Array, KIND_Stream;

typedef struct {
    PyObject_HEAD
    /* Both are null in an object that holds nothing, such as the null stream. */
    const Kind *kind;
    void *handle;
    /* What must outlive the handle: the owner of borrowed memory or of a borrowed stream. */
    PyObject *owner;
    /* The stream that used the array last. */
    PyObject *stream;
} Handle;

extern PyTypeObject *HandleType;

/* Adds the class Handle and the function swap. */
int add_handles(PyObject *module);

/* A new object of `type` that owns the handle. If that fails, the handle is released. */
PyObject *new_handle(PyObject *type, const Kind *kind, void *handle);

/* The object as a Handle, or null if it is none. */
static inline Handle *as_handle(PyObject *object) {
    return PyObject_TypeCheck(object, HandleType) ? (Handle *)object : NULL;
}

#endif
