# SPDX-License-Identifier: GPL-3.0-or-later

"""What the command line tells of the player, from the data folders of every release."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"


def install(env, release):
    shutil.copytree(FIXTURES / release / "data", env["XDG_DATA_HOME"])
    return Path(env["XDG_DATA_HOME"], "fourways")


def test_newcomer_has_no_progress_and_gets_no_folder(cli, env):
    assert cli.json("progress") == {"streak": 0, "stars": 0, "lessons": 0, "puzzle_rating": 800,
                                    "puzzles_solved": 0, "mistakes": 0}
    assert cli.json("stats")["played"] == 0
    assert not Path(env["XDG_DATA_HOME"], "fourways").exists()


def test_progress_of_release_2_is_read(cli, env):
    install(env, "release-2")
    progress = cli.json("progress")

    del progress["streak"]
    assert progress == {"stars": 5, "lessons": 1, "puzzle_rating": 759, "puzzles_solved": 3,
                        "mistakes": 1}
    assert "\nStars: 5\n" in cli.run("progress").stdout


def test_streak_outlasts_its_games(cli, env):
    games = Path(env["XDG_DATA_HOME"], "fourways/games")
    games.mkdir(parents=True)
    for days_ago in range(3):
        seed = f"{date.today() - timedelta(days_ago):%Y%m%d}"
        file = games / f"{days_ago:016x}.fourways"
        cli.run("play", f"--seed={seed}", "--moves=LDRU", f"--save={file}")
        file.write_text(file.read_text().replace("origin play", "origin daily"))
    assert cli.json("progress")["streak"] == 3

    shutil.rmtree(games)
    assert cli.json("progress")["streak"] == 3
    assert cli.json("stats")["daily_streak"] == 3


@pytest.mark.parametrize("release", ["release-1", "release-2"])
def test_every_game_of_a_release_stands_where_it_stood(cli, env, release):
    """That release's own command line printed positions.json."""
    folder = install(env, release)
    cli.json("stats")

    for game, position in json.loads((FIXTURES / release / "positions.json").read_text()).items():
        assert position.items() <= cli.json("play", folder / f"games/{game}.fourways").items()


def test_resume_gives_the_game_last_on_show_but_no_copy(cli, env):
    install(env, "release-2")

    assert cli.json("play", "--resume")["moves"] == 5
    assert cli.json("play", "--resume", "--size=3")["seed"] == "5"


def test_best_comes_from_the_games_and_open_ones_are_not_lost(cli, env):
    install(env, "release-2")
    stats = cli.json("stats")

    assert (stats["best"], stats["played"], stats["unfinished"]) == (1368, 5, 2)


def test_newer_database_is_an_error(cli, env):
    folder = install(env, "release-2")
    cli.json("progress")
    with closing(sqlite3.connect(folder / "player.db")) as database:
        database.execute("PRAGMA user_version = 2")

    result = cli.run("progress")
    assert (result.returncode, result.stdout) == (1, "")
    assert "player.db: it was written by a newer version" in result.stderr
