# SPDX-License-Identifier: GPL-3.0-or-later

"""What the window keeps, whatever happens to it."""

import resource
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from desktop import start_x_server, stop, wait_equal, wait_for
from file_chooser import CHOOSER_ENV, type_path
from player import read_setting

MOVES = "LDRULDRULD"


@pytest.fixture
def expected(cli):
    return cli.json("play", "--seed=42", f"--moves={MOVES}")


@pytest.fixture
def played(launch, expected):
    player = launch("--seed=42")
    player.play(MOVES)
    wait_equal(player.board, expected["board"])
    return player


@pytest.fixture
def folder(env):
    return Path(env["XDG_DATA_HOME"], "fourways")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_game_best_score_and_size_survive_a_restart(launch, played, expected, env):
    played.resize(500, 560)
    played.press("ctrl+z", "ctrl+z", "ctrl+w")
    played.wait_for_exit()
    assert read_setting(env, "best-scores") == {"4x4": expected["score"]}

    player = launch()
    assert player.size() == (500, 560)
    assert player.figure("Best") == str(expected["score"]) != player.figure("Score")
    player.press("ctrl+y", "ctrl+y")
    wait_equal(player.board, expected["board"])


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_signal_loses_nothing(launch, cli, saved, name):
    player = launch("--seed=42")
    player.activate("move", "left")
    player.process.send_signal(getattr(signal, name))
    player.wait_for_exit()
    assert saved() == cli.json("play", "--seed=42", "--moves=L")


def test_quitting_in_the_middle_of_an_animation_keeps_the_whole_move(launch, cli, saved):
    player = launch("--seed=42")
    player.press("Left", "ctrl+q", delay=30)
    player.wait_for_exit()
    assert saved() == cli.json("play", "--seed=42", "--moves=L")


def test_killed_game_returns_with_its_history(launch, played, expected, saved, cli):
    wait_equal(saved, expected)
    played.process.kill()
    played.process.wait()

    player = launch()
    player.press("ctrl+z")
    wait_equal(player.board, cli.json("play", "--seed=42", f"--moves={MOVES}Z")["board"])


def test_game_outlives_its_display(launch, cli, saved):
    server, display = start_x_server()
    try:
        player = launch("--seed=42", ready=False, DISPLAY=display)
        wait_for(player.board)
        player.activate("move", "left")
        wait_equal(saved, cli.json("play", "--seed=42", "--moves=L"))
    finally:
        stop(server)

    player.process.wait(60)
    wait_equal(launch().board, saved()["board"])


@pytest.mark.parametrize("kept", [0, 40])
def test_damaged_save_is_set_aside_and_the_player_told(launch, played, folder, kept):
    played.quit()
    (game,) = (folder / "games").iterdir()
    damaged = game.read_bytes()[:kept]
    game.write_bytes(damaged)

    player = launch()
    message = player.wait_for_text("set-aside")
    (aside,) = (folder / "set-aside").iterdir()
    assert aside.name in message
    assert aside.read_bytes() == damaged
    assert player.figure("Score") == "0"


def test_failed_save_is_shown_and_tried_again(played, expected, saved, cli, folder):
    wait_equal(saved, expected)
    # A file in the folder's place stops even root from writing.
    shutil.move(folder / "games", folder / "away")
    (folder / "games").touch()
    played.play("RU")
    played.wait_for_text("cannot be saved")
    later = cli.json("play", "--seed=42", f"--moves={MOVES}RU")
    wait_equal(played.board, later["board"])

    (folder / "games").unlink()
    shutil.move(folder / "away", folder / "games")
    wait_for(lambda: not any("cannot be saved" in text for text in played.labels()))
    wait_equal(saved, later)


