"""Writes the trace, in the lines that `wire.rs` describes.

An object is written one level deep, with references to the objects that it holds, when it is first
reached and whenever it changes. gridlab works out which variables that shows in.
"""

from __future__ import annotations

import builtins
import json
import mmap
import os
from array import array
from collections import defaultdict, deque
from enum import Enum
from functools import partial
from itertools import islice
from types import FunctionType, MemberDescriptorType, MethodType, SimpleNamespace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

SIDE, LENGTH, BYTES = (int(os.environ[f"GRIDLAB_{name}"]) for name in ("SIDE", "LENGTH", "BYTES"))
# Room for the lines that may follow the last change.
SPARE_BYTES = 4096
LARGEST = 2**63 - 1
SEQUENCES = (list, tuple, deque, array, bytearray, bytes)
SETS = (set, frozenset)
LIST, RECORD, MAP = "[%s]", '{"fields":[%s]}', '{"entries":[%s]}'


class Known:
    """An object that has been written. Holding it keeps its `id` from being used again."""

    __slots__ = ("number", "parts", "reference", "thing")

    def __init__(self, thing: object, number: int) -> None:
        self.thing = thing
        self.number = number
        self.reference = f'{{"object":{number}}}'
        self.parts: list[str] | None = None


def is_numpy(thing: object) -> bool:
    return type(thing).__module__ == "numpy" and hasattr(thing, "tolist")


def is_record(thing: object) -> bool:
    kind = thing if isinstance(thing, type) else type(thing)
    return kind.__module__ == "__main__" or type(thing) is SimpleNamespace


def is_queue(thing: object) -> bool:
    return type(thing).__module__ == "queue" and hasattr(thing, "queue")


def attributes(thing: object) -> dict[str, object]:
    members = (member for kind in type(thing).__mro__[:-1] for member in vars(kind).items())
    slots = sorted(name for name, it in members if isinstance(it, MemberDescriptorType) and name[:2] != "__")
    found = {name: getattr(thing, name, None) for name in slots}
    found.update(getattr(thing, "__dict__", {}))
    if isinstance(thing, type):
        return {name: it for name, it in found.items() if name[0] != "_" and not hasattr(it, "__get__")}
    return found


