# SPDX-License-Identifier: GPL-3.0-or-later

"""Records, winning, losing and beginning again in 2048."""

from desktop import wait_equal, wait_for
from player import read_setting, write_settings

NEAR_WIN = "--board=1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,4"
NEAR_LOSS = "--board=0,8,16/32,64,128/8,16,32"


def count_tiles(player):
    return sum(value > 0 for row in player.board() for value in row)


def test_new_best_is_cheered_briefly_and_play_goes_on(launch, env, listener, expect):
    write_settings(env, best_scores="{'4x4': uint64 4}")
    player = launch("--seed=42")
    player.play("LDRUL")
    listener.next("New best score!")
    player.play("DRULD")
    expect(player, "LDRULDRULD")
    wait_for(lambda: "New best score!" not in player.labels(), "the cheer to end")


def test_arrow_keeps_playing_after_a_win(launch, cli):
    player = launch(NEAR_WIN, "--seed=1")
    player.play("L")
    player.wait_for_text("^You win!$")
    assert player.find("button", "Keep Playing")

    player.play("RDLU")
    wait_equal(player.board, cli.json("play", NEAR_WIN, "--seed=1", "--moves=LRDLU")["board"])
    assert "You win!" not in player.labels()


def test_keep_playing_by_its_button_and_by_enter(launch):
    player = launch(NEAR_WIN)
    for keep_playing in (lambda: player.invoke("Keep Playing"), lambda: player.press("Return")):
        player.play("L")
        player.find("button", "Keep Playing")
        keep_playing()
        wait_for(lambda: "You win!" not in player.labels())
        assert player.board()[0][0] == 2048
        player.press("ctrl+z")


def test_space_begins_a_new_game_only_on_a_card(launch):
    player = launch(NEAR_WIN)
    player.press("space", "Left")
    player.wait_for_text("^You win!$")
    player.press("space")
    wait_equal(lambda: (count_tiles(player), player.figure("Score")), (2, "0"))


def test_game_over_can_be_undone_or_left(launch):
    player = launch(NEAR_LOSS)
    player.play("L")
    player.wait_for_text("^Game Over$")
    player.wait_for_text("^0 points · Tile 128$")
    player.invoke("Undo")
    wait_equal(player.board, [[0, 8, 16], [32, 64, 128], [8, 16, 32]])
    assert "Game Over" not in player.labels()

    player.press("Left", "space")
    wait_equal(lambda: count_tiles(player), 2)


def test_result_is_shared_with_its_code(launch, desktop):
    player = launch("--size=2", "--seed=1")
    player.play("LRULD")
    player.invoke("Share")
    player.wait_for_text("^Result copied$")
    lines = wait_for(desktop.clipboard, "the result").splitlines()
    assert lines[1].startswith("2048 · ") and lines[1].endswith("5 moves · No undo or hint")
    assert lines[2] == "2048-2x2-1"


def test_given_board_sets_no_best_score(launch, env):
    player = launch(NEAR_WIN)
    player.play("L")
    wait_equal(lambda: player.figure("Score"), "2048")
    assert player.figure("Best") == "0"
    player.quit()
    assert not read_setting(env, "best-scores")


def test_one_undo_takes_back_new_game(launch, cli):
    player = launch("--seed=42")
    player.press("Left", "Down", "Right", "ctrl+n")
    player.wait_for_text("^Previous game kept$")
    assert count_tiles(player) == 2

    player.press("ctrl+z", "ctrl+z")
    wait_equal(player.board, cli.json("play", "--seed=42", "--moves=LD")["board"])
