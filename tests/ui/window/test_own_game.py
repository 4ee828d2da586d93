# SPDX-License-Identifier: GPL-3.0-or-later

"""The player's own game, whatever else is tried, and whichever release stored it."""

import json
import shutil
from pathlib import Path

from desktop import wait_equal, wait_for

RELEASE_1 = Path(__file__).resolve().parents[2] / "fixtures/release-1"


def test_retry_after_autoplay_leads_back_over_a_restart(launch, cli, expect):
    player = launch("--seed=42")
    player.press("Left", "Down", "ctrl+p")
    wait_for(lambda: int(player.figure("Score")) > 20, "the coach to score")
    player.activate("review")
    player.invoke("Play From Here")
    player.wait_for_text("^Practice$")
    player.quit()

    player = launch()
    player.wait_for_text("^Practice$")
    player.click("Back to My Game")
    expect(player, "LD")
    assert cli.json("stats")["played"] == 0


def test_hint_on_the_command_line_counts_in_the_window(launch, cli, expect, env):
    player = launch("--seed=42")
    player.play("LD")
    expect(player, "LD")
    player.quit()

    cli.json("hint", "--resume")
    launch().quit()
    [game] = Path(env["XDG_DATA_HOME"], "fourways/games").iterdir()
    assert "\nhints 1\n" in game.read_text()


def test_held_undo_stops_at_the_fresh_board(launch, expect):
    player = launch("--seed=7")
    player.play("LD")
    launch("--seed=42", ready=False).wait_for_exit()
    player.play("L")
    expect(player, "L")

    player.xdotool("keydown", "ctrl+z", "sleep", 1.5, "keyup", "ctrl+z", "key", "Down")
    expect(player, "D")


def test_long_game_appears_when_it_is_loaded(launch, env):
    folder = Path(env["XDG_DATA_HOME"], "fourways")
    (folder / "games").mkdir(parents=True)
    (folder / "current").mkdir()
    (folder / "current/maze-5x4").write_text("[slot]\ncurrent=1111111111111111\n")
    (folder / "games/1111111111111111.fourways").write_text(
        f"fourways 1\ngame maze\nsize 5x4\nseed 7\nmoves 200000\n{'RL' * 100000}\nend")

    player = launch("--game=maze", "--size=5x4")
    wait_equal(lambda: player.figure("Moves"), "200000")
    player.play("R")
    wait_equal(lambda: player.figure("Moves"), "200001")


def test_data_and_settings_of_the_first_release_open_whole(launch, cli, env):
    """The first release wrote the fixture, and its command line printed positions.json."""
    games = Path(env["XDG_DATA_HOME"], "fourways/games")
    settings = Path(env["XDG_CONFIG_HOME"], "glib-2.0/settings/keyfile")
    positions = json.loads((RELEASE_1 / "positions.json").read_text())
    shutil.copytree(RELEASE_1 / "data", env["XDG_DATA_HOME"])
    settings.parent.mkdir(parents=True)
    shutil.copy(RELEASE_1 / "settings", settings)

    def assert_shows(game):
        wait_equal(player.board, positions[game]["board"])

    for game, position in positions.items():
        assert position.items() <= cli.json("play", games / f"{game}.fourways").items()

    # The coach's copy was in the player's slot.
    player = launch()
    assert player.size() == (520, 640)
    assert_shows("cf98ed3f7ddbcab4")
    player.click("Back to My Game")
    assert_shows("e3c126074b77cc2d")

    # A game had replaced the Daily Game, and two of its moves were undone.
    player.activate("size", "4x4")
    assert_shows("0548bbaad689f28e")
    assert player.figure("Best") == "1308" and player.is_enabled("redo")
    player.activate("restore")
    assert_shows("04c2aa581c96b32c")

    # A finished game was undone. Another move no longer cuts it short.
    player.activate("size", "3x3")
    assert_shows("7e9a295c2a45d587")
    player.play("U")
    wait_for(lambda: not player.is_enabled("redo"), "the move")

    player.activate("game", "maze")
    wait_equal(lambda: player.figure("Moves"), "3")
    player.quit()

    played = [cli.json("play", path) for path in games.iterdir()
              if "origin score" not in path.read_text()]
    seed = positions["7e9a295c2a45d587"]["seed"]
    assert [game["score"] for game in played if game["seed"] == seed and game["over"]] == [28]
    assert {path.name for path in (RELEASE_1 / "data/fourways/games").iterdir()} <= {
        path.name for path in games.iterdir()}
    assert set((RELEASE_1 / "settings").read_text().splitlines()) <= set(
        settings.read_text().splitlines())
    assert [cli.json("stats", f"--size={size}")[key] for size in (3, 4)
            for key in ("played", "best")] == [3, 28, 4, 1308]
