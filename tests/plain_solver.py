# SPDX-License-Identifier: GPL-3.0-or-later

"""Solves a puzzle of `fourways-cli puzzles --json` by its definition, with none of our code."""

from functools import cache


@cache
def squeeze(line):
    tiles, merged = [tile for tile in line if tile], []
    while tiles:
        tile = tiles.pop(0)
        merged.append(tile + tiles.pop(0) if tiles[:1] == [tile] else tile)
    return tuple(merged + [0] * (4 - len(merged)))


def moves(rows):
    """The board after each legal key."""
    def left(lines):
        return tuple(map(squeeze, lines))

    def right(lines):
        return tuple(squeeze(line[::-1])[::-1] for line in lines)

    boards = {"L": left(rows), "R": right(rows),
              "U": tuple(zip(*left(zip(*rows)))), "D": tuple(zip(*right(zip(*rows))))}
    return {key: board for key, board in boards.items() if board != rows}


def is_built(puzzle, rows):
    """Whether a "lock" or a "grow" goal is met."""
    (top, left), (row, column) = puzzle["corner"], puzzle["cell"]
    if rows[top][left] < max(map(max, rows)):
        return False
    if puzzle["goal"] == "grow":
        return rows[row][column] == puzzle["tile"]

    edge = rows[top] if row == top else tuple(line[left] for line in rows)
    return 0 not in squeeze(edge)


def solve(puzzle):
    """The chance of the goal after each legal key."""
    @cache
    def before(rows, left):
        highest = max(map(max, rows))
        if puzzle["goal"] == "make" and (highest >= puzzle["tile"] or left == 0):
            return highest >= puzzle["tile"]
        if "cell" in puzzle and (is_built(puzzle, rows) or left == 0):
            return is_built(puzzle, rows)
        if left > 0:
            return max((after(board, left - 1) for board in moves(rows).values()), default=0)
        if puzzle["goal"] == "corner" and rows[puzzle["corner"][0]][puzzle["corner"][1]] < highest:
            return 0
        return any(0 in row for row in rows) or bool(moves(rows))

    @cache
    def after(rows, left):
        empty = [(r, c) for r in range(4) for c in range(4) if rows[r][c] == 0]
        return sum(odds * before((*rows[:r], (*rows[r][:c], tile, *rows[r][c + 1:]), *rows[r + 1:]),
                                 left)
                   for r, c in empty for tile, odds in ((2, 0.9), (4, 0.1))) / len(empty)

    start = tuple(map(tuple, puzzle["board"]))
    return {key: after(board, puzzle["moves"] - 1) for key, board in moves(start).items()}
