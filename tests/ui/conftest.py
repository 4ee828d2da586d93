# SPDX-License-Identifier: GPL-3.0-or-later

import json
import os

import pytest

from desktop import Desktop, stop, wait_equal
from player import Listener, Player, join


@pytest.fixture(scope="session")
def desktop():
    desktop = Desktop()
    join(desktop)
    yield desktop
    desktop.close()


@pytest.fixture
def launch(desktop, build, env):
    """Starts the window with the given arguments. At the end it must quit without a complaint."""
    players = []
    # Fontconfig's cache is the only thing that the players of different tests share.
    (desktop.folder / "fontconfig").mkdir(exist_ok=True)
    os.makedirs(env["XDG_CACHE_HOME"], exist_ok=True)
    os.symlink(desktop.folder / "fontconfig", env["XDG_CACHE_HOME"] + "/fontconfig")

    def launch(*arguments, ready=True, **more_env):
        players.append(Player(desktop, [build / "src/ui/fourways", *arguments], env | more_env))
        return players[-1].wait_until_ready() if ready else players[-1]

    yield launch

    running = [player for player in players if player.process.returncode is None]
    for player in running:
        stop(player.process)
    for player in running:
        player.wait_for_exit()


@pytest.fixture
def listener(desktop):
    listener = Listener()
    yield listener
    listener.close()


@pytest.fixture
def expect(cli):
    """Waits until a player's board is that of seed 42 after some moves."""
    return lambda player, moves: wait_equal(
        player.board, cli.json("play", "--seed=42", f"--moves={moves}")["board"])


@pytest.fixture
def saved(cli):
    """Reads the game in progress from the disk. None if there is none yet."""
    def saved(*options):
        result = cli.run("play", "--resume", "--json", *options)
        return json.loads(result.stdout) if result.returncode == 0 else None

    return saved
