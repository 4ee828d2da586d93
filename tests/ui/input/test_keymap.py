# SPDX-License-Identifier: GPL-3.0-or-later

"""Keyboard layouts, the player's own keys, and the list of shortcuts. Numbers are keycodes."""

import pytest

from desktop import wait_equal, wait_for
from player import has_state, read_setting, write_settings

CTRL, ALT, SHIFT = 37, 64, 50


@pytest.fixture
def layout(desktop):
    yield lambda name, variant="": desktop.run("setxkbmap", "-layout", name, "-variant", variant)
    desktop.run("setxkbmap", "-layout", "us", "-variant", "")


def tab_to(player, name):
    """Presses Tab until the control of that name has the focus."""
    def has_focus():
        player.press("Tab")
        # Two round trips, so that the key has been handled.
        player.is_enabled("move")
        player.is_enabled("move")
        return has_state(control, "FOCUSED")

    control = wait_for(lambda: [node for node in player.nodes() if node.get_name() == name
                                and has_state(node, "FOCUSABLE")], name)[0]
    wait_for(has_focus, f"the focus on {name}")


def listed_keys(player):
    """The texts of the list of shortcuts, in a line, without the strokes between keys."""
    def read():
        texts = [text for text in player.labels() if text.strip(" /")]
        return "Close Window" in texts and " ".join(texts)

    player.activate("shortcuts")
    return wait_for(read, "the list of shortcuts")


@pytest.mark.parametrize("name, cluster", [("ru", "Ц Ф Ы В"), ("gr", "Σ Α Σ Δ")])
def test_keys_keep_their_places_in_another_alphabet(launch, layout, expect, name, cluster):
    layout(name)
    player = launch("--seed=42")
    player.press("38", "39", "40", "25", "43")
    expect(player, "LDRUL")
    player.press(f"{CTRL}+52", f"{CTRL}+52", f"{CTRL}+{SHIFT}+52")
    expect(player, "LDRU")

    player.press(f"{CTRL}+26")
    set_tiles = player.find("button", "Set Tiles")
    was_pressed = has_state(set_tiles, "PRESSED")
    player.press("26")
    wait_equal(lambda: has_state(set_tiles, "PRESSED"), not was_pressed)
    assert cluster in listed_keys(player)


def test_azerty_has_its_own_labels_and_digits_without_shift(launch, layout, expect):
    layout("fr")
    player = launch("--seed=42")
    player.press("38", "39", "40", "25", "43")
    expect(player, "LDRUL")
    player.press(f"{CTRL}+25")
    expect(player, "LDRU")

    for keycode, place in (11, "maze"), (12, "learn"), (10, "2048"):
        player.press(f"{ALT}+{keycode}")
        wait_equal(lambda: player.state("place"), place)
    assert "Z Q S D" in listed_keys(player)


def test_h_goes_left_on_workman_though_it_lies_at_d(launch, layout, expect):
    layout("us", "workman")
    player = launch("--seed=42")
    player.press("40", "39")
    expect(player, "LD")


def test_chosen_keys_play_and_are_listed(launch, expect, env):
    player = launch("--seed=42")
    player.press("ctrl+comma")
    tab_to(player, "Up: W")
    # Escape gives up, a digit is passed over, and a key in use is traded.
    player.press("Return", "Escape", "Return", "5", "e", "Tab", "Return", "d")
    for name in "Up: E", "Left: D", "Down: S", "Right: A":
        player.find("list item", name)
    player.press("Tab", "Return", "h")
    wait_equal(lambda: read_setting(env, "direction-keys"), [26, 38, 43, 40])
    player.close_dialog()

    player.press("d", "h", "w", "s", "a", "e", "Left")
    expect(player, "LDRUL")
    listed = listed_keys(player)
    assert "E D H A" in listed and "Try a Line" in listed
    assert "Vim" not in listed and "Set Tiles" not in listed


def test_reset_brings_back_wasd(launch, expect, env):
    write_settings(env, direction_keys="[31, 46, 45, 44]")
    player = launch("--seed=42")
    player.press("j", "k", "a", "ctrl+comma")
    player.invoke("Reset")
    player.find("list item", "Up: W")
    player.close_dialog()
    player.press("d", "k")
    expect(player, "LDRU")


def test_space_presses_the_focused_button_and_else_goes_to_the_page(launch):
    player = launch("--game=maze")
    tab_to(player, "Pause")
    player.press("space")
    player.wait_for_text("^Paused$")
    player.activate("read")
    player.press("space")
    wait_for(lambda: not player.state("pause"), "the maze to resume")


def test_arrows_move_the_focused_slider(launch, env):
    write_settings(env, autoplay_speed=0)
    player = launch("--seed=42")
    player.press("ctrl+p")
    tab_to(player, "Autoplay Speed")
    board = player.board()
    player.press("Right", "Right", "Right", "Left")
    wait_equal(lambda: read_setting(env, "autoplay-speed"), 2)
    assert player.board() == board
