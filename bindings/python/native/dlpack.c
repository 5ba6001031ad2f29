/* DLPack's capsules, in the forms from before and after version 1.0. Their deleters must be native code. */

#include "call.h"

typedef struct {
    void *data;
    int32_t device_type, device_id, ndim;
    uint8_t code, bits;
    uint16_t lanes;
    int64_t *shape, *strides;
    uint64_t byte_offset;
} Tensor;

typedef struct Unversioned {
    Tensor tensor;
    void *context;
    void (*deleter)(struct Unversioned *);
} Unversioned;

typedef struct Versioned {
    uint32_t major, minor;
    void *context;
    void (*deleter)(struct Versioned *);
    uint64_t flags;
    Tensor tensor;
} Versioned;

enum { READ_ONLY = 1, IS_COPIED = 2, MAX_LENT_DIMENSIONS = 4 };

static const char UNVERSIONED[] = "dltensor", VERSIONED[] = "dltensor_versioned";

/* The destructor of a capsule that still owns its tensor. A consumer renames the capsule when it takes that over. */
static void delete_unused(PyObject *capsule) {
    PyObject *type, *value, *traceback;
    PyErr_Fetch(&type, &value, &traceback);
    if (PyCapsule_IsValid(capsule, VERSIONED)) {
        Versioned *managed = PyCapsule_GetPointer(capsule, VERSIONED);
        if (managed->deleter) managed->deleter(managed);
    } else if (PyCapsule_IsValid(capsule, UNVERSIONED)) {
        Unversioned *managed = PyCapsule_GetPointer(capsule, UNVERSIONED);
        if (managed->deleter) managed->deleter(managed);
    }
    PyErr_Restore(type, value, traceback);
}

/* One allocation for all of a tensor that is lent. */
typedef struct {
    Versioned versioned;
    Unversioned unversioned;
    PyObject *owner;
    int64_t shape[MAX_LENT_DIMENSIONS], strides[MAX_LENT_DIMENSIONS];
} Lent;

/* A consumer may call this on any thread, and even after Python has ended. */
static void delete_lent(Lent *lent) {
    if (Py_IsInitialized()) {
        const PyGILState_STATE state = PyGILState_Ensure();
        Py_DECREF(lent->owner);
        PyGILState_Release(state);
    }
    free(lent);
}

static void delete_versioned(Versioned *managed) { delete_lent(managed->context); }
static void delete_unversioned(Unversioned *managed) { delete_lent(managed->context); }

static bool read_numbers(PyObject *tuple, int32_t count, int64_t *numbers) {
    for (int32_t i = 0; i < count; i++) {
        PyObject *item = PyTuple_GetItem(tuple, i);
        numbers[i] = item ? PyLong_AsLongLong(item) : -1;
        if (PyErr_Occurred()) return false;
    }
    return true;
}

static PyObject *to_capsule(PyObject *module, PyObject *args) {
    (void)module;
    PyObject *owner, *shape, *strides;
    unsigned long long data, offset;
    int is_versioned, is_copied;
    Tensor tensor = {.lanes = 1};
    if (!PyArg_ParseTuple(args, "OKK(ii)(bb)O!O!pp", &owner, &data, &offset, &tensor.device_type, &tensor.device_id,
                          &tensor.code, &tensor.bits, &PyTuple_Type, &shape, &PyTuple_Type, &strides, &is_versioned,
                          &is_copied)) {
        return NULL;
    }
    if (PyTuple_Size(shape) > MAX_LENT_DIMENSIONS) return PyErr_Format(PyExc_BufferError, "too many dimensions");
    Lent *lent = malloc(sizeof *lent);
    if (!lent) return PyErr_NoMemory();
    tensor.data = (void *)(uintptr_t)data;
    tensor.byte_offset = offset;
    tensor.ndim = (int32_t)PyTuple_Size(shape);
    tensor.shape = lent->shape;
    tensor.strides = lent->strides;
    lent->owner = Py_NewRef(owner);
    lent->versioned = (Versioned){1, 0, lent, delete_versioned, is_copied ? IS_COPIED : 0, tensor};
    lent->unversioned = (Unversioned){tensor, lent, delete_unversioned};

    PyObject *capsule = NULL;
    if (read_numbers(shape, tensor.ndim, lent->shape) && read_numbers(strides, tensor.ndim, lent->strides)) {
        capsule = is_versioned ? PyCapsule_New(&lent->versioned, VERSIONED, delete_unused)
                               : PyCapsule_New(&lent->unversioned, UNVERSIONED, delete_unused);
    }
    if (!capsule) delete_lent(lent);
    return capsule;
}

static PyObject *tuple_of(const int64_t *numbers, int32_t count) {
    if (!numbers && count) Py_RETURN_NONE;
    PyObject *tuple = PyTuple_New(count);
    for (int32_t i = 0; tuple && i < count; i++) {
        PyObject *number = PyLong_FromLongLong(numbers[i]);
        if (!number || PyTuple_SetItem(tuple, i, number) < 0) Py_CLEAR(tuple);
    }
    return tuple;
}

static PyObject *from_capsule(PyObject *module, PyObject *capsule) {
    (void)module;
    const bool is_versioned = PyCapsule_IsValid(capsule, VERSIONED);
    if (!is_versioned && !PyCapsule_IsValid(capsule, UNVERSIONED)) {
        return PyErr_Format(PyExc_BufferError, "__dlpack__ gave %R, which is not an unused DLPack capsule", capsule);
    }
    const char *name = is_versioned ? VERSIONED : UNVERSIONED;
    void *managed = PyCapsule_GetPointer(capsule, name);
    const Versioned *versioned = is_versioned ? managed : NULL;
    if (versioned && versioned->major != 1) {
        return PyErr_Format(PyExc_BufferError, "expected DLPack 1, got version %u", versioned->major);
    }
    /* A capsule of our own takes the tensor over, and deletes it when it goes. */
    PyObject *keeper = PyCapsule_New(managed, name, delete_unused);
    if (!keeper) return NULL;
    PyCapsule_SetName(capsule, is_versioned ? "used_dltensor_versioned" : "used_dltensor");
    const Tensor *tensor = versioned ? &versioned->tensor : &((Unversioned *)managed)->tensor;
    PyObject *is_read_only = !versioned ? Py_None : versioned->flags & READ_ONLY ? Py_True : Py_False;
    return Py_BuildValue("NKK(iii)NNO", keeper, (unsigned long long)(uintptr_t)tensor->data,
                         (unsigned long long)tensor->byte_offset, tensor->code, tensor->bits, tensor->lanes,
                         tuple_of(tensor->shape, tensor->ndim), tuple_of(tensor->strides, tensor->ndim), is_read_only);
}

PyMethodDef DLPACK[] = {
    {"to_capsule", to_capsule, METH_VARARGS, "A DLPack capsule that keeps an owner alive."},
    {"from_capsule", from_capsule, METH_O, "Takes a capsule's tensor over, and describes it."},
    {NULL, NULL, 0, NULL},
};
