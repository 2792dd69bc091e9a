"""A Battleship bot to start from: it fires at random, and then around its hits.

battleship simulate --rules classic --program 'mine=python3 starter.py'
"""

import random
import sys

Cell = tuple[int, int]


class Bot:
    """Plays one game."""

    def __init__(self, width: int, height: int, seed: int, lengths: list[int]) -> None:
        self.width, self.height, self.lengths = width, height, lengths
        self.unfired = [(row, col) for row in range(height) for col in range(width)]
        # Take all luck from the seed, so that a game can be played again.
        random.Random(seed).shuffle(self.unfired)
        self.targets: list[Cell] = []
        self.last: Cell = (0, 0)

    def shoot(self) -> Cell:
        """Chooses a cell that has not been fired at."""
        self.last = self.targets.pop() if self.targets else self.unfired[0]
        self.unfired.remove(self.last)
        return self.last

    def learn(self, result: str) -> None:
        """Hears whether the last shot was a miss, a hit, or sunk a ship."""
        if result == "hit":
            row, col = self.last
            around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
            self.targets += [c for c in around if c in self.unfired and c not in self.targets]


def main() -> None:
    """Follows the referee's lines until they end. Print your own notes to sys.stderr."""
    for line in sys.stdin:
        match line.split():
            case ["game", width, height, _contact, seed, *lengths]:
                bot = Bot(int(width), int(height), int(seed), [int(n) for n in lengths])
            case ["turn"]:
                row, col = bot.shoot()
                # To show a heatmap, first print "heat" and a number for each cell, row by row.
                print(f"{row} {col}", flush=True)
            case ["miss" | "hit" | "sunk" as result, *_ship]:
                bot.learn(result)


if __name__ == "__main__":
    main()
