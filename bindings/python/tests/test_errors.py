"""Bad input is an error that names the cause."""

import inspect

import numpy as np
import pytest
from support import noise

import gpucv
from gpucv import GpuMat, cuda

CASES = [
    (lambda a: cuda.add(a, GpuMat(noise(3, 3))), gpucv.error, "^add: src2: expected .*7x9.*3x3"),
    (lambda a: cuda.resize(None, (2, 2)), TypeError, "src: expected an image, got None"),
    (lambda a: cuda.resize("photo.jpg", (2, 2)), TypeError, "src: expected an image, got str"),
    (lambda a: cuda.resize(a, (2.5, 2)), TypeError, "dsize: expected an integer, got float"),
    (lambda a: cuda.resize(a, (2, 2, 3)), TypeError, r"dsize: expected 2 numbers, got \(2, 2, 3\)"),
    (lambda a: cuda.resize(a, (2**40, 2)), OverflowError, "dsize: expected"),
    (lambda a: cuda.resize(a, (2, 2), stream=a), TypeError, "stream: expected a Stream.*got GpuMat"),
    (lambda a: cuda.resize(a, (2, 2), cuda.Stream()), TypeError, "dst: expected an image, got Stream"),
    (lambda a: cuda.cvtColor(a, 9999), gpucv.error, "cvtColor: code: expected"),
    (lambda a: cuda.merge(a), TypeError, "src: expected a list of images"),
    (lambda a: cuda.norm(a, "L2"), TypeError, "(?s)no form of norm.*normType: expected an integer"),
    (lambda a: a.setTo((1, 2, 3, 4, 5)), TypeError, "at most 4 numbers"),
    (lambda a: a.rowRange(5, 50), gpucv.error, "rect: expected"),
    (lambda a: GpuMat(2, 2, 64), gpucv.error, r"gpucv.install\(cv2\)"),
    (lambda a: GpuMat(2, 2), TypeError, "expected rows, cols and type, or"),
    (lambda a: GpuMat((2, 2, 3), 0), TypeError, r"or \(width, height\) and type"),
    (lambda a: GpuMat(2, 2, "u1"), TypeError, "type: expected a type code"),
    (lambda a: cuda.flip(a, None), TypeError, "flipCode: expected an integer"),
    (lambda a: cuda.Event.elapsedTime(cuda.Event(), cuda.Event()), gpucv.error, "have been recorded"),
    (lambda a: a.convertTo(5, 1, 2, 3), TypeError, "at most once, got a further int"),
    (lambda a: a.convertTo(5, a, dst=a), TypeError, "at most once, got a further GpuMat"),
    (lambda a: cuda.Filter(), TypeError, "made by a create function"),
    (lambda a: cuda.Filter.apply(cuda.createCLAHE(), a), TypeError, "expected Filter, got CLAHE"),
    (lambda a: gpucv.imread("no such.png"), gpucv.error, "no such.png"),
    (lambda a: gpucv.Pipeline()(a), TypeError, "Pipeline that has been created"),
]


@pytest.mark.parametrize(("call", "kind", "words"), CASES)
def test_the_message(call, kind, words):
    with pytest.raises(kind, match=words):
        call(GpuMat(noise(9, 7)))


def test_an_error_has_a_status_and_opencvs_code():
    with pytest.raises(gpucv.error) as caught:
        GpuMat(2**20, 2**20, gpucv.CV_64FC4)
    assert (caught.value.status, caught.value.code) == (gpucv.STATUS_OUT_OF_MEMORY, -4)
    del caught


@pytest.mark.parametrize("junk", [None, object(), "text", -1, 1e300, (), [None], [[], [1]], np.empty((0, 3)), b"\0"])
def test_no_function_crashes_on_junk(junk, capfd):
    functions = [it for it in vars(cuda).values() if inspect.isfunction(it)]
    assert len(functions) > 150
    for form in [form for function in functions for form in getattr(function, "forms", [function])]:
        required = [it for it in inspect.signature(form).parameters.values() if it.default is it.empty]
        if required and form.__name__ != "wrapStream":
            try:
                form(*[junk] * len(required))
            except (TypeError, ValueError, gpucv.error) as error:
                assert str(error), form.__name__  # noqa: PT017
