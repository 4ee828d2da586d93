# SPDX-License-Identifier: GPL-3.0-or-later

"""The analysis board in the window."""

from desktop import wait_equal, wait_for


def analyse(launch, board):
    player = launch(f"--board={board}")
    player.activate("analyse")
    player.wait_for_text("^Analysis Board$")
    return player


def test_game_from_elsewhere_is_followed_by_keys_and_by_pointer(launch, listener):
    player = analyse(launch, "0,2,2/0,0,0/0,0,0")
    player.play("L")
    listener.next("Place the New Tile")
    player.press("Down", "4")
    wait_equal(player.board, [[4, 0, 0], [0, 4, 0], [0, 0, 0]])
    listener.next(r"^Played: Left\..* Down \d+% ")

    player.play("D")
    player.click("empty, row 1, column 3", "table cell")
    wait_equal(player.board, [[0, 0, 2], [0, 0, 0], [4, 4, 0]])

    player.press("Escape")
    wait_equal(player.board, [[0, 2, 2], [0, 0, 0], [0, 0, 0]])


def test_tiles_are_set_by_keys_and_by_pointer_and_played_from(launch):
    player = analyse(launch, "2,0,0/0,0,0")
    player.press("e", "Delete", "Right", "KP_2", "KP_5", "KP_6", "Right", "8", "plus")
    player.click("empty, row 2, column 1", "table cell")
    player.invoke("1024")
    wait_equal(player.board, [[0, 256, 16], [1024, 0, 0]])

    player.invoke("Done")
    player.invoke("Play From Here")
    wait_for(lambda: player.is_enabled("hint"), "a game to play")
    wait_equal(player.board, [[0, 256, 16], [1024, 0, 0]])


def test_position_is_copied_and_pasted(launch):
    player = analyse(launch, "8,8,64/64,16,128/32,128,8")
    player.press("ctrl+c", "e")
    player.invoke("Clear")
    wait_equal(player.board, [[0] * 3] * 3)

    player.press("ctrl+v")
    wait_equal(player.board, [[8, 8, 64], [64, 16, 128], [32, 128, 8]])
    player.find("button", "Right 100% Best")


def test_pasted_text_that_is_no_board_says_so(launch):
    player = launch("--seed=42")
    board = wait_for(player.board)
    player.press("ctrl+c")
    player.activate("analyse")
    player.wait_for_text("^Analysis Board$")
    player.press("ctrl+v")
    player.wait_for_text("^Could not paste a board: .")
    assert player.board() == board

    player.press("ctrl+c", "ctrl+v")
    wait_for(lambda: not [text for text in player.labels() if "Could not paste" in text])
