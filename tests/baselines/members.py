"""Prints a line for each constant, class, function and keyword of the Python binding that a program can name."""

import inspect

import gpucv


def print_function(name, function):
    """One line for each argument, with its place, so that a new optional one at the end is an addition."""
    for form in getattr(function, "forms", [function]):
        parameters = [it for it in inspect.signature(form).parameters.values() if it.name != "self"]
        required = ", ".join(it.name for it in parameters if it.default is it.empty)
        print(f"{name}({required})")
        for place, it in enumerate(parameters):
            if it.default is not it.empty:
                print(f"{name}({required}) {'*' if it.kind is it.KEYWORD_ONLY else place}: {it.name}={it.default!r}")


def print_members(prefix, owner):
    for name in dir(owner):
        value = getattr(owner, name)
        is_foreign = inspect.isroutine(value) or not getattr(value, "__module__", "gpucv").startswith("gpucv")
        if name.startswith("_") or inspect.ismodule(value):
            continue
        if inspect.isfunction(value) or inspect.ismethod(value):
            print_function(f"{prefix}.{name}", value)
        elif isinstance(value, int):
            print(f"{prefix}.{name} = {value}")
        elif not is_foreign:
            print(f"{prefix}.{name}")
            if inspect.isclass(value):
                print_members(f"{prefix}.{name}", value)


for module in (gpucv, gpucv.cuda, gpucv.ocl):
    print_members(module.__name__, module)
