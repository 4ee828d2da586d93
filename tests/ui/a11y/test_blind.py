# SPDX-License-Identifier: GPL-3.0-or-later

"""Playing with nothing but keys and what a screen reader is told."""

import itertools
import re

import pytest

from desktop import wait_equal, wait_for
from player import DIALOGS, TRAP, has_state, patiently, write_settings

CONTROLS = ("button", "check box", "combo box", "menu item", "page tab", "slider", "switch",
            "table", "table cell", "text", "entry")
BACK = {"Up": "Down", "Down": "Up", "Left": "Right", "Right": "Left"}


def read_board(player, listener):
    player.press("ctrl+b")
    return [[0 if tile == "empty" else int(tile) for tile in row.split(", ")]
            for row in re.findall(r"Row \d: ([^.]+)\.", listener.next("^Row 1:"))]


def test_whole_game_of_2048(launch, listener, saved):
    player = launch("--size=3x2", "--seed=5")
    moves = 0

    for key in itertools.cycle(["Left", "Down", "Right", "Up"]):
        player.press(key)
        heard = listener.next("^(Blocked|Merged|New )")
        if new := re.search(r"New (\d), row (\d), column (\d)", heard):
            moves += 1
            board = read_board(player, listener)
            assert board[int(new[2]) - 1][int(new[3]) - 1] == int(new[1])
        if over := re.search(r"Game over\. Final score (\d+)\.", heard):
            break

    player.quit()
    game = saved("--size=3x2")
    assert game["over"]
    assert (game["board"], game["moves"], game["score"]) == (board, moves, int(over[1]))


def test_merge_and_win_are_announced(launch, listener):
    player = launch("--board=1024,1024,2,2/0,0,0,0/0,0,0,0/0,0,0,0", "--seed=1")
    player.press("Left")
    assert re.fullmatch(r"Merged into 2048, 4\. New \d, row \d, column \d\. Score 2052\. You win!",
                        listener.next("^Merged"))


def test_cells_are_read_without_a_move(launch, listener):
    player = launch("--board=2,4/8,0")
    assert [cell.get_name() for cell in player.find_all("table cell")] == [
        "2, row 1, column 1", "4, row 1, column 2", "8, row 2, column 1", "empty, row 2, column 2"]

    player.press("ctrl+Right")
    assert listener.next("^4") == "4, row 1, column 2"
    player.press("ctrl+Down")
    assert listener.next("^empty") == "empty, row 2, column 2"
    assert player.board() == [[2, 4], [8, 0]]


def test_whole_maze(launch, listener, saved):
    player = launch("--game=maze", "--size=5", "--seed=8")
    player.press("ctrl+b")
    heard = listener.next("^Row 1, column 1")
    assert heard.endswith("Goal: Down 4, Right 4.")
    way_back = []

    while "Maze solved!" not in heard:
        ways = re.search(r"Open: ([^.]+)\.", heard)[1].split(", ")
        if fresh := [way for way in ways if "walked" not in way]:
            way_back.append(BACK[fresh[0]])
        player.press(fresh[0] if fresh else way_back.pop())
        heard = listener.next("^Row")

    player.quit()
    assert saved("--game=maze", "--size=5")["won"]
    assert f"Shortest {len(way_back)}." in heard


def unnamed_controls(player):
    """GTK 4.8 names what has no name after its class."""
    controls = wait_for(lambda: patiently(lambda: [
        (node.get_role_name(), node.get_name()) for node in player.nodes()
        if node.get_role_name().endswith(CONTROLS)]))
    return [control for control in controls if re.search("^$|^(Gtk|Adw|Fw)[A-Z]|_", control[1])]


@pytest.mark.parametrize("width", [360, 700])
def test_every_control_of_the_window_has_a_name(launch, env, width):
    write_settings(env, window_width=width)
    player = launch("--seed=42")
    player.press("Left", "ctrl+n")
    player.wait_for_text("^Previous game kept$")
    assert unnamed_controls(player) == []

    player.press("ctrl+p")
    player.find("slider")
    assert unnamed_controls(player) == []

    player.press("alt+2", "F10")
    player.find("menu item")
    assert unnamed_controls(player) == []


def test_every_control_of_the_dialogs_has_a_name(launch):
    player = launch(TRAP)
    player.press("Left")
    player.wait_for_text("^Game Over$")

    for action, text in DIALOGS.items():
        player.activate(action)
        player.wait_for_text(text)
        if action != "about":  # which is the toolkit's, with parts that it keeps out of sight
            assert unnamed_controls(player) == [], action
        player.close_dialog()


def test_every_control_of_today_and_the_maze_has_a_name(launch):
    player = launch(TRAP)
    player.play("L")
    for key, text in [("ctrl+t", "^Your Progress$"), ("ctrl+l", "1 move"), ("alt+2", "^Level 1$"),
                      ("ctrl+j", "^First Steps$")]:
        player.press(key)
        player.wait_for_text(text)
        assert unnamed_controls(player) == [], text


def test_every_control_of_review_and_learn_has_a_name(launch):
    player = launch(TRAP)
    player.play("L")

    for keys, text in [(["ctrl+r"], "^Accuracy$"), (["m"], "^1 of 1$"),
                       (["Escape", "Escape", "ctrl+e"], "^Analysis Board$"),
                       (["alt+3"], "^Puzzle Themes$"), (["Down", "Return"], "^Step 1 of 5$")]:
        player.press(*keys)
        player.wait_for_text(text)
        assert unnamed_controls(player) == [], text

    for names, text in [(["Climb to 512"], "^Give Up$"),
                        (["Reach 8192", "Snake, 8 Free Cells"], "^Build another 32$")]:
        player.press("Escape")
        for name in names:
            player.invoke(name)
        player.wait_for_text(text)
        assert unnamed_controls(player) == [], text


def test_tab_reaches_every_button(launch):
    player = launch("--seed=42")
    player.press("Left")
    wait_equal(lambda: player.is_enabled("undo"), True)
    wanted = {"Undo", "New Game", "Sizes and Challenges", "Main Menu", "2048", "Maze", "Today",
              "Learn", "Hint", "More Help"}

    def all_reached():
        player.press("Tab")
        wanted.difference_update(patiently(lambda: [
            node.get_name() for node in player.find_all("button") if has_state(node, "FOCUSED")]))
        return not wanted

    wait_for(all_reached, wanted, timeout=60)
