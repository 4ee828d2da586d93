# SPDX-License-Identifier: GPL-3.0-or-later

"""fourways-cli play and hint, in the maze."""

import pytest

from maze_spec import draw, generate

SMALL = ["--game=maze", "--size=5x4", "--seed=7"]
SOLUTION = "RRDDDRUUURDDD"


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
        "player": [1, 2], "shortest": 13, "style": "classic", "goal": [3, 4], "gems": [],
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


@pytest.mark.parametrize("style, cols, rows", [
    ("branching", 2, 2), ("branching", 5, 5), ("branching", 31, 20),
    ("ice", 4, 4), ("ice", 4, 19), ("ice", 12, 12),
    ("gems", 4, 4), ("gems", 9, 7), ("gems", 5, 23)])
@pytest.mark.parametrize("seed", [0, 2**64 - 1])
def test_style_is_the_documented_one(cli, style, cols, rows, seed):
    maze = generate(cols, rows, style, seed)
    position = cli.json("play", f"--code=maze-{cols}x{rows}-{seed}-{style}")
    assert sum(position["cells"], []) == [sum(1 << side for side in cell) for cell in maze.open]
    assert [position["player"], position["goal"], *position["gems"]] == [
        list(divmod(cell, cols)) for cell in (maze.start, maze.goal, *maze.gems)]
    assert (position["style"], position["shortest"]) == (style, maze.shortest)


@pytest.mark.parametrize("style", ["branching", "ice", "gems"])
def test_hints_solve_a_saved_maze_at_par(cli, style, tmp_path):
    file = tmp_path / "maze.fourways"
    par = cli.json("play", *SMALL, f"--style={style}", "--fog", f"--save={file}")["shortest"]
    assert file.read_text().startswith("fourways 2\n")

    keys = ""
    for _ in range(par):
        keys += cli.json("hint", file, f"--moves={keys}")["best"]
    position = cli.json("play", file, f"--moves={keys}")
    assert (position["won"], position["moves"], position["gems"]) == (True, par, [])
    assert (position["style"], position["player"]) == (style, position["goal"])


def test_size_that_a_style_cannot_serve_names_the_range(cli):
    result = cli.run("play", "--game=maze", "--style=ice", "--size=3x9")
    assert result.returncode == 2
    assert "from 4 to 200" in result.stderr
