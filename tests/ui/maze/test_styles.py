# SPDX-License-Identifier: GPL-3.0-or-later

"""The maze's styles, the pointer, the journey and races, in the real window."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from desktop import wait_equal, wait_for
from player import KEYS, Atspi, find_way, has_state, read_setting

STEPS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
LEVELS = ["maze-3x3-1014-branching", "maze-4x4-2006-branching"]

# test-maze.c draws it.
SMALL = "maze-5x4-7"
SOLUTION = "RRDDDRUUURDDD"


def wait_for_moves(player, count):
    wait_equal(lambda: player.figure("Moves"), str(count))


def wait_for_start(player):
    """Of a race, which is counted down first."""
    wait_for_moves(player, 0)
    wait_for(lambda: player.is_enabled("hint"), "the countdown to end")


def pointer_to(player, cols, rows):
    """Returns a function that gives xdotool's words to point at a cell."""
    view = wait_for(lambda: [node for node in player.nodes() if has_state(node, "FOCUSED")])[0]
    wait_for(lambda: view.get_extents(Atspi.CoordType.WINDOW).width > 0, "a layout")
    box = view.get_extents(Atspi.CoordType.WINDOW)
    cell = min(box.width / (cols + 0.15), box.height / (rows + 0.15))
    return lambda row, col: [
        "mousemove", "--window", player.window,
        round(box.x + box.width / 2 + (col + 0.5 - cols / 2) * cell) + 5,
        round(box.y + box.height / 2 + (row + 0.5 - rows / 2) * cell) + 5]


@pytest.mark.parametrize("style, words", [
    ("branching", r"Open: \D+\. Goal"), ("ice", r"Open: \w+ \d"), ("gems", "Gem collected")])
def test_style_is_played_undone_replayed_and_saved(launch, cli, listener, saved, style, words):
    code = f"maze-5x5-1-{style}"
    way = find_way(cli.json, code)
    player = launch(f"--code={code}")
    player.wait_for_text(f"^Shortest: {len(way)}")

    # There and back again; on ice the way back may be another.
    keys = way[0] + "DLUR"["URDL".index(way[0])]
    while key := cli.json("hint", f"--code={code}", f"--moves={keys}")["best"]:
        keys += key
    player.play(keys[:-1])
    listener.next(words)
    player.play(keys[-1])
    player.wait_for_text(f"^1 wrong turn cost {len(keys) - len(way)} move")

    player.press("ctrl+z")
    wait_for_moves(player, len(keys) - 1)
    player.play(keys[-1])
    player.wait_for_text(r"Undoing cost 1 move\.$")

    player.press("ctrl+r")
    player.wait_for_text(f"^{len(keys)} of {len(keys)} played$")
    player.press("Left")
    player.wait_for_text(f"^Played: {KEYS[keys[-1]]}")
    player.quit()
    game = saved("--game=maze", "--size=5")
    assert (game["style"], game["moves"], game["won"]) == (style, len(keys), True)


def test_way_is_traced_with_the_mouse(launch):
    player = launch(f"--code={SMALL}")
    to = pointer_to(player, 5, 4)
    row = col = 0
    player.xdotool(*to(0, 0), "mousedown", 1, *to(0, 0.4), "sleep", 0.5)
    for key in SOLUTION:
        row, col = row + STEPS[key][0], col + STEPS[key][1]
        player.xdotool(*to(row, col), "sleep", 0.03)
    player.xdotool("mouseup", 1)
    player.wait_for_text("^Not one wrong turn!$")
    wait_for_moves(player, len(SOLUTION))


def read_flags(env):
    path = Path(env["XDG_DATA_HOME"], "fourways/player.db")
    if not path.exists():
        return set()
    with closing(sqlite3.connect(path)) as database:
        return {cell for cell, in database.execute("SELECT cell FROM flags")}


