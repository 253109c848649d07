"""A solution to 17822 with one slip in it, to try gridlab on."""

import sys


def erase(discs: list[list[int]]) -> bool:
    n, m = len(discs), len(discs[0])
    matched = set()
    for row in range(n):
        for col in range(m):
            for other_row, other_col in ((row, (col + 1) % m), (row + 1, col)):
                if other_row < n and discs[other_row][other_col] == discs[row][col] > 0:
                    matched |= {(row, col), (other_row, other_col)}
    for row, col in matched:
        discs[row][col] = 0
    return bool(matched)


def average(discs: list[list[int]]) -> None:
    left = [number for disc in discs for number in disc if number > 0]
    if left:
        mean = sum(left) // len(left)
        for disc in discs:
            disc[:] = [v and v + (v < mean) - (v > mean) for v in disc]


def main() -> None:
    n, _, t = map(int, input().split())
    discs = [list(map(int, input().split())) for _ in range(n)]
    for _ in range(t):
        x, d, k = map(int, input().split())
        cut = k if d == 1 else -k
        for row in range(x - 1, n, x):
            discs[row] = discs[row][cut:] + discs[row][:cut]
        if not erase(discs):
            average(discs)
        print(discs, file=sys.stderr)
    print(sum(map(sum, discs)))


main()
