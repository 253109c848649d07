import sys
import threading


def sink(depth: int) -> int:
    return sink(depth - 1) + 1 if depth else 0


def main() -> None:
    deepest = sink(5000)  # => main:deepest 5000
    print(1 // (deepest - 5000))  # => crash


sys.setrecursionlimit(10**5)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()
