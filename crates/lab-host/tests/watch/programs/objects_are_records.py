from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple


class Heading(Enum):
    UP = 3


class Spot(NamedTuple):
    row: int
    col: int


@dataclass
class Fish:
    size: int
    heading: Heading

    def grow(self) -> None:
        """A docstring stays one."""
        self.size += 1  # => fishes [(size=2,heading=3)] => Fish.grow:self (size=2,heading=3)


class Link:
    __slots__ = ("__value", "after")

    def __init__(self, value: int) -> None:
        self.__value = value
        self.after = self


class Game:
    score = 0


fishes = [Fish(1, Heading.UP)]
fishes[0].grow()
Game.score += 4  # => Game (score=4)
spot = Spot(1, 2)  # => spot [1,2]
ring = Link(5)  # => ring (_Link__value=5,after=_)
for value in range(3000):
    head = Link(value)
    head.after, ring = ring, head
chain = [ring]  # => chain [(_Link__value=2999,after=_)]
itself: list[object] = [1]
itself.append(itself)  # => itself [1,_]
print(Fish.grow.__doc__, fishes, spot)
