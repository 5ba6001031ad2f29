/* The arguments that are images or streams. The usual ones are taken here, and the others by gpucv._calls. */

#include "call.h"

/* Raises the library's error, if there is one. */
static bool succeeded(Call *call, GpucvStatus status) {
    if (status) {
        call->has_retried = true;
        should_retry(call, status);
    }
    return !status;
}

GpucvStream *take_stream(Call *call, PyObject *object) {
    if (call->failed || (object == Py_None && !recordings)) return NULL;
    const Handle *stream = as_handle(object);
    if (!stream || stream->kind != &KIND_Stream) {
        object = hold(call, PyObject_CallMethod(helpers, "stream_of", "(O)", object));
        stream = object ? as_handle(object) : NULL;
        if (!stream) return NULL;
    }
    call->stream = object;
    return stream->handle;
}

static void note_stream(Handle *handle, PyObject *stream) {
    PyObject *old = handle->stream;
    handle->stream = Py_NewRef(stream);
    Py_XDECREF(old);
}

/* Wraps a numpy array without gaps, of a type and a shape that need no thought. */
static bool wrap_plain(Call *call, PyObject *object, GpucvArray **array) {
    static const char FORMATS_BY_DEPTH[] = "BbHhifde";
    Py_buffer view;
    if (PyObject_GetBuffer(object, &view, PyBUF_STRIDES | PyBUF_FORMAT) < 0) {
        PyErr_Clear();
        return false;
    }
    const char *format = view.format[0] && !view.format[1] ? strchr(FORMATS_BY_DEPTH, view.format[0]) : NULL;
    const bool is_image = view.ndim == 2 || (view.ndim == 3 && view.shape[2] <= 4);
    const bool is_plain = format && is_image && view.len > 0 && view.len <= INT32_MAX &&
                          (uintptr_t)view.buf % (size_t)view.itemsize == 0 && PyBuffer_IsContiguous(&view, 'C');
    if (is_plain) {
        const int32_t rows = (int32_t)view.shape[0], cols = (int32_t)view.shape[1];
        const int32_t depth = (int32_t)(format - FORMATS_BY_DEPTH);
        const int32_t channels = view.ndim == 3 ? (int32_t)view.shape[2] : 1;
        succeeded(call, gpucv_mat_wrap(rows, cols, depth, channels, view.buf, 0, array));
    }
    PyBuffer_Release(&view);
    return is_plain;
}

/* An array that lasts for this call only, if the input is a constant or a plain numpy array. */
static Handle *temporary(Call *call, PyObject *object, const char *name, int flags) {
    /* A pipeline keeps what it records. */
    if (recordings || call->temporary_count == MAX_TEMPORARIES) return NULL;
    GpucvArray *array = NULL;
    if ((PyObject *)Py_TYPE(object) == NdarrayType) {
        call->has_host_input |= wrap_plain(call, object, &array) && !(flags & MATRIX);
    } else if (flags & OPERAND && (PyFloat_CheckExact(object) || PyLong_CheckExact(object))) {
        const double number = take_real(call, object, name);
        if (!call->failed) succeeded(call, gpucv_number_array_new(number, &array));
    } else if (flags & OPERAND && PyTuple_CheckExact(object)) {
        const GpucvScalar scalar = take_scalar(call, object, name);
        if (!call->failed) succeeded(call, gpucv_scalar_array_new(&scalar, &array));
    }
    if (!array) return NULL;
    Handle *slot = &call->temporaries[call->temporary_count++];
    slot->handle = array;
    return slot;
}

/* An empty image for a result. As in cv2, it is on the host if all the inputs are. */
static PyObject *new_output(Call *call) {
    const bool on_host = call->has_host_input && !call->has_device_input;
    GpucvArray *array;
    const GpucvStatus status = (on_host ? gpucv_mat_new : gpucv_gpu_mat_new)(0, 0, GPUCV_DEPTH_8U, 1, 0, &array);
    if (!succeeded(call, status)) return NULL;
    return hold(call, new_handle(on_host ? MatType : GpuMatType, &KIND_Array, array));
}