class Recorder:
    """Its limit counts bytes written and items read, so a trace ends at the same place on any machine."""

    def __init__(self, variables: list[tuple[str, str | None]]) -> None:
        with open(os.environ["GRIDLAB_TRACE"], "w+b") as file:
            file.truncate(BYTES + SPARE_BYTES)
            self.file = mmap.mmap(file.fileno(), 0)
        self.room = BYTES
        self.is_recording = True
        self.looks = 0
        self.known: dict[int, Known] = {}
        # The objects that the look in progress has yet to read.
        self.unread: list[Known] = []
        # Reading a key that a defaultdict lacks adds it. These are the latest, with their lengths.
        self.growing: dict[Known, int] = {}
        # A numpy array changes with any view of it. These are the latest.
        self.arrays: deque[Known] = deque(maxlen=32)
        self.field_order: dict[type, dict[str, None]] = defaultdict(dict)
        self.install(bind=self.bind, look=self.look, look_inside=self.look_inside, watch=self.watch, write=self.write)
        for name, function in variables:
            self.write(json.dumps({"name": name, "function": function}).encode() + b"\n")

    def install(self, **hooks: Callable[..., object]) -> None:
        vars(builtins).update({f"<{name}>": hook for name, hook in hooks.items()})

    def write(self, lines: bytes) -> None:
        self.room -= len(lines)
        if self.room > 0:
            self.file.write(lines)
        else:
            self.stop()

    def stop(self) -> None:
        if self.is_recording:
            self.file.write(b'{"cut":true}\n')
        self.room, self.is_recording = 0, False
        self.install(**dict.fromkeys(("bind", "look", "look_inside", "watch", "write"), lambda *values: values[-1]))

    def crash(self, line: int) -> None:
        self.file.write(b'{"crash":%d}\n' % line)

    def bind(self, line: int, variable: int, value: object) -> object:
        """Most statements only give one variable an integer."""
        if type(value) is int and -LARGEST <= value <= LARGEST and not self.growing:
            self.looks += 1
            self.write(b"[%d,%d,%d,[],%d]\n" % (self.looks, line, variable, value))
        else:
            self.look(line, (variable,), value)
        return value

    def watch(self, line: int, callee: Callable[..., object]) -> Callable[..., object]:
        """A library's method may change its object, and a library's function its first argument."""
        if type(callee) in (FunctionType, MethodType) and callee.__module__ == "__main__":
            return callee
        # A queue's `get` takes an item away, and a dictionary's only reads.
        if getattr(callee, "__name__", None) == "get" and isinstance(getattr(callee, "__self__", None), dict):
            return callee
        return partial(self.call, line, callee)

    def call(self, line: int, callee: Callable[..., object], /, *arguments: object, **named: object) -> object:
        result = callee(*arguments, **named)
        owner = getattr(callee, "__self__", None)
        self.look(line, (), owner if id(owner) in self.known or is_numpy(owner) or not arguments else arguments[0])
        return result

    def look_inside(self, line: int, variables: tuple[int, ...], whole: Any) -> None:  # noqa: ANN401
        """`whole[key] += more` may change a part of `whole` in place."""
        known = self.known.get(id(whole))
        if known and known.parts and '"object"' in "".join(known.parts):
            is_dict, is_sequence = isinstance(whole, dict), isinstance(whole, SEQUENCES)
            parts = whole.values() if is_dict else whole if is_sequence else attributes(whole).values()
            self.look(line, variables, whole, *islice(parts, max(SIDE, LENGTH)))
        else:
            self.look(line, variables, whole)

    def look(self, line: int, variables: tuple[int, ...], *values: object) -> None:
        """`values` are those of the `variables`, and then the objects that may have changed."""
        self.looks += 1
        start, lines, unread = f"[{self.looks},{line},", [], self.unread
        try:
            for value in values:
                if type(value) is not int:
                    known = self.known.get(id(value))
                    if known:
                        unread.append(known)
                    if self.arrays and is_numpy(value):
                        unread += self.arrays
            for known, length in self.growing.items():
                if len(known.thing) != length:  # type: ignore[arg-type]
                    unread.append(known)
            for variable, value in zip(variables, values):  # Objects follow the values.
                lines.append(f"{start}{variable},[],{self.show(value)}]\n")
            while unread and self.room > 0:
                known = unread.pop()
                form, parts = self.read(known)
                old, known.parts = known.parts, parts
                self.room -= len(parts) + 1
                if parts == old:
                    continue
                if form is LIST and old and len(old) == len(parts) > SIDE:
                    changed = (at for at, part in enumerate(parts) if part != old[at])
                    lines += [f"{start}{known.number},[{at}],{parts[at]}]\n" for at in changed]
                else:
                    lines.append(f"{start}{known.number},[],{form % ','.join(parts)}]\n")
            self.write("".join(lines).encode())
        except RecursionError:
            # The program has reached its own limit.
            raise
        except Exception:  # noqa: BLE001 (no fault of the tracer's may reach the program)
            self.stop()

    def show(self, value: Any) -> str:  # noqa: ANN401
        if isinstance(value, int):
            return str(int(value)) if -LARGEST <= value <= LARGEST else "null"
        known = self.known.get(id(value))
        if known:
            return known.reference
        if isinstance(value, float):
            return self.show(int(value)) if value.is_integer() else "null"
        if isinstance(value, str):
            return json.dumps(value[:LENGTH].encode(errors="replace").decode())
        if isinstance(value, Enum):
            return self.show(value.value)
        if not (isinstance(value, (*SEQUENCES, *SETS, dict)) or is_record(value) or is_queue(value)):
            if not is_numpy(value):
                return "null"
            if not value.ndim:
                return self.show(value.tolist())
        known = self.known[id(value)] = Known(value, -1 - len(self.known))
        self.unread.append(known)
        if is_numpy(value):
            self.arrays.append(known)
        return known.reference

    def read(self, known: Known) -> tuple[str, list[str]]:
        thing: Any = known.thing
        show = self.show
        if not isinstance(thing, SEQUENCES) and is_queue(thing):
            thing = thing.queue
        if isinstance(thing, SEQUENCES):
            most = SIDE if len(thing) and isinstance(thing[0], SEQUENCES) else LENGTH
            items = islice(thing, most)
            return LIST, [str(it) if type(it) is int and -LARGEST <= it <= LARGEST else show(it) for it in items]
        if isinstance(thing, SETS):
            return LIST, [show(item) for item in islice(thing, LENGTH)]
        if isinstance(thing, dict):
            if isinstance(thing, defaultdict):
                self.growing.pop(known, None)
                self.growing[known] = len(thing)
                if len(self.growing) > 16:
                    del self.growing[next(iter(self.growing))]
            return MAP, [f"[{show(key)},{show(value)}]" for key, value in islice(thing.items(), LENGTH)]
        if is_numpy(thing):
            return LIST, self.rows(thing, SIDE if thing.ndim > 1 else LENGTH)
        fields, order = attributes(thing), self.field_order[type(thing)]
        order.update(dict.fromkeys(fields))
        return RECORD, [f"[{json.dumps(name)},{show(fields[name])}]" for name in order if name in fields]

    def rows(self, numbers: Any, most: int) -> list[str]:  # noqa: ANN401
        if numbers.ndim == 1:
            self.room -= most
            return [self.show(number) for number in numbers[:most].tolist()]
        return [LIST % ",".join(self.rows(row, most)) for row in numbers[:most]]
