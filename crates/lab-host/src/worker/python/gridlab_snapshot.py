"""Puts modules back as they were before a program patched them."""

from __future__ import annotations

import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

HEAP_TYPE = 1 << 9
# For the globals of code that has to run while the real ones are patched.
BUILTINS = {name: member for name, member in vars(builtins).items() if not name.startswith("_")}
globals().update(BUILTINS)


class Snapshot:
    """The members of modules, and of the classes, functions, objects and containers in them."""

    def __init__(self) -> None:
        self.modules: set[ModuleType] = set()
        self.containers: dict[int, tuple[Any, Any]] = {}
        self.classes: dict[int, tuple[type, dict[str, object]]] = {}

    def add(self, module: ModuleType) -> None:
        """Notes a module as it is now, unless it has been noted before."""
        if module not in self.modules:
            self.modules.add(module)
            for thing in [module, *vars(module).values()]:
                self.note(thing)

    def note(self, thing: Any) -> None:  # noqa: ANN401
        if isinstance(thing, type):
            if thing.__flags__ & HEAP_TYPE:
                self.classes.setdefault(id(thing), (thing, dict(vars(thing))))
            return
        container = getattr(thing, "__dict__", thing)
        if type(container) in (dict, list, set) and container is not sys.modules:
            self.containers.setdefault(id(container), (container, container.copy()))

    def restore(self) -> None:
        for container, saved in self.containers.values():
            if container == saved:
                continue
            if type(container) is list:
                container[:] = saved
                continue
            container.update(saved)
            for added in set(container).difference(saved):
                container.pop(added) if type(container) is dict else container.remove(added)
        for cls, saved in self.classes.values():
            if vars(cls) != saved:
                for name in vars(cls).keys() - saved.keys():
                    delattr(cls, name)
                for name, member in saved.items():
                    if vars(cls).get(name, self) is not member:
                        setattr(cls, name, member)
