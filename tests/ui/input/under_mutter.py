# SPDX-License-Identifier: GPL-3.0-or-later

"""Two-finger swipes under GNOME's own compositor. build-aux/swipes runs these, outside CI."""

import pytest

from desktop import wait_equal, wait_for
from mutter import Mutter
from player import has_state

# With natural scrolling, which is GNOME's default.
SCROLLS = {"L": (100, 0), "R": (-100, 0), "U": (0, 100), "D": (0, -100)}


@pytest.fixture(scope="module")
def mutter(desktop):
    mutter = Mutter(desktop)
    yield mutter
    mutter.close()


@pytest.fixture
def start(mutter, launch):
    def start(*arguments):
        player = launch(*arguments, ready=False, GDK_BACKEND="wayland",
                        WAYLAND_DISPLAY=str(mutter.socket))
        wait_for(lambda: has_state(player.find("frame"), "ACTIVE"), "the window")
        mutter.point(50, 50)
        return player

    return start


def test_each_swipe_makes_one_move(start, mutter, cli):
    player = start("--seed=42")
    moves = "LDRU" * 6 + "L"
    for count, move in enumerate(moves, 1):
        mutter.scroll(*SCROLLS[move])
        wait_equal(player.board, cli.json("play", "--seed=42", f"--moves={moves[:count]}")["board"])


def test_swipe_runs_through_a_maze(start, mutter):
    player = start("--code=maze-10x10-1")
    mutter.scroll(*SCROLLS["D"])
    wait_equal(lambda: player.figure("Moves"), "29")
