/* The module gpucv._native, and its settings. */

#include "call.h"

PyObject *helpers, *GpuMatType, *MatType, *NdarrayType;
int depth_mask = 7;
int recordings;

static PyObject *connect_helpers(PyObject *module, PyObject *object) {
    (void)module;
    helpers = Py_NewRef(object);
    GpuMatType = PyObject_GetAttrString(object, "GpuMat");
    MatType = GpuMatType ? PyObject_GetAttrString(object, "Mat") : NULL;
    NdarrayType = MatType ? PyObject_GetAttrString(object, "ndarray") : NULL;
    return NdarrayType ? Py_NewRef(Py_None) : NULL;
}

static PyObject *set_depth_mask(PyObject *module, PyObject *args) {
    (void)module;
    return PyArg_ParseTuple(args, "i", &depth_mask) ? Py_NewRef(Py_None) : NULL;
}

static PyObject *count_recordings(PyObject *module, PyObject *args) {
    (void)module;
    int change;
    if (!PyArg_ParseTuple(args, "i", &change)) return NULL;
    recordings += change;
    Py_RETURN_NONE;
}

static PyMethodDef settings[] = {
    {"connect_helpers", connect_helpers, METH_O, "Names the module that the calls turn to. It comes before any call."},
    {"set_depth_mask", set_depth_mask, METH_VARARGS, "Says which bits of a type code are its depth."},
    {"count_recordings", count_recordings, METH_VARARGS, "Adds to the number of threads that are recording."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, "gpucv._native", "The library's exports.", -1, settings, NULL, NULL, NULL, NULL,
};

PyMODINIT_FUNC PyInit__native(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module && (add_handles(module) < 0 || PyModule_AddFunctions(module, EXPORTS) < 0 ||
                   PyModule_AddFunctions(module, ARRAYS) < 0 || PyModule_AddFunctions(module, DLPACK) < 0)) {
        Py_CLEAR(module);
    }
    return module;
}
