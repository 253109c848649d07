"""Runs the program that the first argument names as `python` would, and records its variables."""

from __future__ import annotations

import ast
import builtins
import os
import sys
import threading
from collections import Counter
from types import ModuleType

from gridlab_recorder import Recorder
from gridlab_rewriter import Rewriter

# The frames that the tracer adds below the program's and above them.
TRACER_FRAMES = 12


def main() -> None:
    del sys.argv[0]
    path = sys.argv[0]
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    rewriter = Rewriter(tree)
    code = compile(ast.fix_missing_locations(rewriter.visit(tree)), path, "exec", dont_inherit=True)
    recorder = Recorder(list(rewriter.variables))

    def note_crash(error: BaseException) -> None:
        trace, lines = error.__traceback__, []
        while trace:
            if trace.tb_frame.f_code.co_filename == path:
                lines.append(trace.tb_lineno)
            trace = trace.tb_next
        if lines:
            # The stack runs out wherever it happens to, so the line to name is the call that fills it.
            recorder.crash(Counter(lines).most_common(1)[0][0] if isinstance(error, RecursionError) else lines[-1])

    def on_thread_error(error: threading.ExceptHookArgs) -> None:
        if isinstance(error.exc_value, Exception):
            note_crash(error.exc_value)
        report_thread_error(error)

    report_thread_error, threading.excepthook = threading.excepthook, on_thread_error
    program = sys.modules["__main__"] = ModuleType("__main__")
    vars(program).update(__file__=path, __builtins__=builtins)
    sys.setrecursionlimit(sys.getrecursionlimit() + TRACER_FRAMES)
    try:
        exec(code, vars(program))  # noqa: S102 (it is the program to be run)
    except Exception as error:
        note_crash(error)
        raise


main()
