/* What each function of exports.c does around its export: arguments in, the call without the GIL, results out.
 *
 * After a failure every helper does nothing, so a function needs no checks between them. */
#ifndef GPUCV_PYTHON_CALL_H
#define GPUCV_PYTHON_CALL_H

#include "handle.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TEMPORARIES = 8, MAX_RESULTS = 8 };

typedef struct {
    /* Python's name for the function, and pairs such as "a=src1" of C's and Python's names for its arguments. */
    const char *label, *renames;
    bool failed, has_retried, has_host_input, has_device_input;
    PyObject *stream;
    /* A list of the objects that live until the call ends. */
    PyObject *held;
    /* Arrays over numbers and numpy arrays, which need no Python object. */
    Handle temporaries[MAX_TEMPORARIES];
    PyObject *results[MAX_RESULTS];
    int temporary_count, result_count;
} Call;

/* What an array parameter is. gpucv/_calls.py has the same numbers. */
enum {
    NULLABLE = 1,
    /* It may be a number, or a tuple with one for each channel. */
    OPERAND = 2,
    /* Its being on the host does not put the results there. */
    MATRIX = 4,
    OUTPUT = 8,
};

typedef struct {
    size_t count;
    void **handles;
    Handle **objects;
    /* A tuple of what the caller gave. */
    PyObject *given;
} Arrays;

/* The module gpucv._calls, which does all that need not be fast, and the classes that it names. */
extern PyObject *helpers, *GpuMatType, *MatType, *NdarrayType;
/* The bits of a type code that are its depth. */
extern int depth_mask;
/* How many threads are recording a pipeline. */
extern int recordings;

#define FUNCTION(name) static PyObject *call_##name(PyObject *module, PyObject *const *args, Py_ssize_t count)
#define ENTRY(name) {#name, (PyCFunction)(void (*)(void))call_##name, METH_FASTCALL, NULL}

#define BEGIN(expected, label, renames) \
    Call call[1];                       \
    (void)module, (void)args;           \
    if (!begin(call, count, expected, label, renames)) return NULL

#define RUN(invocation)                               \
    for (bool again = !call->failed; again;) {        \
        PyThreadState *thread = PyEval_SaveThread();  \
        const GpucvStatus status = invocation;        \
        PyEval_RestoreThread(thread);                 \
        again = status && should_retry(call, status); \
    }                                                 \
    if (call->failed) return end(call)

/* call.c */

bool begin(Call *call, Py_ssize_t count, Py_ssize_t expected, const char *label, const char *renames);
/* Frees memory for one more try if that may help, and otherwise raises the library's error. */
bool should_retry(Call *call, GpucvStatus status);
/* Keeps a new object until the call ends. Null means failure. */
PyObject *hold(Call *call, PyObject *object);
/* Adds a new object to the results. Null means failure. */
PyObject *give(Call *call, PyObject *object);
/* Puts a new object into a new tuple. */
void put(Call *call, PyObject *tuple, size_t index, PyObject *object);
/* None, the one result, or a tuple of them. */
PyObject *end(Call *call);

/* values.c */

/* Raises a TypeError that names the argument, unless another kind of error is already raised. */
void refuse(Call *call, PyObject *object, const char *name, const char *expected);
int64_t take_integer(Call *call, PyObject *object, const char *name, int64_t least, int64_t most);
int32_t take_int(Call *call, PyObject *object, const char *name);
/* The depth of a type code. */
int32_t take_depth(Call *call, PyObject *object, const char *name);
double take_real(Call *call, PyObject *object, const char *name);
GpucvBool take_bool(Call *call, PyObject *object, const char *name);
const char *take_text(Call *call, PyObject *object, const char *name);
void *take_pointer(Call *call, PyObject *object, const char *name);
GpucvScalar take_scalar(Call *call, PyObject *object, const char *name);
const uint8_t *take_bytes(Call *call, PyObject *object, const char *name, size_t *length);
/* A sequence as a tuple. None is an empty one. */
PyObject *take_items(Call *call, PyObject *object, const char *name, size_t *length);
/* The same for a sequence of exactly `count` numbers. */
PyObject *take_fields(Call *call, PyObject *object, const char *name, size_t count);
/* Zeroed memory that lasts until the call ends. */
void *take_room(Call *call, size_t count, size_t size);
void *take_handle(Call *call, PyObject *object, const char *name, const Kind *kind);
/* Checks that the object is a class that can own a handle. */
void take_class(Call *call, PyObject *object);
PyObject *text_object(const char *text);

/* arrays.c */

GpucvStream *take_stream(Call *call, PyObject *object);
Handle *take_array(Call *call, PyObject *object, const char *name, int flags);
Arrays take_arrays(Call *call, PyObject *object, const char *name, int flags);
void give_array(Call *call, Handle *array, PyObject *given, const char *name);
void give_arrays(Call *call, const Arrays *arrays, const char *name);

static inline GpucvArray *array_of(const Handle *array) { return array ? array->handle : NULL; }

/* The functions of arrays.c, dlpack.c and exports.c. */
extern PyMethodDef ARRAYS[], DLPACK[], EXPORTS[];

#endif
