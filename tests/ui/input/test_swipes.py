# SPDX-License-Identifier: GPL-3.0-or-later

"""Two-finger swipes through headless sway."""

import os
import signal

import pytest

from desktop import gtk_version, wait_equal, wait_for
from player import write_settings
from wayland import DirectionRelay, Sway, Touchpad

FINGERS = {"L": (-100, 0), "R": (100, 0), "U": (0, -100), "D": (0, 100)}


@pytest.fixture(scope="module")
def sway():
    sway = Sway()
    yield sway
    sway.close()


@pytest.fixture
def touchpad(sway):
    touchpad = Touchpad(sway.socket)
    yield touchpad
    touchpad.close()


@pytest.fixture
def start(sway, touchpad, launch):
    """In this order the window quits before its touchpad is unplugged."""
    def start(*arguments, socket=sway.socket):
        player = launch(*arguments, ready=False, GDK_BACKEND="wayland", WAYLAND_DISPLAY=str(socket))
        wait_for(lambda: sway.shows(player.process.pid if socket == sway.socket else os.getpid()))
        wait_for(lambda: player.find_all("button", "Undo") and player.place("Undo").width > 0)
        # Beside the board, which counts as much as on it.
        touchpad.point(4, 50)
        return player

    return start


def swipe(touchpad, moves, natural=True, **how):
    for move in moves:
        dx, dy = FINGERS[move]
        touchpad.scroll(*((-dx, -dy) if natural else (dx, dy)), **how)


def expect(player, cli, moves):
    wait_equal(player.board, cli.json("play", "--seed=42", f"--moves={moves}")["board"])


def test_each_swipe_makes_one_move_the_way_the_fingers_went(start, touchpad, cli):
    player = start("--seed=42")
    swipe(touchpad, "LDRULDRU")
    swipe(touchpad, "LD", steps=60)
    swipe(touchpad, "RU", steps=1)
    swipe(touchpad, "LD", steps=40, interval=30)
    expect(player, cli, "LDRULDRULDRULD")


def test_swipes_made_while_the_program_is_stalled_all_count(start, touchpad, cli):
    player = start("--seed=42")
    swipe(touchpad, "L")
    expect(player, cli, "L")
    player.process.send_signal(signal.SIGSTOP)
    swipe(touchpad, "DRUL")
    player.process.send_signal(signal.SIGCONT)
    expect(player, cli, "LDRUL")


def test_slant_is_forgiven_and_a_resting_hand_ignored(start, touchpad, cli):
    player = start("--seed=42")
    touchpad.scroll(100, 55)
    touchpad.scroll(-40, 0, steps=80, interval=120)
    touchpad.scroll(6, -5)
    touchpad.scroll(45, -100)
    expect(player, cli, "LD")


def test_move_comes_before_the_fingers_lift(start, touchpad, cli):
    player = start("--seed=42")
    swipe(touchpad, "L", lifts=False)
    expect(player, cli, "L")
    swipe(touchpad, "DR", lifts=False)
    expect(player, cli, "LDR")


def test_preference_reverses_swipes(start, touchpad, cli, env):
    write_settings(env, reverse_swipes="true")
    player = start("--seed=42")
    swipe(touchpad, "LDRU", natural=False)
    expect(player, cli, "LDRU")


@pytest.mark.skipif(gtk_version() < (4, 20), reason="GTK tells the direction from 4.20")
@pytest.mark.parametrize("reversed_", ["false", "true"])
def test_fingers_are_followed_where_the_system_tells(start, sway, touchpad, cli, env, reversed_):
    write_settings(env, reverse_swipes=reversed_)
    relay = DirectionRelay(sway.socket, sway.folder / f"relay-{reversed_}")
    player = start("--seed=42", socket=sway.folder / f"relay-{reversed_}")
    moves = "LDRU" "LDRU"

    # Real fingers lift some frames after they move. The lifting itself has no direction.
    for index, move in enumerate(moves):
        relay.inverted = index >= 4
        swipe(touchpad, move, natural=relay.inverted, lifts=False)
        expect(player, cli, moves[:index + 1])
        touchpad.scroll(*FINGERS[move], steps=0)


def test_swipe_runs_to_the_next_fork(start, touchpad):
    player = start("--game=maze", "--size=10", "--seed=1")
    swipe(touchpad, "D")
    wait_equal(lambda: player.figure("Moves"), "29")
