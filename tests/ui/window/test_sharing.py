# SPDX-License-Identifier: GPL-3.0-or-later

"""Files, challenge codes, the Daily Game, and GNOME 2048's data."""

import signal
import subprocess
from pathlib import Path

import pytest

from desktop import stop, wait_equal, wait_for
from file_chooser import CHOOSER_ENV, enter_path
from gnome_2048 import write_gnome_2048
from verse import BOARD, REPLAY

# GTK 4.8 leaks a stream for each X selection that it reads from another program.
READS_SELECTION = {"ASAN_OPTIONS": "detect_leaks=0"}

# Another program's window, from which the file named on its command line can be dragged.
DRAG_SOURCE = """
import sys, gi
gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, Gio, GLib, Gtk
uri = Gio.File.new_for_path(sys.argv[1]).get_uri() + "\\r\\n"
source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes(
    "text/uri-list", GLib.Bytes(uri.encode())))
window = Gtk.Window(title="Drag source", child=Gtk.Label(label="File"))
window.set_default_size(200, 200)
window.get_child().add_controller(source)
window.present()
GLib.MainLoop().run()
"""


@pytest.fixture
def game(cli, tmp_path):
    path = tmp_path / "shared.fourways"
    return path, cli.json("play", "--seed=9", "--moves=LDRULD", f"--save={path}")["board"]


@pytest.fixture
def paste(desktop):
    owners = []

    def paste(player, text, *keys):
        source = desktop.folder / "clipboard"
        source.write_text(text)
        owners.append(desktop.spawn("xclip", "-quiet", "-selection", "clipboard", source))
        if len(text) > 1 << 20:
            # While xclip sends a long text it drops other requests, the window's among them.
            wait_for(lambda: owners[-2].poll() is not None, "the earlier text to be replaced")
        else:
            wait_equal(desktop.clipboard, text.strip().rstrip("\0"))
        player.press("ctrl+v", *keys, delay=0 if keys else 12)

    yield paste
    for owner in owners:
        stop(owner)


def test_file_on_the_command_line(launch, game):
    wait_equal(launch(game[0]).board, game[1])


def test_file_from_the_file_manager_reaches_the_running_window(launch, game):
    player = launch()
    launch("--show-errors", game[0], ready=False).wait_for_exit()
    wait_equal(player.board, game[1])


@pytest.mark.parametrize("is_running", [False, True])
def test_name_with_a_colon_is_a_file(launch, game, monkeypatch, is_running):
    running = launch() if is_running else None
    monkeypatch.chdir(game[0].parent)
    game[0].rename("game-12:30.fourways")
    player = launch("game-12:30.fourways", ready=not is_running)
    wait_equal((running or player).board, game[1])


def test_bad_file_is_named_as_text_and_the_game_stays(launch, tmp_path):
    path = tmp_path / "<b>&.fourways"
    path.write_text("fourways <i>&\n")
    player = launch("--seed=42")
    board = wait_for(player.board)
    launch("--show-errors", path, ready=False).wait_for_exit()
    assert "<b>&.fourways" in player.wait_for_text("could not be opened")
    wait_equal(player.board, board)


def test_save_and_open_from_the_menu(launch, cli, tmp_path):
    expected = cli.json("play", "--seed=42", "--moves=LDR")
    path = tmp_path / "mine.fourways"
    player = launch("--seed=42", **CHOOSER_ENV)
    player.press("Left", "Down", "Right", "ctrl+s")
    enter_path(player, path.with_suffix(""))  # The suffix is put back.
    player.wait_for_text("^Game saved$")
    assert cli.json("play", path) == expected

    player.activate("size", "3x3")
    player.press("ctrl+o")
    enter_path(player, path)
    wait_equal(player.board, expected["board"])


