"""A right solution that spreads a move by recursion. The tests set FORMAT."""
import sys

FORMAT = 14891
sys.setrecursionlimit(5000)
words = iter(sys.stdin.read().split())


def read_gear() -> str:
    return "".join(next(words) for _ in range(8 if FORMAT == 4013 else 1))


def spread(row: list[str], gear: int, direction: int, came_from: int) -> None:
    for other in (gear - 1, gear + 1):
        if other != came_from and 0 <= other < len(row):
            if row[min(gear, other)][2] != row[max(gear, other)][6]:
                spread(row, other, -direction, gear)
    row[gear] = row[gear][-direction:] + row[gear][:-direction]


for number in range(1, 1 + (int(next(words)) if FORMAT == 4013 else 1)):
    moves = int(next(words)) if FORMAT == 4013 else 0
    row = [read_gear() for _ in range(int(next(words)) if FORMAT == 15662 else 4)]
    for _ in range(moves or int(next(words))):
        spread(row, int(next(words)) - 1, int(next(words)), -1)
    score = sum(1 if FORMAT == 15662 else 2**i for i, gear in enumerate(row) if gear[0] == "1")
    print(f"#{number} {score}" if FORMAT == 4013 else score)
