"""Runs a learner's program under sys.settrace, and writes down each line that runs.

    python tracer.py SOURCE RECORD

The checker adds a call of `main` with its limits. The record has one JSON object a line, which
src/check/tracing/record.rs describes. It knows what looks like a gear, but not which ones matter.
It puts values into words itself, since calling the learner's __repr__ could change the run.
"""
from __future__ import annotations

import json
import operator
import os
import sys
import threading
import time
import traceback
from collections import deque
from itertools import chain, compress, count, islice, repeat
from types import CodeType, FrameType, ModuleType
from typing import Any, Callable, Iterable, Iterator, TextIO

DEEPEST = 5
LONGEST = 20_000
SHOWN_ITEMS = 10
SHOWN_LENGTH = 400
SCALARS = (bool, int, float, str, bytes, type(None), range)
SEQUENCES = (list, tuple, deque)
POLES = {0: "0", 1: "1", "0": "0", "1": "1", "N": "0", "S": "1", "n": "0", "s": "1", b"0"[0]: "0", b"1"[0]: "1"}


class Opaque:
    """Stands for a value that is not looked into."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __eq__(self, other: Any) -> bool:
        return other is self.value


class Instance:
    """Stands for one of the learner's own objects or classes."""

    def __init__(self, value: Any, fields: dict[str, Any]) -> None:
        self.value, self.fields = value, fields

    def __eq__(self, other: Any) -> bool:
        return other is self.value and self.fields == fields_of(other)


class Array:
    """Stands for a NumPy or standard array."""

    def __init__(self, items: Any) -> None:
        self.items = items

    def __eq__(self, other: Any) -> bool:
        return is_array(other) and self.items == other.tolist()


NOTHING = Opaque(object())


def is_array(value: Any) -> bool:
    return type(value).__module__ in ("numpy", "array") and hasattr(value, "tolist")


def is_own(value: Any) -> bool:
    kind = value if isinstance(value, type) else type(value)
    return kind.__module__ == "__main__" and kind is not Echo


def fields_of(value: Any) -> dict[str, Any]:
    slots = {name: getattr(value, name, None) for name in getattr(type(value), "__slots__", ())}
    fields = {**slots, **getattr(value, "__dict__", {})}
    return {name: item for name, item in fields.items() if is_data(name, item)}


def is_data(name: str, value: Any) -> bool:
    is_code = callable(value) or isinstance(value, (ModuleType, property, staticmethod, classmethod))
    return not is_code and name[:2] != "__" and name[:1] != "."


def is_same(kept: Any, value: Any) -> bool:
    """Runs at C's speed on plain data, which is what lets every variable be looked at after every line."""
    if kept is value:
        return True
    try:
        return (type(kept) is type(value) or not isinstance(kept, SCALARS)) and (kept == value) is True
    except Exception:
        return False


def padded(kept: Any) -> Iterator[Any]:
    return chain(kept if isinstance(kept, SEQUENCES) else (), repeat(NOTHING))


def differing(kept: list[Any], values: Any) -> Iterable[int]:
    """Where two sequences of one length differ. A row may have a thousand gears, of which one has turned."""
    try:
        return list(compress(count(), map(operator.ne, kept, values)))
    except Exception:
        return range(len(kept))


def keep(value: Any, old: Any, depth: int = 0, owner: type | None = None) -> Any:
    """A copy that equals `value` until that changes. It shares with `old` the parts that are the same."""
    if type(value) in SCALARS:
        return value
    if old is not NOTHING and is_same(old, value):
        return old
    if depth > DEEPEST or (isinstance(value, (*SEQUENCES, dict, set)) and len(value) > LONGEST):
        return Opaque(value)
    for kind in SEQUENCES:
        if isinstance(value, kind):
            items = list(islice(padded(old), len(value)))
            for index in differing(items, value):
                items[index] = keep(value[index], items[index], depth + 1, owner)
            return kind(items)
    if isinstance(value, dict):
        olds = old if type(old) is dict else {}
        return {key: keep(item, olds.get(key, NOTHING), depth + 1, owner) for key, item in value.items()}
    if type(value) in (set, frozenset, bytearray):
        return type(value)(value)
    if is_array(value) and getattr(value, "size", 0) <= LONGEST:
        return Array(value.tolist())
    # A gear that points to its neighbours would lead all round the row.
    if is_own(value) and type(value) is not owner:
        olds = old.fields if isinstance(old, Instance) else {}
        return Instance(value, keep(fields_of(value), olds, depth, type(value)))
    return Opaque(value)