Handle *take_array(Call *call, PyObject *object, const char *name, int flags) {
    if (call->failed || (object == Py_None && flags & NULLABLE)) return NULL;
    Handle *array = as_handle(object);
    if (!array && !(flags & OUTPUT)) {
        Handle *quick = temporary(call, object, name, flags);
        if (quick || call->failed) return quick;
    }
    if (object == Py_None && flags & OUTPUT) {
        array = (Handle *)new_output(call);
    } else if (!array || array->kind != &KIND_Array) {
        PyObject *stream = call->stream ? call->stream : Py_None;
        array = (Handle *)hold(call, PyObject_CallMethod(helpers, "borrow", "OsiO", object, name, flags, stream));
    }
    if (!array) return NULL;
    if (!(flags & (OUTPUT | MATRIX))) {
        call->has_device_input |= PyObject_TypeCheck((PyObject *)array, (PyTypeObject *)GpuMatType);
        call->has_host_input |= (PyObject *)Py_TYPE((PyObject *)array) == MatType;
    }
    if (call->stream && array->stream != call->stream) note_stream(array, call->stream);
    Handle *loan = call->stream && array->owner ? as_handle(array->owner) : NULL;
    if (loan) note_stream(loan, call->stream);
    return array;
}

Arrays take_arrays(Call *call, PyObject *object, const char *name, int flags) {
    Arrays arrays = {0, NULL, NULL, NULL};
    if (!call->failed && object != Py_None && !PyList_Check(object) && !PyTuple_Check(object)) {
        refuse(call, object, name, "a list of images");
    }
    arrays.given = take_items(call, object, name, &arrays.count);
    arrays.handles = take_room(call, arrays.count, sizeof *arrays.handles);
    arrays.objects = take_room(call, arrays.count, sizeof *arrays.objects);
    for (size_t i = 0; !call->failed && i < arrays.count; i++) {
        arrays.objects[i] = take_array(call, PyTuple_GetItem(arrays.given, (Py_ssize_t)i), name, flags & ~NULLABLE);
        arrays.handles[i] = array_of(arrays.objects[i]);
    }
    return arrays;
}

/* What the caller gets for an output. */
static PyObject *delivered(Handle *array, PyObject *given, const char *name) {
    PyObject *object = (PyObject *)array;
    if (!array || object == given) return Py_NewRef(given);
    if (given == Py_None && (PyObject *)Py_TYPE(object) == GpuMatType) return Py_NewRef(object);
    return PyObject_CallMethod(helpers, "deliver", "OOs", object, given, name);
}

void give_array(Call *call, Handle *array, PyObject *given, const char *name) {
    if (!call->failed) give(call, delivered(array, given, name));
}

void give_arrays(Call *call, const Arrays *arrays, const char *name) {
    PyObject *tuple = call->failed ? NULL : give(call, PyTuple_New((Py_ssize_t)arrays->count));
    for (size_t i = 0; !call->failed && i < arrays->count; i++) {
        put(call, tuple, i, delivered(arrays->objects[i], PyTuple_GetItem(arrays->given, (Py_ssize_t)i), name));
    }
}

/* The part of gpucv_array_info that is asked for most, without the cost of a dict. */
FUNCTION(size_and_type) {
    BEGIN(1, "", "");
    const GpucvArray *array = take_handle(call, args[0], "array", &KIND_Array);
    GpucvArrayInfo info;
    RUN(gpucv_array_info(array, &info));
    give(call, Py_BuildValue("iiii", info.cols, info.rows, info.depth, info.channels));
    return end(call);
}

PyMethodDef ARRAYS[] = {ENTRY(size_and_type), {NULL, NULL, 0, NULL}};
