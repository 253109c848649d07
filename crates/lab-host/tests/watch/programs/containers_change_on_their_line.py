from __future__ import annotations

import heapq
from array import array
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from queue import Queue

rows, cols = map(int, input().split())  # => rows 3 => cols 4
rings = {1: deque([1, 2, 3])}
rings[1].rotate(1)  # => rings {1:[3,1,2]}
cells: dict[tuple[int, int], list[int]] = defaultdict(list)
cells[0, 1].append(7)  # => cells {[0,1]:[7]}
count = len(cells[2, 2])  # => cells {[0,1]:[7],[2,2]:[]}
del cells[0, 1]  # => cells {[2,2]:[]}
stacks = [[[1], [2]]]
stacks[0][0] += stacks[0][1]  # => stacks [[[1,2],[2]]]
stacks[0][1][:] = []  # => stacks [[[1,2],[]]]
heap = [5]
heapq.heappush(heap, 2)  # => heap [2,5]
push = heap.append
push(9)  # => heap [2,5,9]
while heap.pop() > 5:  # => heap [2]
    pass
copied = [heap.append(it) for it in (3, 4)]  # type: ignore[func-returns-value]  # => heap [2,3,4]
seen = {(0, 0)}
seen -= {(0, 0)}  # => seen []
tally = Counter([1])
tally.update([1])  # => tally {1:2}
waiting: Queue[int] = Queue()
waiting.put(6)  # => waiting [6]
waiting.get()  # => waiting []
packed = array("i", [1, 2])
packed[1] = 3  # => packed [1,3]
mixed = [True, 2.0, 2.5, None, 1 << 70, '원"판']  # => mixed [1,2,_,_,_,"원\"판"]
if (found := rows + cols) > 0:  # => found 7
    print(found)
wide = [[0] * 1000 for _ in range(1000)]
wide[1][1] = wide[999][999] = 1  # => wide [[0,0,0,0],[0,1,0,0],[0,0,0,0],[0,0,0,0]]
long = list(range(1000))
long[7] = 0  # => long [0,1,2,3,4,5,6,0]


def steps() -> Iterator[int]:
    for step in range(2):  # noqa: UP028  # => steps:step 1
        yield step


heap.extend(steps())  # => heap [2,3,4,0,1]
