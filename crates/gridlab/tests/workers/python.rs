//! Python programs, for CPython and PyPy alike unless their table says otherwise.

use crate::Row;

const ECHO: [&str; 3] = ["0", "1", "2"];

#[rustfmt::skip]
pub const WARM: &[Row] = &[
    ("input", ECHO, "if __name__ == '__main__':\n print(input())"),
    ("readline", ECHO, "import sys\ninput = sys.stdin.readline\nsys.stdout.write(input())"),
    ("buffers", ECHO, "from sys import stdin, stdout\nstdout.buffer.write(stdin.buffer.read())"),
    ("open_0", ECHO, "print(open(0).read())"),
    ("dev_stdin", ECHO, "import os\nprint(open('/dev/stdin' if os.name == 'posix' else 0).read())"),
    ("os_read_and_write", ECHO, "import io, os\nos.write(1, io.BytesIO(os.read(0, os.fstat(0).st_size)).readline())"),
    ("closed_streams", ECHO, "import sys\nwith open(0) as f: print(f.read())\nsys.stdout.close()"),
    ("rewrapped_streams", ECHO, "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')\nprint(input())"),
    ("output_at_exit", ECHO, "import atexit, io, sys\nsys.stdout = kept = io.StringIO()\n\
        @atexit.register\ndef write(): sys.__stdout__.write(kept.getvalue())\nprint(input())"),
    ("input.txt", ECHO, "import sys\nsys.stdin = open('input.txt')\nsys.stdout = open('output.txt', 'w')\nprint(input())"),
    ("exits", ["0", "1!", "2!"], "import sys\nn = int(input())\nprint(n)\n[exit, sys.exit, quit][n]([None, 3, 'bye'][n])\nprint(9)"),
    ("os_exit_without_a_flush", ["", "1", "2!"], "import os\nn = int(input())\n\
        try:\n print(n, flush=n > 0)\n os._exit(n // 2)\nfinally:\n print(9, flush=True)"),
    ("an_exception_after_the_answer", ["0!", "1", "2"], "n = int(input())\nprint(n)\n1 // n"),
    ("reading_past_the_end", ["0!", "1!", "2!"], "print(input())\ninput()"),
    ("a_global_of_the_run_before", ["0", "!", "!"], "if input() == '0': left = 0\nprint(left)"),
    ("a_module_of_the_run_before", ["0", "!", "!"], "if input() == '0': import math\nprint(math.floor(0))"),
    ("a_patched_module", ["7", "1", "2"], "import math\nn = int(input())\nif n == 0: math.floor = lambda _: 7\nprint(math.floor(n))"),
    ("a_patched_builtin", ["7", "1", "2"], "import builtins\nn = int(input())\nif n == 0: builtins.abs = builtins.set = lambda _: 7\nprint(abs(n))"),
    ("a_patched_class", ["7", "!", "!"], "from collections import Counter\nif input() == '0': Counter.left = 7\nprint(Counter.left)"),
    ("a_patched_function", ["7", "!", "!"], "from copy import deepcopy\nif input() == '0': deepcopy.left = 7\nprint(deepcopy.left)"),
    ("a_longer_list_in_sys", ["2", "2", "2"], "import sys\nsys.argv.append('')\nprint(len(sys.argv))"),
    ("a_changed_environment", ["7", "!", "!"], "import os\nif input() == '0': os.environ['LEFT'] = '7'\nprint(os.environ['LEFT'])"),
    ("a_changed_precision", ["0.33", "0.333", "0.333"], "from decimal import *\nif input() == '0': getcontext().prec = 2\nprint(str(Decimal(1) / 3)[:5])"),
    ("a_thread_with_a_big_stack", ECHO, "import sys, threading, time\nsys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 27)\n\
        def f(d): return d and f(d - 1)\ndef main():\n time.sleep(0.01)\n print(int(input()) + f(20000))\nthreading.Thread(target=main).start()"),
    ("a_thread_that_raises", ["", "1", "0"], "import threading\nthreading.Thread(target=lambda: print(1 // int(input()))).start()"),
    ("the_order_of_a_constant_set", ["24 8 0 16"; 3], "print(*[it for it in {24, 8, 0, 16}])"),
    ("common_modules", ECHO, "import bisect, functools, heapq, itertools, re\nfrom dataclasses import dataclass\nfrom typing import List\n\
        @dataclass\nclass A:\n n: List[str]\nprint(*A(re.findall('[0-9]', input())).n)"),
];

const RAISED_LIMIT: Row = (
    "a_recursion_limit_of_the_run_before",
    ["0", "!", "!"],
    "import sys\nif input() == '0': sys.setrecursionlimit(10**5)\ndef f(d): return d and f(d - 1) * 2\nprint(f(20000))",
);

#[rustfmt::skip]
pub const WARM_IN_CPYTHON: &[Row] = &[
    RAISED_LIMIT,
    ("recursion_to_the_very_limit", ["0", "0", "!"], "import sys\nsys.setrecursionlimit(500)\n\
        def f(d): return f(d - 1) if d else 0\ndef room():\n try: return room() + 1\n except RecursionError: return 0\n\
        n = int(input())\nassert 497 <= room() <= 498\nprint(f(room() - 1 + n))"),
];

pub const FRESH_IN_PYPY: &[Row] = &[RAISED_LIMIT];

#[rustfmt::skip]
pub const FRESH: &[Row] = &[
    ("a_daemon_thread", ECHO, "import threading, time\nthreading.Thread(target=time.sleep, args=[60], daemon=True).start()\nprint(input())"),
    ("a_file_that_is_left_unflushed", ECHO, "out = open(1, 'w')\nout.write(input())"),
    ("a_changed_folder", ECHO, "import os\nos.chdir('..')\nprint(input())"),
    ("a_trace_function", ECHO, "import sys\nsys.settrace(lambda *_: None)\nprint(input())"),
    ("a_module_that_reaches_the_system", ECHO, "import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\nprint(input())"),
    ("too_much_memory", ["0", "1", "!"], "n = int(input())\nheld = b'x' * (n // 2 * 450 << 20)\nprint(n) if n < 2 else exit(1)"),
    ("a_run_near_the_time_limit", ECHO, "import time\nn = int(input())\nend = time.process_time() + n // 2 * 1.1\nwhile time.process_time() < end: pass\nprint(n)"),
    ("a_long_sleep", ["0", "1", "!"], "import time\nn = int(input())\ntime.sleep(n // 2 * 600)\nprint(n)"),
];
