# SPDX-License-Identifier: GPL-3.0-or-later

"""SIGKILL at random moments of fast play."""

import random
import time
from contextlib import suppress

from desktop import wait_for
from player import GLib


def can_undo(player):
    """Until the window is there, it has no actions."""
    with suppress(GLib.Error):
        return player.is_enabled("undo")
    return False


def test_100_kills_always_leave_a_game_that_opens(launch, saved, tmp_path):
    chance = random.Random(7)
    first = launch("--size=9", "--seed=42")
    first.play("LD")
    wait_for(lambda: first.is_enabled("undo"))
    first.quit()
    counts = [saved("--size=9")["moves"]]

    for _ in range(100):
        player = launch(ready=False, GTK_A11Y="none")
        wait_for(lambda: can_undo(player), "the game")
        deadline = time.monotonic() + chance.uniform(0, 0.4)
        while time.monotonic() < deadline:
            player.activate("move", chance.choice(["left", "right", "up", "down"]))
        player.process.kill()
        player.process.wait()

        game = saved("--size=9")
        assert game["seed"] == "42"
        counts.append(game["moves"])

    assert counts == sorted(counts)
    assert len(set(counts)) > 10, "the kills came before anything was saved"
    assert not list(tmp_path.rglob("set-aside/*"))
