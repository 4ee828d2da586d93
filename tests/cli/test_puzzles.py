# SPDX-License-Identifier: GPL-3.0-or-later

"""fourways-cli puzzles."""

import pytest

from plain_solver import solve


def test_new_goals_are_listed_only_on_request(cli):
    usual = cli.json("puzzles")["puzzles"]
    every = cli.json("puzzles", "--all")["puzzles"]

    assert {puzzle["goal"] for puzzle in usual} == {"survive", "make", "corner"}
    assert [puzzle for puzzle in every if puzzle["goal"] not in ("lock", "grow")] == usual
    assert len(cli.run("puzzles", "--all").stdout.splitlines()) == len(every) > len(usual)


@pytest.mark.parametrize("goal", ["survive", "make", "corner", "lock", "grow"])
def test_chances_follow_from_the_definition_of_the_goal(cli, goal):
    puzzles = [puzzle for puzzle in cli.json("puzzles", "--all")["puzzles"]
               if puzzle["goal"] == goal and puzzle["moves"] == 2][:10]

    assert len(puzzles) == 10
    for puzzle in puzzles:
        assert solve(puzzle) == pytest.approx(puzzle["chances"])
