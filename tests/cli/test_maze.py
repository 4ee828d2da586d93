# SPDX-License-Identifier: GPL-3.0-or-later

"""fourways-cli play and hint, in the maze."""

import pytest

SMALL = ["--game=maze", "--size=5x4", "--seed=7"]
SOLUTION = "RRDDDRUUURDDD"


def draw(seed, k):
    z = (seed + (k + 1) * 0x9E3779B97F4A7C15) % 2**64
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
    return ((z ^ z >> 31) >> 11) / 2**53


def carve(cols, rows, seed):
    """The generator as docs/file-format.md describes it."""
    cells = [[0] * cols for _ in range(rows)]
    way = [(0, 0)]
    reached = {(0, 0)}
    while way:
        row, col = way[-1]
        around = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]
        choices = [(side, (r, c)) for side, (r, c) in enumerate(around)
                   if 0 <= r < rows and 0 <= c < cols and (r, c) not in reached]
        if not choices:
            way.pop()
            continue
        side, (r, c) = choices[int(draw(seed, len(reached) - 1) * len(choices))]
        cells[row][col] |= 1 << side
        cells[r][c] |= 1 << (side + 2) % 4
        reached.add((r, c))
        way.append((r, c))
    return cells


def test_position_has_the_specified_keys(cli):
    assert cli.json("play", *SMALL, "--moves=RRD") == {
        "game": "maze", "size": "5x4", "seed": "7", "moves": 3, "won": False, "over": False,
        "cells": [[2, 10, 12, 6, 12], [2, 12, 5, 5, 5], [6, 9, 5, 5, 5], [3, 10, 11, 9, 1]],
        "player": [1, 2], "shortest": 13,
    }


@pytest.mark.parametrize("cols, rows, seed", [(2, 2, 1), (35, 9, 2**64 - 1), (200, 200, 3)])
def test_maze_is_the_documented_one(cli, cols, rows, seed):
    assert cli.json("play", f"--code=maze-{cols}x{rows}-{seed}")["cells"] == carve(cols, rows, seed)


def test_default_size(cli):
    assert cli.json("play", "--game=maze")["size"] == "20x20"


def test_walls_and_keys_after_the_win_are_no_moves(cli):
    position = cli.json("play", *SMALL, f"--moves=ULD{SOLUTION}UU")
    assert (position["player"], position["moves"]) == ([3, 4], 13)
    assert position["won"] and position["over"]


def test_hints_lead_the_shortest_way(cli):
    hints = [cli.json("hint", *SMALL, f"--moves={SOLUTION[:n]}") for n in range(14)]
    assert hints == [{"best": key} for key in [*SOLUTION, None]]


def test_hint_leads_out_of_a_dead_end(cli):
    assert cli.json("hint", *SMALL, "--moves=RRDDDLLU") == {"best": "D"}
    assert cli.run("hint", *SMALL, "--moves=RRDDDLLU").stdout.endswith("Best move: Down\n")


def test_maze_is_drawn_in_text(cli):
    assert cli.run("play", "--code=maze-2x2-0", "--moves=D").stdout == (
        "+---+---+\n"
        "|   |   |\n"
        "+   +   +\n"
        "| @   * |\n"
        "+---+---+\n"
        "Moves: 1, shortest way: 2\n")
