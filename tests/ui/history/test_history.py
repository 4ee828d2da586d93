# SPDX-License-Identifier: GPL-3.0-or-later

"""Past Games, statistics and replay."""

from pathlib import Path

import pytest

from desktop import wait_equal, wait_for
from player import patiently

GAMES = {
    "small": ["--size=3", "--seed=1", "--moves=LDRU"],
    "long": ["--seed=42", "--moves=LDRULDRULDRU"],
    "undone": ["--seed=7", "--moves=LDRULDZ"],
    "maze": ["--game=maze", "--size=10", "--seed=1", "--moves=D"],
}


@pytest.fixture
def files(cli, env):
    folder = Path(env["XDG_DATA_HOME"], "fourways/games")
    folder.mkdir(parents=True)
    files = {name: folder / f"{number:016x}.fourways" for number, name in enumerate(GAMES)}
    for name, path in files.items():
        cli.json("play", *GAMES[name], f"--save={path}")
    return files


@pytest.fixture
def player(launch, files):
    player = launch("--size=5")
    player.press("ctrl+l")
    wait_equal(lambda: len(rows(player)), 4)
    return player


def rows(player):
    """Each as its game and result."""
    return patiently(lambda: [tuple(row.get_name().split(". ")[:2])
                              for row in player.find_all("table cell")])


def choose(player, item):
    # A menu button is two buttons of one name, and the inner one opens the menu.
    player.invoke("Sort and Filter", index=-1)
    player.invoke(item, "menu item")
    wait_for(lambda: not player.find_all("menu item"), "the menu to close")


def row_of(cli, name):
    game = cli.json("play", *GAMES[name])
    return "2048, " + game["size"].replace("x", " × "), str(game["score"])


def test_sort_and_filter(player, cli):
    choose(player, "Best First")
    choose(player, "2048, 4 × 4")
    wait_equal(lambda: rows(player), [row_of(cli, "long"), row_of(cli, "undone")])
    assert player.wait_for_text("1 undo").startswith("Tile 8 · 5 moves")

    choose(player, "No Undo or Hint")
    wait_equal(lambda: rows(player), [row_of(cli, "long")])
    choose(player, "Maze")
    wait_equal(lambda: rows(player), [("Maze, 10 × 10", "Unsolved")])


def test_delete_can_be_undone(player, files):
    before = {path: path.read_bytes() for path in files.values()}
    player.invoke("Delete")
    wait_equal(lambda: sum(path.exists() for path in before), 3)

    # A toast waits while the pointer is on its button.
    undo = wait_for(lambda: player.find_all("button", "Undo"), "the toast")[0]
    player.point_at(undo)
    wait_equal(lambda: len(rows(player)), 3)
    player.wait_for_text("^Game deleted$")
    assert undo.do_action(0)
    wait_equal(lambda: len(rows(player)), 4)
    assert {path: path.read_bytes() for path in before} == before


def test_statistics_for_each_size(player, cli):
    player.activate("statistics")
    player.find("image", "Scores, from the first game to the latest")
    scores = [int(row_of(cli, name)[1]) for name in ("long", "undone")]
    assert "|".join(["2048, 4 × 4", "2", "Played", "–", "Won", str(max(scores)), "Best",
                     str(sum(scores) // 2), "Mean"]) in "|".join(player.labels())


def test_replay_and_play_from_here(player, cli, files):
    original = files["long"].read_bytes()
    player.invoke("Replay", index=rows(player).index(row_of(cli, "long")))
    player.wait_for_text("^Accuracy$")
    player.press("End")
    player.wait_for_text("^12 of 12 played")
    player.invoke("Step Back")
    player.wait_for_text("^11 of 12 played")
    player.press("Left", "Left")
    player.wait_for_text("^9 of 12 played")
    player.invoke("Play")
    player.wait_for_text("^12 of 12 played")

    player.press("Home", "Right", "Right", "Right", "Right")
    player.wait_for_text("^4 of 12 played")
    player.invoke("Step Forward")
    player.wait_for_text("^5 of 12 played")
    player.invoke("Play From Here")
    player.find("button", "Back to My Game")
    wait_equal(player.board, cli.json("play", "--seed=42", "--moves=LDRUL")["board"])
    player.play("R")
    wait_equal(lambda: player.board()[0][2:], [2, 8])
    player.quit()
    assert files["long"].read_bytes() == original


def test_replay_closed_in_mid_play_under_the_pointer_leaves_nothing_behind(player, cli):
    """GTK 4.8 leaks if a tooltip changes as its widget goes, which the sanitizer reports."""
    player.invoke("Replay", index=rows(player).index(row_of(cli, "long")))
    player.wait_for_text("^Accuracy$")
    player.point_at(player.find("button", "Play"))
    player.press("Home", "space", "Escape")
    wait_equal(lambda: len(rows(player)), 4)


def test_replaced_game_is_listed_at_once(launch):
    player = launch("--seed=42")
    player.press("Down", "ctrl+n", "ctrl+l")
    wait_equal(lambda: rows(player), [("2048, 4 × 4", "4")])


def test_empty_pages_say_so_and_escape_leaves_them(launch):
    player = launch()
    for action, text in [("history", "^No Games Yet$"), ("statistics", "^No Statistics Yet$")]:
        player.activate(action)
        player.wait_for_text(text)
        player.press("Escape")
        wait_for(player.board)
