# SPDX-License-Identifier: GPL-3.0-or-later

"""The maze in the real window."""

import re

import pytest

from desktop import wait_equal, wait_for
from player import KEYS, read_setting, write_settings

SIDES = {"U": (1, -1, 0), "R": (2, 0, 1), "D": (4, 1, 0), "L": (8, 0, -1)}
MAZE = ["--game=maze", "--size=5", "--seed=3"]


def solve(cells, row=0, col=0, came_from=None):
    if (row, col) == (len(cells) - 1, len(cells[0]) - 1):
        return ""
    for move, (bit, down, right) in SIDES.items():
        if cells[row][col] & bit and (row + down, col + right) != came_from:
            if (rest := solve(cells, row + down, col + right, (row, col))) is not None:
                return move + rest
    return None


@pytest.fixture
def way(cli):
    return solve(cli.json("play", *MAZE)["cells"])


def wait_for_moves(player, count):
    wait_equal(lambda: player.figure("Moves"), str(count))


def stored_time(cli, tmp_path):
    """In milliseconds."""
    cli.run("play", "--resume", *MAZE[:2], f"--save={tmp_path}/copy.fourways")
    return int(re.search(r"^elapsed (\d+)", (tmp_path / "copy.fourways").read_text(), re.M)[1])


def test_keys_walk_to_the_goal(launch, way, env, saved):
    player = launch(*MAZE)
    player.play("UL" + way + "UL")
    player.wait_for_text("^Maze solved!$")
    player.wait_for_text("New best time!")
    wait_for_moves(player, len(way))

    player.press("Return")
    wait_for_moves(player, 0)
    player.quit()
    assert saved(*MAZE[:2])["seed"] != "3"
    assert read_setting(env, "fewest-extra-moves") == {"5x5": 0}
    assert read_setting(env, "best-times")["5x5"] > 0


def test_arrow_buttons_walk_to_the_goal(launch, way):
    player = launch(*MAZE)
    for move in way:
        player.click(KEYS[move])
    player.wait_for_text("^Maze solved!$")
    wait_for_moves(player, len(way))
    player.invoke("New Maze")
    wait_for_moves(player, 0)


@pytest.mark.parametrize("device", ["button", "key"])
def test_holding_keeps_going_and_is_one_press(launch, device):
    player = launch("--game=maze", "--size=8", "--seed=33")
    player.point_at(player.find("button", "Right"))
    player.xdotool(*(["mousedown", 1] if device == "button" else ["keydown", "Right"]))
    try:
        wait_for_moves(player, 4)
    finally:
        player.xdotool("mouseup", 1, "keyup", "Right")

    player.press("ctrl+z")
    wait_for_moves(player, 0)


def test_key_during_a_run_is_applied(launch):
    player = launch("--game=maze", "--size=10", "--seed=1")
    player.press("shift+Down", "Up", delay=2)
    wait_for_moves(player, 30)
    player.press("ctrl+z")
    wait_for_moves(player, 29)
    player.press("ctrl+z")
    wait_for_moves(player, 0)


def test_preference_makes_every_key_run(launch, env):
    write_settings(env, keys_run="true")
    player = launch("--game=maze", "--size=10", "--seed=1")
    player.press("Down")
    wait_for_moves(player, 29)


def test_half_walked_maze_and_its_clock_survive_a_restart(launch, way, cli, tmp_path):
    player = launch(*MAZE)
    player.play(way[:4])
    wait_for(lambda: player.figure("Time") >= "0:02", "the clock")
    player.press("ctrl+q")
    player.wait_for_exit()
    before = stored_time(cli, tmp_path)
    assert before >= 2000

    player = launch()
    wait_for_moves(player, 4)
    assert player.figure("Time") >= "0:02"
    player.play(way[4:])
    player.wait_for_text("^Maze solved!$")
    player.quit()
    assert stored_time(cli, tmp_path) > before


@pytest.mark.parametrize("hide", ["pause", "preferences", "game", "minimize"])
def test_clock_stands_while_the_maze_is_out_of_sight(launch, way, cli, saved, tmp_path, hide):
    player = launch(*MAZE)
    player.play(way[0])
    wait_equal(lambda: (saved(*MAZE[:2]) or {}).get("moves"), 1)
    moved = stored_time(cli, tmp_path)
    if hide == "minimize":
        player.xdotool("windowminimize", "--sync", player.window)
    else:
        player.activate(hide, "2048" if hide == "game" else None)

    # Stopping the clock saves the game, and so does quitting.
    wait_for(lambda: stored_time(cli, tmp_path) > moved, "the save")
    stopped = stored_time(cli, tmp_path)
    player.quit()
    assert stored_time(cli, tmp_path) == stopped


def test_key_resumes_a_paused_maze_without_a_blind_move(launch, way):
    player = launch(*MAZE)
    player.press("ctrl+p")
    player.wait_for_text("^Paused$")
    player.play(way[0] + way[:2])
    wait_for_moves(player, 2)
    assert "Paused" not in player.labels()


@pytest.mark.parametrize("help_", ["Hint", "Show Solution"])
def test_help_sets_no_record(launch, way, env, help_):
    player = launch(*MAZE)
    if help_ == "Hint":
        player.click(help_)
    else:
        player.click("More Help")
        player.invoke(help_, "menu item")
        wait_for(lambda: not player.find_all("menu item"), "the menu to close")
    player.play(way)
    player.wait_for_text("no record")
    player.quit()
    assert not read_setting(env, "best-times")


def test_opened_maze_sets_no_record(launch, way, cli, env, tmp_path):
    cli.run("play", *MAZE, f"--moves={way[:-1]}", f"--save={tmp_path}/near.fourways")
    player = launch(tmp_path / "near.fourways")
    wait_for_moves(player, len(way) - 1)
    player.play(way[-1])
    player.wait_for_text("^Only your own first attempt")
    player.quit()
    assert not read_setting(env, "best-times") and not read_setting(env, "fewest-extra-moves")


def test_maze_begun_again_after_its_solution_sets_no_record(launch, cli, env):
    player = launch("--code=maze-6x6-3")
    way = solve(cli.json("play", "--code=maze-6x6-3")["cells"])
    player.activate("solution")
    player.play(way[0])
    wait_for_moves(player, 1)
    player.press("ctrl+c", "ctrl+v")
    wait_for_moves(player, 0)
    player.play(way, delay=2)
    player.wait_for_text("^Only your own first attempt")
    player.quit()
    assert not read_setting(env, "best-times") and not read_setting(env, "fewest-extra-moves")


def test_todays_code_goes_on_with_the_daily_maze_and_its_hint(launch, cli, env):
    way = solve(cli.json("play", "--game=maze", "--daily")["cells"])
    player = launch("--game=maze", "--daily")
    player.activate("solution")
    player.play(way[0])
    wait_for_moves(player, 1)
    player.press("ctrl+c", "ctrl+v")
    player.play(way[1:], delay=2)
    wait_for_moves(player, len(way))
    player.wait_for_text("^First result")
    player.quit()
    assert not read_setting(env, "best-times") and not read_setting(env, "fewest-extra-moves")


def test_undone_steps_count_as_extra_moves(launch, env):
    player = launch("--code=maze-5x4-7")
    player.play("RRDDDLL")
    player.press("ctrl+z", "ctrl+z")
    player.play("RUUURDDD")
    player.wait_for_text(r"^Undoing cost 2 moves\.$")
    player.quit()
    assert read_setting(env, "fewest-extra-moves") == {"5x4": 2}
