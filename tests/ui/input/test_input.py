# SPDX-License-Identifier: GPL-3.0-or-later

"""Keys, drags and the wheel, the switch, and when the maze's clock stands."""

import random
import re

import pytest

from desktop import gtk_version, wait_equal, wait_for
from player import write_settings


def test_200_keys_5_ms_apart_give_the_game_of_the_command_line(launch, cli, saved):
    moves = "".join(random.Random(1).choices("LRUD", k=200))
    expected = cli.json("play", "--size=9", "--seed=42", f"--moves={moves}")
    assert expected["moves"] > 190

    player = launch("--size=9", "--seed=42")
    player.play(moves, delay=5)
    wait_equal(player.board, expected["board"])
    wait_equal(lambda: saved("--size=9"), expected)
    assert player.figure("Score") == player.figure("Best") == str(expected["score"])


def test_keypad_and_letters(launch, expect):
    player = launch("--seed=42")
    player.press("KP_Left", "KP_Down", "KP_Right", "KP_Up")
    expect(player, "LDRU")
    player.press("h", "j", "k", "l")
    expect(player, "LDRU" "LDUR")
    player.press("w", "a", "s", "d")
    expect(player, "LDRU" "LDUR" "ULDR")
    player.press("Caps_Lock", "38", "39", "40", "25", "43", "Caps_Lock")
    expect(player, "LDRU" "LDUR" "ULDR" "LDRUL")


def test_undo_and_redo_keys(launch, expect):
    player = launch("--seed=42")
    assert not player.is_enabled("undo")
    player.press("Left", "Down", "Right", "ctrl+z", "ctrl+z", "ctrl+z", "ctrl+shift+z")
    expect(player, "L")
    player.press("ctrl+y")
    expect(player, "LD")


def test_arrows_play_wherever_the_focus_is(launch, expect):
    player = launch("--seed=42")
    player.press("Tab", "Left", "Tab", "Tab", "Down", "shift+Tab", "Right")
    expect(player, "LDR")

    player.click("Undo")
    expect(player, "LD")
    player.press("Up")
    expect(player, "LDU")

    player.press("F10")
    player.find("menu item", "Preferences")
    player.press("Down", "Down", "Escape")
    wait_for(lambda: not player.find_all("menu item"), "the menu to close")
    player.press("Right")
    expect(player, "LDUR")


def test_keys_wait_under_a_dialog(launch, expect):
    player = launch("--seed=42")
    player.press("Left", "F1")
    player.wait_for_text("^Nothing Is Lost$")
    player.press("Right", "ctrl+z", "ctrl+n")
    player.close_dialog()
    player.press("Down")
    expect(player, "LD")


def test_slanted_slow_drag_beside_the_board_is_one_move(launch, expect, env):
    write_settings(env, window_width=1200, window_height=600)
    player = launch("--seed=42")
    player.xdotool("mousemove", "--window", player.window, 260, 300, "mousedown", 1)
    for _ in range(10):
        player.xdotool("mousemove_relative", "--", -20, -7)
    expect(player, "L")
    player.xdotool("sleep", 0.5, "mouseup", 1)
    player.press("Down")
    expect(player, "LD")


@pytest.mark.parametrize("reversed_, order", [("false", "UDLR"), ("true", "DURL")])
def test_burst_of_wheel_clicks_is_one_move_the_way_it_turns(launch, expect, env, reversed_, order):
    buttons = dict(zip(order, (4, 5, 6, 7)))
    write_settings(env, reverse_swipes=reversed_)
    player = launch("--seed=42")
    player.xdotool("mousemove", "--window", player.window, 300, 300)
    for move, n_clicks in zip("LDRU", (1, 8, 3, 1)):
        # A silence ends a burst.
        player.xdotool("click", "--repeat", n_clicks, "--delay", 1, buttons[move], "sleep", 0.3)
    expect(player, "LDRU")


def test_learn_is_a_place_on_the_switch(launch, env):
    write_settings(env, window_width=370)
    player = launch("--game=maze")
    player.click("Learn")
    wait_equal(lambda: player.state("place"), "learn")
    assert player.state("game") == "maze"
    player.press("Escape")
    wait_equal(lambda: player.state("place"), "maze")
    player.press("alt+3", "alt+3")
    player.wait_for_text("^The Road$")
    player.click("2048")
    wait_for(player.board)
    assert not player.is_enabled("back")


def test_clock_stands_on_another_workspace(launch, desktop):
    player = launch("--game=maze", "--size=10", "--seed=1")
    player.play("D")
    wait_equal(lambda: player.figure("Moves"), "1")

    desktop.run("xdotool", "set_num_desktops", 2)
    try:
        desktop.run("xdotool", "set_desktop", 1, "sleep", 1)
        left_at = player.figure("Time")
        assert re.fullmatch(r"\d+:\d\d", left_at)
        desktop.run("xdotool", "sleep", 1.5)
        assert player.figure("Time") == left_at
    finally:
        desktop.run("xdotool", "set_desktop", 0, "set_num_desktops", 1)
    wait_for(lambda: player.figure("Time") != left_at, "the clock to go on")


def test_pad_can_be_shown_in_2048(launch, expect):
    player = launch("--seed=42")
    assert not player.find_all("button", "Left")
    player.press("ctrl+comma")
    player.invoke("Arrow Buttons", "switch" if gtk_version() >= (4, 10) else "check box")
    player.find("button", "Left")
    player.close_dialog()
    player.click("Left")
    player.press("Down")
    expect(player, "LD")


def test_f11_fills_the_screen_and_leaves_it(launch):
    player = launch()
    before = player.size()
    player.press("F11")
    wait_equal(player.size, (1920, 1080))
    player.press("F11")
    wait_equal(player.size, before)


def test_actions_of_the_first_release_keep_their_names_and_targets(launch):
    released = {
        "s": "game move size",
        "": "about autoplay copy-code daily enter-code fullscreen help hint history import "
            "new-game open other-size paste-code pause preferences read redo restore review "
            "save-as shortcuts solution undo",
    }
    [actions] = launch().call("DescribeAll", "()")

    assert {(name, target) for name, (_, target, _) in actions.items()} >= {
        (name, target) for target, names in released.items() for name in names.split()}


@pytest.mark.parametrize("action, ready, keys, size", [
    ("other-size", "^Columns$", ["3", "0"], "30x20"),
    ("enter-code", "on any computer", ["m a z e minus 1", "2 minus 7"], "12x12"),
])
def test_typing_goes_on_after_the_window_is_resized(launch, action, ready, keys, size):
    player = launch("--game=maze")
    player.activate(action)
    player.wait_for_text(ready)
    wait_for(player.dialog_has_focus, "the dialog's focus")
    player.press(*keys[0].split())
    player.resize(400, 700)
    player.wait_for_text(ready)
    player.press(*keys[1].split(), "Return")

    wait_equal(lambda: player.state("size"), size)
