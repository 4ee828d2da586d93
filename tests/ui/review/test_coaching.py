# SPDX-License-Identifier: GPL-3.0-or-later

"""Autoplay in the window."""

from desktop import wait_equal, wait_for
from player import read_setting, write_settings


def test_autoplay_plays_in_a_copy_until_a_key(launch, cli, env):
    write_settings(env, autoplay_speed="uint32 7")
    mine = cli.json("play", "--seed=42", "--moves=D")
    player = launch("--seed=42")
    player.press("Down", "ctrl+p")
    player.wait_for_text("^Autoplay$")
    player.find("button", "Stop")
    wait_for(lambda: int(player.figure("Score")) > 2000, "the coach to score")

    player.press("x")
    wait_equal(lambda: player.state("autoplay"), False)
    player.click("Back to My Game")
    wait_equal(player.board, mine["board"])
    player.quit()
    assert read_setting(env, "best-scores") == {"4x4": mine["score"]}


def test_autoplay_from_a_fresh_board_leads_back_to_it(launch, cli):
    player = launch("--seed=42")
    player.click("More Help")
    player.wait_for_text("^Counts as a Hint$")
    player.invoke("Autoplay", "menu item")
    wait_for(lambda: player.figure("Score") != "0", "the coach to score")
    player.click("Back to My Game")
    wait_equal(player.board, cli.json("play", "--seed=42")["board"])
    assert not player.state("autoplay")
