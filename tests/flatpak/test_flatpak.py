# SPDX-License-Identifier: GPL-3.0-or-later

"""The Flatpak plays, keeps its games, finds its data, and stays in its sandbox."""

import json
import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from a11y.test_orca import TestOrca  # noqa: F401
from desktop import wait_equal
from player import APP_ID

UNDO = {"pt_BR": "Desfazer", "zh_CN": "撤销", "zh_TW": "復原"}


def cli_json(inside, *arguments):
    result = inside("fourways-cli", *arguments, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_keys_move_tiles(launch):
    player = launch("--seed=42")
    wait_equal(player.board, [[0, 0, 2, 0], [0, 0, 2, 0], [0, 0, 0, 0], [0, 0, 0, 0]])
    player.play("U")

    wait_equal(lambda: player.board()[0][2], 4)
    wait_equal(lambda: player.figure("Score"), "4")
    player.quit()


def test_game_and_best_score_survive_a_restart(launch, inside):
    game = cli_json(inside, "play", "--seed=42", "--moves=ULDRULDR")
    player = launch("--seed=42")
    player.play("ULDRULDR")
    wait_equal(player.board, game["board"])
    player.quit()

    player = launch()
    wait_equal(player.board, game["board"])
    player.quit()
    assert cli_json(inside, "play", "--resume") == game

    # In a new game, where only the settings can know it.
    player = launch("--seed=7")
    wait_equal(lambda: (player.figure("Score"), player.figure("Best")), ("0", str(game["score"])))
    player.quit()


@pytest.mark.parametrize("locale", UNDO)
def test_window_is_translated(launch, locale):
    player = launch(LC_ALL=f"{locale}.UTF-8")

    assert player.find("button", UNDO[locale])
    player.quit()


def test_cli_speaks_each_language(inside):
    results = [inside("fourways-cli", "--help", LC_ALL=f"{locale}.UTF-8")
               for locale in ["en_US", *UNDO]]

    assert len({result.stdout for result in results if result.returncode == 0}) == 4


def test_coach_has_its_weights(inside):
    hint = ["fourways-cli", "hint", "--seed=42"]

    assert "without its weights" in inside(*hint, FOURWAYS_WEIGHTS="/missing").stderr
    result = inside(*hint)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("path", [
    "applications/{}.desktop",
    "icons/hicolor/scalable/apps/{}.svg",
    "icons/hicolor/symbolic/apps/{}-symbolic.svg",
    "metainfo/{}.*.xml",
    "mime/packages/{}.xml",
])
def test_desktop_gets_the_file(env, path):
    assert list(Path(env["FLATPAK_USER_DIR"], "exports/share").glob(path.format(APP_ID)))


@pytest.mark.parametrize("reads_svg", [True, False])
def test_catalogue_is_composed_as_flatpak_builder_1_4_does(env, tmp_path, reads_svg):
    """It runs the tool of the host, which may have no loader for SVG."""
    installation = Path(env["FLATPAK_USER_DIR"])
    share = installation / "app" / APP_ID / "current/active/files/share"
    files = tmp_path / "files"
    # Before 1.4, flatpak-builder moves the metainfo elsewhere, and the export moves it back.
    metainfo = installation / "exports/share/metainfo"
    for folder in (share / "applications", share / "icons", metainfo):
        shutil.copytree(folder, files / "share" / folder.name)
    if not reads_svg:
        for picture in files.rglob("*.svg"):
            picture.write_text("unreadable")

    icons = files / "share/app-info/icons/flatpak"
    result = subprocess.run(
        ["appstreamcli", "compose", "--no-net", "--prefix=/", f"--origin={APP_ID}",
         f"--result-root={files}", f"--data-dir={files}/share/app-info/xmls",
         f"--icons-dir={icons}", f"--components={APP_ID},{APP_ID}.desktop", files],
        capture_output=True, text=True)

    assert result.returncode == 0, result.stdout + result.stderr
    assert {path.parent.name for path in icons.glob(f"*/{APP_ID}.png")} >= {"64x64", "128x128"}


def test_sandbox_may_play_sound(inside):
    assert re.search("^sockets=.*pulseaudio", inside("cat", "/.flatpak-info").stdout, re.MULTILINE)


def test_sandbox_reaches_no_server(inside):
    with socket.create_server(("127.0.0.1", 0)) as server:
        connect = ["bash", "-c", f"true < /dev/tcp/127.0.0.1/{server.getsockname()[1]}"]

        assert inside(*connect, options=["--share=network"]).returncode == 0
        assert inside(*connect).returncode == 1


def test_sandbox_reads_no_file_of_the_player(inside, env):
    diary = Path(env["HOME"], "diary")
    diary.write_text("private")

    assert inside("cat", diary, options=["--filesystem=home"]).stdout == "private"
    assert "No such file" in inside("cat", diary).stderr
