"""Every function and method of OpenCV's CUDA modules is there, with the keywords that cv2 gives it."""

import inspect
import re

import pytest
from support import ROOT

from gpucv import cuda

# What cv2 does not have in this form: it takes no pointers to images, and names some overloads apart.
NOT_IN_CV2 = re.compile(r"GpuMat \*|GpuMat\[4\]|\* confidences|FileStorage|ccltype|^void convert\(OutputArray")


def parameters(signature):
    text = signature[signature.index("(") + 1 : signature.rindex(")")]
    while "(" in text:
        text = re.sub(r"\([^()]*\)", "", text)
    return [part.strip() for part in text.split(",") if part.strip()]


def python_form(signature):
    """The required and the optional keywords, by the rules of OpenCV's generator."""
    required, outputs, optional = [], [], []
    for parameter in parameters(signature):
        declared, _, default = parameter.partition(" = ")
        kind, name = declared.rsplit(" ", 1)
        name = "lambda_" if name == "lambda" else name
        if kind in ("OutputArray", "GpuMat &", "std::vector<GpuMat> &"):
            outputs.append(name)
        elif kind.endswith(("&", "*")) and not kind.startswith(("const", "Stream")):
            continue
        else:
            (optional if default else required).append(name)
    return required, outputs + optional


def rows():
    for line in (ROOT / "tests/cpp/surface.tsv").read_text().splitlines()[1:]:
        name, signature = line.split("\t")[:2]
        signature = signature.removeprefix("virtual ")
        if not NOT_IN_CV2.search(signature):
            yield name, signature


def takes(form, required, optional):
    """gpucv may need fewer of the arguments, and may have more after them."""
    own = [it for it in inspect.signature(form).parameters.values() if it.name != "self"]
    wanted = required + optional
    names = [theirs if it.kind is it.POSITIONAL_ONLY else it.name for it, theirs in zip(own, wanted, strict=False)]
    return names == wanted and all(it.default is not it.empty for it in own[len(required) :])


def test_every_signature_of_opencv():
    missing, count = [], 0
    for name, signature in rows():
        count += 1
        found = cuda
        for part in name.split("::"):
            found = getattr(found, part, None)
        if found is None:
            missing.append(name)
        elif "(" in signature and not any(
            takes(form, *python_form(signature)) for form in getattr(found, "forms", [found])
        ):
            missing.append(f"{name}{python_form(signature)}")
    assert count > 450
    assert not missing


@pytest.mark.parametrize("name", ["resize", "magnitude", "GpuMat", "ORB", "createGaussianFilter"])
def test_docstrings(name):
    assert len(getattr(cuda, name).__doc__) > 20


def test_an_overloaded_function_describes_each_form():
    assert "magnitude(xy[, magnitude[, stream]])" in cuda.magnitude.__doc__
    assert "magnitude(x, y[, magnitude[, stream]])" in cuda.magnitude.__doc__
