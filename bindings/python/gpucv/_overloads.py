"""Several functions under one name, which are tried in turn, as in cv2."""

import functools
import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from . import _native
from ._mat import Matrix
from ._type_codes import CV_8U, CV_16S, CV_32F, CV_32S
from ._types import DTYPES

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Test = Callable[..., bool]

__all__ = ["overload"]


class _Overloads:
    def __init__(self) -> None:
        self.forms: list[Callable[..., Any]] = []
        # The forms that take a number of positional arguments, and these keywords.
        self.fitting: dict[tuple[object, ...], list[Callable[..., Any]]] = {}

    def find_fitting(self, args: tuple[Any, ...], keywords: dict[str, Any]) -> list[Callable[..., Any]]:
        def fits(form: Callable[..., Any]) -> bool:
            try:
                inspect.signature(form).bind(*args, **keywords)
            except TypeError:
                return False
            return True

        return [form for form in self.forms if fits(form)]

    def function(self) -> Callable[..., Any]:
        first, fitting = self.forms[0], self.fitting
        own = int("." in first.__qualname__)

        def choose(*args: Any, **keywords: Any) -> Any:
            key = (len(args), *keywords)
            forms = fitting.get(key)
            if forms is None:
                forms = fitting[key] = self.find_fitting(args, keywords)
            if len(forms) == 1:
                return forms[0](*args, **keywords)
            reasons = {}
            for form in forms:
                test = getattr(form, "test", None)
                if test is None or form is forms[-1] or test(*args[own:]):
                    try:
                        return form(*args, **keywords)
                    except TypeError as refusal:
                        reasons[form] = str(refusal)
            lines = [f"  {_described(form)}: {reasons.get(form, 'other arguments')}" for form in self.forms]
            raise TypeError("\n".join([f"no form of {first.__name__} takes these arguments:", *lines]))

        functools.update_wrapper(choose, first, ("__module__", "__name__", "__qualname__"), ())
        del choose.__wrapped__  # type: ignore[attr-defined]
        choose.__doc__ = "\n\n".join(f"{_described(form)}\n    {form.__doc__}" for form in self.forms)
        choose.forms = self.forms  # type: ignore[attr-defined]
        return choose


def _described(form: Callable[..., Any]) -> str:
    """Such as `magnitude(xy[, magnitude[, stream]])`."""
    code, optional = form.__code__, len(form.__defaults__ or ())
    names = [name for name in code.co_varnames[: code.co_argcount] if name != "self"]
    required = len(names) - optional
    tail = "".join(f"[, {name}" for name in names[required:]) + "]" * optional
    return f"{form.__name__}({', '.join(names[:required])}{tail})"


_known: dict[str, _Overloads] = {}

if TYPE_CHECKING:
    from typing import overload
else:

    def overload(form: Callable[..., Any]) -> Callable[..., Any]:
        """Adds a form to those of its name. A form refuses arguments with a TypeError, before it does anything."""
        overloads = _known.setdefault(f"{form.__module__}.{form.__qualname__}", _Overloads())
        overloads.forms.append(form)
        return overloads.function()


def when(test: _Test) -> Callable[[_Function], _Function]:
    """Where a later form fits too, this one is tried only if `test` holds for the first two images."""

    def mark(form: _Function) -> _Function:
        vars(form)["test"] = test
        return form

    return mark


def _size_and_type(image: Any) -> tuple[int, int, int, int]:
    """The columns, the rows, the depth and the channels of any library's array. What is no image has no rows."""
    if isinstance(image, Matrix):
        return _native.size_and_type(image)
    rows, cols, channels = (*getattr(image, "shape", (0,)), 1, 1, 1)[:3]
    return cols, rows, _DEPTHS.get(str(getattr(image, "dtype", "")).removeprefix("torch."), -1), channels


_DEPTHS = {dtype.name: depth for depth, dtype in enumerate(DTYPES)} | {"bool": CV_8U}


def first_is_pairs(first: Any = None, second: Any = None, *rest: Any) -> bool:
    return _size_and_type(first)[3] == 2


def second_is_mask(first: Any = None, second: Any = None, *rest: Any) -> bool:
    cols, rows, depth, _ = _size_and_type(second)
    return depth == CV_8U and rows > 0 and (cols, rows) == _size_and_type(first)[:2]


def second_is_derivative(first: Any = None, second: Any = None, *rest: Any) -> bool:
    found = _size_and_type(second)
    return found[2] in (CV_16S, CV_32S, CV_32F) and found[1] > 0 and found == _size_and_type(first)
