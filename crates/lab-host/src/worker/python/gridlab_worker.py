"""Runs one Python program on case after case, each time as if the interpreter had just started.

The protocol is in ../mod.rs. Descriptors 0, 1 and 2 really are the case's files, so every way to
read or write works unchanged. Only modules that can be put back as they were may be imported.
"""

# ruff: noqa: ANN401, BLE001, SIM905
# To catch all that a program raises is the job, and a list of names reads best as words.

from __future__ import annotations

import builtins
import gc
import io
import os
import sys
from _weakref import ref

from gridlab_snapshot import BUILTINS, Snapshot

# Importing `typing` would load submodules that a program must import for itself.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import IO, Any, Callable, NoReturn

IS_PYPY = sys.implementation.name == "pypy"
MODULES = """__future__ abc array atexit bisect builtins cmath collections contextlib copy dataclasses datetime
    decimal enum fractions functools heapq io itertools math numbers operator os pathlib pprint queue random re
    statistics string sys threading time traceback types typing""".split()
FROM_OS = "O_RDONLY SEEK_SET close fstat getcwd getenv isatty linesep lseek name path read sep stat write".split()
# What acts after the program's end, or reaches past the snapshot.
UNFIT_WORDS = ["__del__", "daemon", "Daemon", ".modules", "_getframe"]
Module = type(sys)
Function: Any = type(lambda: 0)
OPEN, IMPORT, SET_LIMIT = open, __import__, sys.setrecursionlimit
SET_DIGITS: Any = getattr(sys, "set_int_max_str_digits", None)
globals().update(BUILTINS)


def resign(*_: object) -> NoReturn:
    """Leaves the case to a fresh process."""
    os._exit(1)


class Stop(BaseException):
    """Unwinds a program that has called `os._exit`."""


