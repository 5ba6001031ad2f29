#include "handle.h"

#include <structmember.h>

PyTypeObject *HandleType;

PyObject *new_handle(PyObject *type, const Kind *kind, void *handle) {
    Handle *self = (Handle *)PyType_GenericAlloc((PyTypeObject *)type, 0);
    if (!self) {
        kind->release(handle);
        return NULL;
    }
    self->kind = kind;
    self->handle = handle;
    return (PyObject *)self;
}

static void deallocate(PyObject *object) {
    Handle *self = (Handle *)object;
    PyTypeObject *type = Py_TYPE(object);
    if (self->kind == &KIND_Array) {
        self->kind->release(self->handle);
    } else if (self->kind) {
        /* Releasing a loan or a borrowed stream may wait for the device. */
        Py_BEGIN_ALLOW_THREADS
        self->kind->release(self->handle);
        Py_END_ALLOW_THREADS
    }
    Py_XDECREF(self->owner);
    Py_XDECREF(self->stream);
    if (PyType_GetFlags(type) & Py_TPFLAGS_HAVE_GC) {
        PyObject_GC_Del(object);
    } else {
        PyObject_Free(object);
    }
    Py_DECREF(type);
}

static PyObject *swap(PyObject *module, PyObject *args) {
    (void)module;
    Handle *a, *b;
    if (!PyArg_ParseTuple(args, "O!O!", HandleType, &a, HandleType, &b)) return NULL;
    const Handle old = *a;
    a->kind = b->kind, a->handle = b->handle, a->owner = b->owner, a->stream = b->stream;
    b->kind = old.kind, b->handle = old.handle, b->owner = old.owner, b->stream = old.stream;
    Py_RETURN_NONE;
}

static PyMethodDef functions[] = {
    {"swap", swap, METH_VARARGS, "Exchanges what two objects hold."},
    {NULL, NULL, 0, NULL},
};

static PyMemberDef members[] = {
    {"_owner", T_OBJECT, offsetof(Handle, owner), 0, NULL},
    {"_stream", T_OBJECT, offsetof(Handle, stream), 0, NULL},
    {NULL, 0, 0, 0, NULL},
};

int add_handles(PyObject *module) {
    /* ISO C has no cast from a function to `void *`, which Python's slots need, but it has these two. */
    PyType_Slot slots[] = {
        {Py_tp_dealloc, (void *)(uintptr_t)deallocate},
        {Py_tp_new, (void *)(uintptr_t)PyType_GenericNew},
        {Py_tp_members, members},
        {0, NULL},
    };
    PyType_Spec spec = {"gpucv._native.Handle", sizeof(Handle), 0, Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots};
    HandleType = (PyTypeObject *)PyType_FromSpec(&spec);
    if (!HandleType || PyModule_AddType(module, HandleType) < 0) return -1;
    return PyModule_AddFunctions(module, functions);
}
