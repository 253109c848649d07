"""A solution to 21610 with a slip that is on no list, to try gridlab on."""

MOVES = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]


def copy_water(baskets: list[list[int]], row: int, col: int) -> None:
    n = len(baskets)
    for r in (row - 1, row + 1):
        for c in (col - 1, col + 1):
            if 0 <= r < n and 0 <= c < n and baskets[r][c] > 0:
                baskets[row][col] += 1


def main() -> None:
    n, m = map(int, input().split())
    baskets = [list(map(int, input().split())) for _ in range(n)]
    clouds = [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)]
    for _ in range(m):
        d, s = map(int, input().split())
        down, right = MOVES[d - 1]
        clouds = [((r + down * s) % n, (c + right * s) % n) for r, c in clouds]
        for r, c in clouds:
            baskets[r][c] += 1
        for r, c in clouds:
            copy_water(baskets, r, c)
        cells = [(r, c) for r in range(n) for c in range(n) if (r, c) not in clouds]
        clouds = [(r, c) for r, c in cells if baskets[r][c] >= 2]
        for r, c in clouds:
            baskets[r][c] //= 2
    print(sum(map(sum, baskets)))


main()