class Run:
    """One run of the program, with what it has to have undone."""

    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        self.files: list[Callable[[], IO[Any] | None]] = []
        self.exit_calls: list[Callable[[], object]] = []
        self.stopped_with: int | None = None
        self.stand_ins: dict[str, ModuleType] = {}
        self.limit = 0
        self.set_limit(worker.recursion_limit)

    def play(self) -> int:
        """Gives the exit status."""
        for descriptor, name in enumerate([".stdin", ".stdout", ".stderr"]):
            attach(descriptor, name)
        streams = [reopen(descriptor, like) for descriptor, like in enumerate(self.worker.streams)]
        for name, stream in zip(["stdin", "stdout", "stderr"], streams):
            vars(sys).update({name: stream, f"__{name}__": stream})
        vars(sys).update(setrecursionlimit=self.set_limit, getrecursionlimit=lambda: self.limit)
        vars(builtins).update(open=self.tracked(OPEN), __import__=self.import_module)
        main = sys.modules["__main__"] = Module("__main__")
        vars(main).update(__file__=sys.argv[0], __builtins__=builtins, __annotations__={})

        status = 0
        try:
            # A call, since what `exec` takes of the recursion limit varies.
            Function(cold(self.worker.code), vars(main))()
        except BaseException as error:
            status = status_after(error)
        self.shut_down(streams[1])
        # Whether anything more comes out of a real shutdown depends on the order of its destructors.
        written = os.stat(".stdout").st_size
        vars(main).clear()
        if not IS_PYPY:
            gc.collect()
        flush(streams[1])
        if os.stat(".stdout").st_size != written:
            resign()
        for file in self.open_files() + streams:
            try:
                file.close()
            except (OSError, ValueError):
                pass
        return status if self.stopped_with is None else self.stopped_with

    def shut_down(self, stdout: IO[Any]) -> None:
        """Follows the interpreter's own order. Whatever raises here ends the worker."""
        threading = sys.modules.get("threading")
        while threading and (others := set(threading.enumerate()) - {threading.main_thread()}):
            others.pop().join()
        while self.exit_calls:
            self.exit_calls.pop()()
        if not getattr(sys.stdout, "closed", False):
            sys.stdout.flush()
        flush(stdout)
        if any(file.writable() and was_unflushed(file) for file in self.open_files()):
            resign()

    def stop(self, status: int) -> NoReturn:
        """Stands for `os._exit`: nothing that is written or flushed from here on comes out."""
        if any(file.writable() and file.fileno() > 2 for file in self.open_files()):
            resign()
        if self.stopped_with is None:
            self.stopped_with = status
        attach(1, os.devnull)
        attach(2, os.devnull)
        raise Stop

    def set_limit(self, limit: int) -> None:
        """PyPy limits bytes of stack and not calls, so it cannot be matched, and gets a margin."""
        SET_LIMIT(limit // 2 if IS_PYPY else min(limit + self.worker.own_depth, max(limit, 2**31 - 1)))
        self.limit = limit

    def tracked(self, make: Callable[..., IO[Any]]) -> Callable[..., IO[Any]]:
        def make_tracked(*args: object, **options: object) -> IO[Any]:
            file = make(*args, **options)
            # CPython closes a file with its last reference. PyPy would do so in some later case.
            self.files.append((lambda: file) if IS_PYPY else ref(file))
            return file

        return make_tracked

    def open_files(self) -> list[IO[Any]]:
        return [file for file in (held() for held in self.files) if file and is_open(file)]

    def import_module(self, name: str, *args: Any, **options: Any) -> ModuleType:
        module = IMPORT(name, *args, **options)
        is_for_a_library = sys._getframe(1).f_globals.get("__name__") != "__main__"
        is_for_the_interpreter = name.startswith("_") and name not in self.worker.source
        if is_for_a_library or is_for_the_interpreter:
            return module
        if name.partition(".")[0] not in MODULES:
            resign()
        if module.__name__ in ("atexit", "io", "os"):
            return self.stand_ins.setdefault(module.__name__, self.stand_in(module))
        self.worker.snapshot.add(module)
        return module

    def stand_in(self, module: ModuleType) -> ModuleType:
        """A module's harmless part. To touch the rest is to resign."""
        if module is os:
            self.worker.snapshot.add(os.path)
            members = {name: getattr(os, name) for name in FROM_OS}
            members.update(_exit=self.stop, fdopen=self.tracked(os.fdopen), environ=dict(os.environ))
        elif module is io:
            members = dict(vars(io))
            for name in ["open", "FileIO", "BufferedWriter", "TextIOWrapper"]:
                members[name] = self.tracked(members[name])
        else:
            members = {"register": self.at_exit}
        stand_in = Module(module.__name__)
        vars(stand_in).update(members, __getattr__=lambda name: resign() if hasattr(module, name) else fail(name))
        return stand_in

    def at_exit(self, call: Callable[..., object], *args: object, **options: object) -> object:
        self.exit_calls.append(lambda: call(*args, **options))
        return call


class Worker:
    """What stays from one run to the next."""

    def __init__(self, path: str) -> None:
        with open(path, encoding="utf-8") as file:
            self.source = source = file.read()
        if any(word in source for word in UNFIT_WORDS):
            resign()
        self.code = compile(source, path, "exec", dont_inherit=True)
        self.streams = [sys.stdin, sys.stdout, sys.stderr]
        self.recursion_limit = sys.getrecursionlimit()
        # The calls below the program's own. A thread has none, and the limit is one for all.
        self.own_depth = 0 if "threading" in source else len(["module", "serve", "play"])
        self.digits = getattr(sys, "get_int_max_str_digits", lambda: None)()
        vars(sys).update({name: resign for name in dir(sys) if name.startswith(("set", "addaudit"))})
        if self.digits is not None:
            vars(sys).update(set_int_max_str_digits=SET_DIGITS)
        self.snapshot = Snapshot()
        for module in (sys, builtins, io):
            self.snapshot.add(module)

    def serve(self) -> None:
        orders, replies = os.dup(0), os.dup(1)
        status = 0
        while True:
            for descriptor in range(3):
                attach(descriptor, os.devnull)
            if not IS_PYPY:
                gc.freeze()
            os.write(replies, b"%d\n" % status)
            if not os.read(orders, 1):
                return
            status = Run(self).play()
            self.snapshot.restore()
            self.reset_hidden_state()

    def reset_hidden_state(self) -> None:
        """Resets what lives in C, where the snapshot cannot see."""
        if self.digits is not None:
            SET_DIGITS(self.digits)
        if threading := sys.modules.get("threading"):
            threading.stack_size(0)
        if random := sys.modules.get("random"):
            random.seed()
        if decimal := sys.modules.get("decimal"):
            decimal.setcontext(decimal.Context())


def status_after(error: BaseException) -> int:
    """Reports an uncaught exception as the interpreter does."""
    if isinstance(error, SystemExit):
        if error.code is None or isinstance(error.code, int):
            return int(error.code or 0) if os.name == "nt" else (error.code or 0) & 0xFF
        print(error.code, file=sys.stderr)
    elif isinstance(error, MemoryError) or (IS_PYPY and isinstance(error, RecursionError)):
        resign()
    elif not isinstance(error, Stop):
        traceback = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(traceback), traceback)
    return 1


def cold(code: CodeType) -> CodeType:
    """A copy that has never run, for code that has warmed up takes less stack and less time."""
    return code.replace(co_consts=tuple(cold(it) if type(it) is type(code) else it for it in code.co_consts))


def attach(descriptor: int, path: str) -> None:
    opened = os.open(path, (os.O_WRONLY if descriptor else os.O_RDONLY) | getattr(os, "O_BINARY", 0))
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def reopen(descriptor: int, like: Any) -> IO[Any]:
    """A standard stream, made as the interpreter made `like`."""
    is_raw = isinstance(like.buffer, io.RawIOBase)
    binary: Any = OPEN(descriptor, "wb" if descriptor else "rb", buffering=0 if is_raw else -1, closefd=False)
    newline = None if os.name == "nt" else "\n"
    return io.TextIOWrapper(binary, like.encoding, like.errors, newline, like.line_buffering, write_through=is_raw)


def is_open(file: IO[Any]) -> bool:
    try:
        return not file.closed
    except ValueError:  # It has been detached from its buffer.
        return False


def flush(file: IO[Any]) -> None:
    if is_open(file):
        file.flush()


def was_unflushed(file: IO[Any]) -> bool:
    position = os.lseek(file.fileno(), 0, os.SEEK_CUR)
    file.flush()
    return os.lseek(file.fileno(), 0, os.SEEK_CUR) != position


def fail(name: str) -> NoReturn:
    raise AttributeError(name)


if __name__ == "__main__":
    del sys.argv[0]
    sys.path[0] = os.path.dirname(sys.argv[0])
    try:
        Worker(sys.argv[0]).serve()
    finally:
        resign()