def show(kept: Any) -> str:
    def listed(items: Any, each: Callable[[Any], str] = show) -> str:
        parts, length = [], 0
        for item in islice(items, SHOWN_ITEMS):
            if length < SHOWN_LENGTH:
                parts.append(each(item))
                length += len(parts[-1])
        return ", ".join(parts + ["…"] * (len(parts) < len(items)))

    if isinstance(kept, (str, bytes, bytearray)):
        return repr(kept[:SHOWN_LENGTH]) + "…" * (len(kept) > SHOWN_LENGTH)
    if type(kept) in SCALARS:
        return "…" if type(kept) is int and kept.bit_length() > SHOWN_LENGTH else repr(kept)
    if isinstance(kept, dict):
        return "{" + listed(kept, lambda key: f"{show(key)}: {show(kept[key])}") + "}"
    if isinstance(kept, (*SEQUENCES, set, frozenset)):
        frames = {list: "[{}]", tuple: "({},)" if len(kept) == 1 else "({})", deque: "deque([{}])"}
        return frames.get(type(kept), "{{{}}}" if kept else "set()").format(listed(kept))
    if isinstance(kept, Array):
        return show(kept.items)
    if isinstance(kept, Instance):
        name = (kept.value if isinstance(kept.value, type) else type(kept.value)).__name__
        return f"{name}({listed(kept.fields, lambda field: f'{field}={show(kept.fields[field])}')})"
    return f"<{type(kept.value if isinstance(kept, Opaque) else kept).__name__}>"


def cells_of(kept: Any) -> str:
    """A short sequence as 0s and 1s, with ? for any other item."""
    if not isinstance(kept, (*SEQUENCES, str, bytes, bytearray)):
        return ""
    return "".join(POLES.get(item, "?") if type(item) in SCALARS else "?" for item in islice(kept, 16))


def changed_parts(old: Any, new: Any) -> Iterator[tuple[str, Any, Any]]:
    """The parts of `new` that it does not share with `old`: the text that reaches each, as it was, and as it is."""
    if isinstance(new, SEQUENCES):
        olds = list(islice(padded(old), len(new)))
        for index in compress(count(), map(operator.is_not, olds, new)):
            yield f"[{index}]", olds[index], new[index]
    elif isinstance(new, dict):
        for key, item in new.items():
            was = old.get(key, NOTHING) if isinstance(old, dict) else NOTHING
            if was is not item:
                yield f"[{show(key)}]", was, item
    elif isinstance(new, Instance):
        for name, item in new.fields.items():
            yield f".{name}", old.fields.get(name, NOTHING) if isinstance(old, Instance) else NOTHING, item


class Call:
    """A call under way, with its variables as they were last written down."""

    def __init__(self, frame: FrameType, depth: int, hidden: Call | None) -> None:
        self.frame, self.depth, self.hidden = frame, depth, hidden
        self.variables: dict[str, Any] = {}
        self.title: str | None = None
        if depth:
            code, values = frame.f_code, frame.f_locals
            arguments = [show(keep(values.get(name), NOTHING)) for name in code.co_varnames[:code.co_argcount]]
            self.title = f"{code.co_name}({', '.join(text if len(text) <= 12 else '…' for text in arguments)})"


class Thread(threading.local):
    """Learners start a thread to get a deeper stack."""

    def __init__(self) -> None:
        self.calls: list[Call] = []
        # The line that is running, and whether it has come back from a call.
        self.running: tuple[int, bool] | None = None


class Echo:
    """Standard output or error, remembering what is printed."""

    def __init__(self, stream: TextIO, printed: list[str]) -> None:
        self.stream, self.printed = stream, printed

    def write(self, text: str) -> int:
        written = self.stream.write(text)
        if len(self.printed) < SHOWN_LENGTH:
            self.printed.append(text[:SHOWN_LENGTH])
        return written

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