def test_dropped_file_opens(launch, desktop, game):
    player = launch(**READS_SELECTION)
    source = subprocess.Popen(["/usr/bin/python3", "-c", DRAG_SOURCE, game[0]],
                              env=desktop.own_env() | {"GTK_A11Y": "none"})
    try:
        window = player.xdotool("search", "--sync", "--onlyvisible", "--name", "Drag source")
        player.xdotool("windowmove", "--sync", window, 0, 0)

        def dropped():
            player.xdotool("mousemove", "--window", window, 40, 100, "mousedown", 1)
            for step in range(1, 6):
                player.xdotool("mousemove_relative", 10, 0, "sleep", 0.05)
            for step in range(1, 6):
                player.xdotool("mousemove", "--window", player.window, 300, 300 + step,
                               "sleep", 0.05)
            player.xdotool("mouseup", 1, "sleep", 0.3)
            return player.board() == game[1]

        wait_for(dropped, "the dropped game")
    finally:
        stop(source)


def test_challenge_code_is_copied_and_pasted(launch, desktop, cli, paste):
    player = launch("--seed=42", **READS_SELECTION)
    player.press("ctrl+c")
    wait_equal(desktop.clipboard, "2048-4x4-42")

    paste(player, "2048-3x3-7\0")
    wait_equal(lambda: player.state("size"), "3x3")

    paste(player, " 2048 - 5X5 - 7\r\n")
    board = cli.json("play", "--size=5", "--seed=7")["board"]
    wait_equal(player.board, board)

    paste(player, "2048-<b>-7")
    player.wait_for_text("<b>")
    wait_equal(player.board, board)


def test_board_and_replay_are_pasted(launch, cli, paste):
    player = launch(**READS_SELECTION)
    paste(player, "2\t\t\n\t\t64\n")
    wait_equal(player.board, [[2, 0, 0], [0, 0, 64]])

    paste(player, REPLAY[:-1])
    player.wait_for_text("(?i)record 6 of the replay is cut short")
    paste(player, REPLAY)
    wait_equal(player.board, BOARD)

    player.press("Left")
    wait_equal(lambda: cli.json("play", "--resume", "--size=3x2")["score"], 16)
    assert cli.json("stats", "--size=3x2")["best"] == 0


def test_arrows_straight_after_a_paste_move_the_new_game(launch, paste, expect):
    player = launch("--seed=7", **READS_SELECTION)
    paste(player, "2048-4x4-42", "Left", "Down")
    expect(player, "LD")

    paste(player, "2" * (3 << 20))
    player.wait_for_text("larger than the limit of 1 MiB")
    expect(player, "LD")


def test_busy_window_pastes_what_was_copied_meanwhile(launch, paste):
    player = launch(**READS_SELECTION)
    player.process.send_signal(signal.SIGSTOP)
    try:
        paste(player, "2048-3x3-7")
    finally:
        player.process.send_signal(signal.SIGCONT)
    wait_equal(lambda: player.state("size"), "3x3")


def test_challenge_code_is_typed(launch):
    player = launch()
    player.activate("enter-code")
    player.click("Challenge Code", "text")
    player.xdotool("type", "maze-1x1-5")
    player.press("Return")
    player.wait_for_text("1x1")
    player.press("ctrl+a")
    player.xdotool("type", "maze-6x8-5")
    player.press("Return")
    wait_equal(lambda: player.state("size"), "6x8")


def test_daily_game_is_that_of_the_command_line(launch, cli):
    player = launch()
    player.press("ctrl+d")
    player.wait_for_text("^Daily Game$")
    wait_equal(player.board, cli.json("play", "--daily")["board"])


def test_import_lists_the_games_once(launch, env):
    write_gnome_2048(Path(env["XDG_DATA_HOME"], "gnome-2048"))
    player = launch()
    player.activate("import")
    player.wait_for_text("^2 games imported$")
    player.activate("import")
    player.wait_for_text("^Nothing new to import$")

    player.activate("history")
    player.wait_for_text("^Imported · <b>&")
    assert {"420", "5120"} <= set(player.labels())


@pytest.mark.parametrize("folder, found", [("", "2 games"), ("scores", "1 game")])
def test_import_asks_for_a_folder_that_it_cannot_see(launch, tmp_path, folder, found):
    write_gnome_2048(tmp_path / "elsewhere")
    player = launch(**CHOOSER_ENV)
    player.activate("import")
    player.invoke("Choose Folder…")
    wait_for(lambda: not player.find_all("button", "Choose Folder…"), "the dialog to close")
    enter_path(player, tmp_path / "elsewhere" / folder)
    player.wait_for_text(f"^{found} imported$")