def test_quitting_on_a_full_disk_asks_and_can_save_elsewhere(launch, cli, saved, folder, tmp_path):
    player = launch("--seed=42", **CHOOSER_ENV)
    player.play("L")
    wait_equal(saved, cli.json("play", "--seed=42", "--moves=L"))
    shutil.rmtree(folder / "games")
    (folder / "games").touch()

    player.press("Down", "ctrl+q")
    player.wait_for_text("^The Game Is Not Saved$")
    player.close_dialog()
    player.press("Right", "ctrl+w")
    player.invoke("Save Game…")
    wait_for(lambda: "The Game Is Not Saved" not in player.labels(), "the question to leave")
    type_path(player, tmp_path / "rescued.fourways")
    wait_for(lambda: player.process.poll() is not None or player.press("Return"), "the end")
    player.wait_for_exit()
    assert cli.json("play", tmp_path / "rescued.fourways") == cli.json(
        "play", "--seed=42", "--moves=LDR")


def test_held_lock_and_size_limit_are_shown_by_a_live_window(launch, saved, cli, folder):
    def is_told():
        return any("cannot be saved" in text for text in player.labels())

    # Under the limit, settings that are kept in a file would give a warning of their own.
    player = launch("--seed=42", GSETTINGS_BACKEND="memory")
    player.play("L")
    wait_equal(saved, cli.json("play", "--seed=42", "--moves=L"))
    with closing(sqlite3.connect(folder / "player.db", timeout=60)) as other:
        other.execute("BEGIN IMMEDIATE")
        player.press("Down", "ctrl+l")
        player.wait_for_text("^Past Games$")
        player.press("Escape")
        wait_for(is_told, "the banner")
    wait_equal(is_told, False)

    limits = resource.prlimit(player.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(player.process.pid, resource.RLIMIT_FSIZE, (50, limits[1]))
    player.play("R")
    wait_for(is_told, "the banner")
    resource.prlimit(player.process.pid, resource.RLIMIT_FSIZE, limits)
    wait_equal(saved, cli.json("play", "--seed=42", "--moves=LDR"))


def test_second_launch_hands_over_its_options(launch, played, expected):
    launch("--game=maze", "--size=7", ready=False).wait_for_exit()
    assert (played.state("game"), played.state("size")) == ("maze", "7x7")
    launch(ready=False).wait_for_exit()
    assert played.state("game") == "maze"
    launch("--game=2048", ready=False).wait_for_exit()
    wait_equal(played.board, expected["board"])


def test_bad_command_line_gets_one_line_and_changes_nothing(launch, played, folder):
    played.quit()
    before = contents(folder)

    for argument, status, cause in [
        ("--size=10", 2, "--size"),
        ("--board=2,3/0,0", 2, "--board"),
        ("--board=0,0/0,0", 2, "--board"),
        ("--seed=-1", 2, "--seed"),
        ("--frobnicate", 2, "--frobnicate"),
        ("missing.fourways", 1, "missing.fourways"),
    ]:
        player = launch(argument, ready=False)
        assert player.process.wait(60) == status
        (line,) = player.errors().splitlines()
        assert cause in line

    assert contents(folder) == before


def test_missing_display_is_said_plainly(launch):
    player = launch(ready=False, DISPLAY="")
    assert player.process.wait(60) == 1
    assert player.errors() == "fourways: there is no display; fourways-cli plays without one\n"


def test_new_game_undo_and_a_move_in_quick_succession(launch, cli):
    """Each toast leaves before it has arrived. Freed memory is spoilt, so that its use shows."""
    player = launch("--seed=42", MALLOC_PERTURB_="77")
    player.press("Left", "ctrl+n", "ctrl+z", "Down", delay=40)
    player.xdotool("sleep", 1)
    wait_equal(player.board, cli.json("play", "--seed=42", "--moves=LD")["board"])


def test_quitting_with_unsaved_progress_asks_and_can_try_again(launch, cli, folder):
    player = launch()
    player.activate("learn")
    player.invoke("Puzzles")
    player.find("button", "Show Answer")
    rating = wait_for(lambda: (folder / "player.db").exists() and cli.json("progress"))

    with closing(sqlite3.connect(folder / "player.db", timeout=60)) as other:
        other.execute("BEGIN IMMEDIATE")
        player.invoke("Show Answer")
        player.wait_for_text(r"^Your rating: \d+ \(−\d+\)$")
        player.press("ctrl+q")
        player.wait_for_text("^Your Progress Is Not Saved$")
    player.press("alt+t")
    player.wait_for_exit()
    assert cli.json("progress")["puzzle_rating"] < rating["puzzle_rating"]
