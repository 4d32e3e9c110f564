"""Prints the seconds that BitBully takes for a file of positions, with no book. Its start-up is not counted."""

import sys
import time
from pathlib import Path

import bitbully


def seconds_for(positions: Path) -> float:
    lines = [line.split() for line in positions.read_text().splitlines()]
    boards = [(bitbully.Board([int(column) - 1 for column in moves]), int(score)) for moves, score in lines]
    solver = bitbully.BitBully(opening_book=None)
    start = time.perf_counter()
    for board, score in boards:
        if solver.mtdf(board) != score:
            sys.exit(f"BitBully does not give {score} for\n{board}")
    return time.perf_counter() - start


if __name__ == "__main__":
    print(seconds_for(Path(sys.argv[1])))