class Tracer:
    def __init__(self, source: str, record: TextIO, most_steps: int, seconds: float) -> None:
        self.source, self.record = source, record
        self.steps_left, self.deadline = most_steps, time.monotonic() + seconds
        self.thread, self.lock = Thread(), threading.RLock()
        # Of each function, only the latest call is watched: a recursion can be a thousand deep.
        self.watched: dict[CodeType, Call] = {}
        self.gears: dict[str, str] = {}
        self.printed: list[str] = []

    def write(self, **entry: Any) -> None:
        text = json.dumps({key: value for key, value in entry.items() if value}, ensure_ascii=False)
        self.record.write(text + "\n")

    def trace(self, frame: FrameType, event: str, _: Any) -> Any:
        code, thread = frame.f_code, self.thread
        # A comprehension or a lambda is part of the line that holds it.
        if code.co_filename != self.source or (code.co_name[0] == "<" and code.co_name != "<module>"):
            return None
        with self.lock:
            if self.steps_left <= 0 or time.monotonic() > self.deadline:
                self.write(ending="cut")
                os._exit(0)
            if event == "exception" or (event == "line" and thread.running == (frame.f_lineno, False)):
                return self.trace
            self.finish_line()
            if event == "line":
                thread.running = frame.f_lineno, False
            elif event == "call":
                depth = thread.calls[-1].depth + 1 if thread.calls else int(code.co_name != "<module>")
                self.watched[code] = call = Call(frame, depth, self.watched.get(code))
                thread.calls.append(call)
            elif event == "return":
                self.leave(thread.calls.pop())
        return self.trace

    def leave(self, call: Call) -> None:
        if call.hidden:
            self.watched[call.frame.f_code] = call.hidden
        elif call.depth:
            self.watched.pop(call.frame.f_code, None)
        if self.thread.calls:
            self.thread.running = self.thread.calls[-1].frame.f_lineno, True

    def finish_line(self) -> None:
        running, self.thread.running = self.thread.running, None
        if not running:
            return
        (line, is_resumed), call = running, self.thread.calls[-1]
        variables, gears = [], []
        for watched in self.watched.values():
            scope = watched.frame.f_code.co_name + ":" if watched.depth else ""
            for name, old, new in self.changes(watched):
                variables.append([watched.depth, name, None if new is NOTHING else show(new)])
                gears.extend(self.changed_gears(scope + name, old, new))
        printed = "".join(self.printed)[:SHOWN_LENGTH]
        self.printed.clear()
        if variables or printed or not is_resumed:
            self.steps_left -= 1
            self.write(line=line, depth=call.depth, call=call.title, is_resumed=is_resumed,
                       variables=variables, gears=gears, printed=printed)
            call.title = None

    def changes(self, call: Call) -> Iterator[tuple[str, Any, Any]]:
        values = dict(call.frame.f_locals if call.depth else call.frame.f_globals)
        for name in [name for name in call.variables if name not in values]:
            yield name, call.variables.pop(name), NOTHING
        for name, value in values.items():
            old = call.variables.get(name, NOTHING)
            has_class_data = isinstance(value, type) and is_own(value) and fields_of(value)
            if (has_class_data or is_data(name, value)) and not is_same(old, value):
                call.variables[name] = keep(value, old)
                yield name, old, call.variables[name]

    def changed_gears(self, path: str, old: Any, new: Any) -> Iterator[list[str]]:
        """Anything with eight poles is reported, and from then on whatever takes its place."""
        if new is old or new is NOTHING:
            return
        old, new = (kept.items if isinstance(kept, Array) else kept for kept in (old, new))
        cells = cells_of(new)
        is_gear = len(cells) <= 10 and len(cells.replace("?", "")) >= 8
        if (is_gear or path in self.gears) and self.gears.get(path) != cells:
            self.gears[path] = cells
            yield [path, cells]
        if not is_gear:
            for part, was, item in changed_parts(old, new):
                yield from self.changed_gears(path + part, was, item)

    def crashed(self, error: BaseException) -> None:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self.source]
        said = traceback.format_exception_only(type(error), error)[-1].strip()
        if isinstance(error, RecursionError):
            # The limit is met within the tracer, whose own work the message would name.
            said = "RecursionError: maximum recursion depth exceeded"
        self.write(ending="crashed", line=lines[-1] if lines else None, error=said[:SHOWN_LENGTH])


def main(most_steps: int, seconds: float) -> None:
    source, record_path = os.path.abspath(sys.argv[1]), sys.argv[2]
    with open(source, "rb") as file:
        code = compile(file.read(), source, "exec", dont_inherit=True)
    # Written a line at a time, so that a run that is stopped leaves its record.
    record = open(record_path, "w", buffering=1, encoding="utf-8", errors="replace")
    tracer = Tracer(source, record, most_steps, seconds)

    program = ModuleType("__main__")
    program.__file__ = source
    sys.modules["__tracer__"], sys.modules["__main__"] = sys.modules["__main__"], program
    sys.argv[:] = [source]
    sys.stdout, sys.stderr = Echo(sys.stdout, tracer.printed), Echo(sys.stderr, tracer.printed)
    # Room for the tracer's own calls, on top of the learner's deepest.
    sys.setrecursionlimit(sys.getrecursionlimit() + 12)
    threading.excepthook = lambda failure: tracer.crashed(failure.exc_value)
    threading.settrace(tracer.trace)
    sys.settrace(tracer.trace)
    try:
        exec(code, vars(program))
    except SystemExit:
        pass
    except BaseException as error:
        sys.settrace(None)
        tracer.crashed(error)
    sys.settrace(None)
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    tracer.write(ending="finished")
