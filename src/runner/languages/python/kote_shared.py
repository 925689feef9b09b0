"""What cases share when they run in one process, and how it is put back between them."""

from __future__ import annotations

import builtins
import io
import os
import sys

# Importing these early changes nothing but the time, and `Shared` can undo what a solution does to them.
MODULES = {
    "array", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions",
    "functools", "heapq", "io", "itertools", "json", "math", "operator", "os", "pprint", "queue",
    "random", "re", "statistics", "string", "sys", "threading", "time", "traceback", "typing",
}  # fmt: skip
# These reach further than that.
LASTING_NAMES = {
    "DefaultContext", "__import__", "addaudithook", "exec", "modules", "setprofile", "settrace",
    "setswitchinterval",
}  # fmt: skip
# Most of `os` changes the process. Some of these are listed because methods have the same names.
HARMLESS_IN_OS = {
    "close", "fdopen", "fstat", "getenv", "linesep", "name", "open", "path", "read", "remove", "replace",
    "sep", "sys", "write",
}  # fmt: skip


def can_share(modules: set[str], names: set[str]) -> bool:
    """Whether the cases of a solution that imports `modules` and uses `names` can run in one process."""
    of_os = {name for name in dir(os) if name in names and name[:2] != "__"} if "os" in modules else set()
    return modules <= MODULES and names.isdisjoint(LASTING_NAMES) and of_os <= HARMLESS_IN_OS


class Shared:
    """The state of this process, as it is before the first case."""

    def __init__(self, modules: set[str]) -> None:
        self.descriptors = [os.dup(stream) for stream in range(3)]
        self.recursion_limit = sys.getrecursionlimit()
        self.most_digits: int | None = getattr(sys, "get_int_max_str_digits", lambda: None)()
        self.of_sys = dict(vars(sys))
        imported = [builtins, *(sys.modules[name] for name in modules - {"sys"})]
        classes = {value for module in imported for value in vars(module).values() if is_open_class(value)}
        owners: list[object] = [*imported, *classes]
        self.attributes = [(sys, self.of_sys), *((owner, dict(vars(owner))) for owner in owners)]

    def restore(self) -> None:
        for owner, saved in self.attributes:
            if vars(owner) != saved:
                restore_attributes(owner, saved)
        sys.setrecursionlimit(self.recursion_limit)
        if self.most_digits is not None:
            sys.set_int_max_str_digits(self.most_digits)
        if decimal := sys.modules.get("decimal"):
            decimal.setcontext(decimal.Context())
        if random := sys.modules.get("random"):
            random.seed()
        if threading := sys.modules.get("threading"):
            threading.stack_size(0)
        for stream, descriptor in enumerate(self.descriptors):
            os.dup2(descriptor, stream)
        # The old streams may be closed, or hold input that was never read.
        for stream, name in enumerate(["stdin", "stdout", "stderr"]):
            renewed = dict.fromkeys([name, f"__{name}__"], text_stream(stream))
            vars(sys).update(renewed)
            self.of_sys.update(renewed)


def is_open_class(value: object) -> bool:
    """A class that was written in Python takes new attributes, unlike `int`."""
    heap_type = 1 << 9
    return isinstance(value, type) and bool(value.__flags__ & heap_type)


def restore_attributes(owner: object, saved: dict[str, object]) -> None:
    now = dict(vars(owner))
    for name in now.keys() - saved.keys():
        delattr(owner, name)
    for name, value in saved.items():
        if name not in now or now[name] is not value:
            setattr(owner, name, value)


def text_stream(descriptor: int) -> io.TextIOWrapper:
    raw = io.FileIO(descriptor, "w" if descriptor else "r", closefd=False)
    buffer = io.BufferedWriter(raw) if descriptor else io.BufferedReader(raw)
    is_errors = descriptor == 2
    errors = "backslashreplace" if is_errors else "strict"
    return io.TextIOWrapper(buffer, "utf-8", errors, newline="\n", line_buffering=is_errors)
