from __future__ import annotations

room = [[0, 0], [0, 0]]


def index(row: int) -> int:
    doubled = 2 * row
    return doubled // 2


def warm(row: list[int]) -> None:
    row[1] += 5  # => room [[0,5],[0,0]] => warm:row [0,5] => main:mine [[0,5],[0,0]]


def descend(depth: int, path: list[int]) -> None:
    if depth:
        descend(depth - 1, [9])
        path[0] = depth  # => descend:path [1] => main:trail [1]


def main() -> None:
    mine = room
    warm(mine[0])
    room[0][index(0)] = index(7)  # => room [[7,5],[0,0]] => end warm:row [0,5]
    room[0][0], room[1][1] = room[1][1], room[0][0]  # => room [[0,5],[0,7]]
    gone = room[1]
    room[1] = [1, 1]  # => room [[0,5],[1,1]]
    gone[0] = 8  # => main:gone [8,7] => end room [[0,5],[1,1]]
    shared = [[0] * 2] * 2
    shared[0][0] = 1  # => main:shared [[1,0],[1,0]]
    trail = [0]
    descend(1, trail)
    total = 0

    def add() -> None:
        nonlocal total
        total += 3  # => main:total 3

    add()
    print(total)


if __name__ == "__main__":
    main()
