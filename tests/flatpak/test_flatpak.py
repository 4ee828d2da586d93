# SPDX-License-Identifier: GPL-3.0-or-later

"""Plays the Flatpak that build-aux/flatpak/check has put in a scratch installation."""

import json
import os
import socket
import subprocess
from pathlib import Path

import pytest

from desktop import Desktop, find_helper, stop, wait_equal, wait_for
from player import APP_ID, Atspi, Player, join, patiently, walk

UNDO = {"pt_BR": "Desfazer", "zh_CN": "撤销", "zh_TW": "復原"}


class SandboxedPlayer(Player):
    """The sandbox hides the id of the process, so this takes the only app on the desktop."""

    def wait_until_ready(self):
        def is_ready():
            assert self.process.poll() is None, self.errors()
            return self.find_all("frame") and self.desktop.run(
                "xdotool", "getactivewindow", check=False)

        self.window = wait_for(is_ready, "the window")
        return self

    def nodes(self):
        return patiently(lambda: list(walk(Atspi.get_desktop(0)))[1:])

    def quit(self):
        self.press("ctrl+q")
        self.wait_for_exit()
        wait_for(lambda: not self.nodes(), "the window to go")


@pytest.fixture(scope="session")
def desktop():
    desktop = Desktop()
    # GTK asks this service for Flatpak's version, and warns if it is not there.
    desktop.spawn(find_helper("flatpak-portal"))
    desktop.run("gdbus", "wait", "--session", "--timeout=30", "org.freedesktop.portal.Flatpak")
    join(desktop)
    yield desktop
    desktop.close()


@pytest.fixture
def env(env):
    # The sandbox must choose its own place for settings, as it does for a player.
    del env["GSETTINGS_BACKEND"]
    return env | {name: os.environ[name] for name in ("FLATPAK_USER_DIR", "FLATPAK_SYSTEM_DIR")}


@pytest.fixture
def launch(desktop, env):
    players = []

    def launch(*arguments, **more_env):
        command = ["flatpak", "run", "--die-with-parent", APP_ID, *arguments]
        players.append(SandboxedPlayer(desktop, command, env | more_env))
        return players[-1].wait_until_ready()

    yield launch
    for player in players:
        stop(player.process)


@pytest.fixture
def inside(desktop, env):
    """Runs a command in the sandbox."""
    def inside(command, *arguments, options=(), **more_env):
        return subprocess.run(
            ["flatpak", "run", *options, f"--command={command}", APP_ID, *arguments],
            env=desktop.env | env | more_env, capture_output=True, text=True, timeout=120)

    return inside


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
