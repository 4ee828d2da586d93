# SPDX-License-Identifier: GPL-3.0-or-later

"""Files outside the sandbox, through the real portals and their file chooser."""

import subprocess

import pytest

from desktop import wait_equal, wait_for
from gnome_2048 import write_gnome_2048


@pytest.fixture
def choose(desktop):
    def chooser(player):
        window = desktop.run("xdotool", "getactivewindow", check=False)
        return window != player.window and window

    def choose(player, path, key="Return"):
        wait_for(lambda: chooser(player), "the file chooser")
        # Pasted, because its completion would meddle with typing.
        subprocess.run(["xclip", "-selection", "clipboard"], input=str(path), text=True, check=True,
                       env=desktop.own_env(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        # No folder can be chosen from Recent, where it starts.
        player.press("alt+Home", "ctrl+l", "ctrl+a", "ctrl+v", delay=300)

        def accepted():
            if chooser(player):
                player.press(key, delay=300)
            return player.is_enabled("move")

        wait_for(accepted, "the file chooser to close")
        player.wait_for_dialog(False)

    return choose


def test_game_is_saved_and_opened(launch, choose, tmp_path):
    path = tmp_path / "mine.fourways"
    player = launch("--seed=42")
    player.press("Up", "ctrl+s")
    choose(player, path)
    player.wait_for_text("^Game saved$")
    board = player.board()
    assert board[0][2] == 4 and "\nseed 42\n" in path.read_text()

    player.activate("size", "3x3")
    player.press("ctrl+o")
    choose(player, path)
    wait_equal(player.board, board)
    player.activate("size", "5x5")
    player.quit()

    player = launch("@@", path, "@@")
    wait_equal(player.board, board)
    player.quit()


def test_games_are_imported_from_a_chosen_folder(launch, choose, tmp_path):
    write_gnome_2048(tmp_path / "gnome-2048")
    player = launch()
    player.activate("import")
    player.invoke("Choose Folder…")
    # Select, because Return would go into the folder.
    choose(player, tmp_path / "gnome-2048", "alt+s")
    player.wait_for_text("^2 games imported$")
    player.quit()
