"""17822, with the discs as a dict of deques from 1, and None for an erased number."""

from __future__ import annotations

from collections import deque

count, size, commands = map(int, input().split())
discs: dict[int, deque[int | None]] = {}
for disc in range(1, count + 1):
    discs[disc] = deque(map(int, input().split()))

for _ in range(commands):
    every, backward, steps = map(int, input().split())
    for disc in range(every, count + 1, every):
        discs[disc].rotate(-steps if backward else steps)
    left = {(disc, at): number for disc, ring in discs.items() for at, number in enumerate(ring) if number is not None}
    total, equal = sum(left.values()), []
    for (disc, at), own in left.items():
        for other in (disc + 1, at), (disc, (at + 1) % size):
            if left.get(other) == own:
                equal += [(disc, at), other]
    for disc, at in equal:
        discs[disc][at] = None
    for (disc, at), own in () if equal else left.items():
        discs[disc][at] = own + (own * len(left) < total) - (own * len(left) > total)
print(sum(number or 0 for ring in discs.values() for number in ring))
