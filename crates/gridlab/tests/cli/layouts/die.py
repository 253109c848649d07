"""23288, with the die as a list of six faces and the rest as scalars."""

from __future__ import annotations

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
# Where each face comes from: top, bottom, north, south, west, east.
TIPS = [
    (4, 5, 2, 3, 1, 0),
    (2, 3, 1, 0, 4, 5),
    (5, 4, 2, 3, 0, 1),
    (3, 2, 0, 1, 4, 5),
]

rows, cols, moves = map(int, input().split())
numbers = [list(map(int, input().split())) for _ in range(rows)]


def region(r: int, c: int, number: int, seen: set[tuple[int, int]]) -> int:
    is_inside = 0 <= r < rows and 0 <= c < cols
    if is_inside and numbers[r][c] == number and (r, c) not in seen:
        seen.add((r, c))
        for down, right in STEPS:
            region(r + down, c + right, number, seen)
    return len(seen)


faces = [1, 6, 2, 5, 4, 3]
row = col = way = score = 0
for _ in range(moves):
    if not (0 <= row + STEPS[way][0] < rows and 0 <= col + STEPS[way][1] < cols):
        way ^= 2
    row, col = row + STEPS[way][0], col + STEPS[way][1]
    faces = [faces[source] for source in TIPS[way]]
    here = numbers[row][col]
    score += here * region(row, col, here, set())
    way = (way + (faces[1] > here) - (faces[1] < here)) % 4
print(score)