def test_click_walks_flick_runs_and_flag_is_kept(launch, env):
    player = launch(f"--code={SMALL}")
    to = pointer_to(player, 5, 4)
    player.xdotool(*to(0, 0), "mousedown", 1, *to(0, 0.5), *to(0, 1), "mouseup", 1)
    wait_for_moves(player, 5)

    # The first is behind a wall.
    player.xdotool(*to(2, 3), "click", 1, "sleep", 0.1, *to(3, 0), "click", 1)
    wait_for_moves(player, 7)

    player.xdotool(*to(1, 3), "click", 3)
    player.press("ctrl+f")
    wait_equal(lambda: read_flags(env), {8, 15})


def test_keys_and_wheel_zoom(launch, env):
    """Zoomed in from the top left, a flag dropped at the same point lands nearer to that corner."""
    player = launch("--code=maze-20x20-1")
    point = pointer_to(player, 20, 20)(12, 12)

    def flagged_cell():
        before = read_flags(env)
        player.xdotool(*point, "click", 3)
        return wait_for(lambda: read_flags(env) ^ before, "the flag").pop()

    whole = flagged_cell()
    player.press("ctrl+plus", "ctrl+plus")
    near = flagged_cell()
    player.press("ctrl+minus")
    assert near < flagged_cell() < whole

    player.press("ctrl+0")
    assert flagged_cell() == whole
    player.xdotool("keydown", "ctrl", "click", "--repeat", 3, "--delay", 20, 4, "keyup", "ctrl")
    assert flagged_cell() < whole
    assert player.figure("Moves") == "0"


def test_menu_sets_style_size_and_fog_together(launch, saved, env):
    player = launch("--game=maze", "--size=3")
    player.wait_for_text("^Branching$")
    player.click("Sizes and Challenges")
    player.invoke("Ice")
    player.wait_for_text("^Ice needs each side from 4 to 200$")
    player.invoke("10 × 10")
    assert next(node for node in player.find_all("", "Fog")
                if node.get_role_name() != "label").do_action(0)
    wait_for(lambda: any(has_state(node, "CHECKED") for node in player.find_all("", "Fog")), "fog")
    player.invoke("Play")
    wait_for(lambda: {"Ice", "Branching"} & set(player.labels()) == {"Ice"}, "the new maze")
    player.quit()
    assert saved("--game=maze", "--size=10")["style"] == "ice"
    assert (read_setting(env, "maze-style"), read_setting(env, "fog")) == ("ice", True)


def test_journey_goes_on_with_one_key_and_is_kept(launch, cli):
    player = launch("--game=maze")
    player.press("ctrl+j")
    player.find("button", "Level 4, not yet reached")
    player.press("Return")
    player.wait_for_text("^Level 1$")
    player.play(find_way(cli.json, LEVELS[0]))
    player.find("button", "Next Level")
    player.press("space")
    player.wait_for_text("^Level 2$")
    player.press("ctrl+h", "ctrl+h")
    player.play(find_way(cli.json, LEVELS[1]))
    player.wait_for_text("so one star")

    player.press("Return")
    player.wait_for_text("^Level 3$")
    assert "Previous game kept" not in player.labels()

    player.press("ctrl+j")
    player.wait_for_text("^4 of 216 stars$")
    player.find("button", "Level 1, Branching, 3 of 3 stars")
    wait_equal(lambda: cli.json("progress")["stars"], 4)


def test_ghost_of_an_earlier_run_is_raced(launch):
    player = launch(f"--code={SMALL}")
    player.play(SOLUTION)
    player.wait_for_text("^Maze solved!$")
    player.quit()

    # The run is a past game now.
    player = launch(f"--code={SMALL}")
    player.play("R")
    wait_for_moves(player, 1)
    player.press("ctrl+g")
    wait_for_start(player)
    player.play(SOLUTION)
    player.wait_for_text("ghost (won )?by")


def test_friends_file_is_raced_and_sets_no_record(launch, cli, env, tmp_path):
    cli.run("play", f"--code={SMALL}", f"--moves={SOLUTION}", f"--save={tmp_path}/friend.fourways")
    player = launch(tmp_path / "friend.fourways")
    player.click("Race Ghost")
    wait_for_start(player)
    player.play(SOLUTION)
    player.wait_for_text("^The ghost won by")
    player.quit()
    assert not read_setting(env, "best-times")
