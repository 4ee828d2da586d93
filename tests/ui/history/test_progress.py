# SPDX-License-Identifier: GPL-3.0-or-later

"""The Daily Game's streak and the statistics, in the real window."""

import re
from pathlib import Path

import pytest

from desktop import gtk_version, two_days, wait_equal, wait_for
from player import has_state, patiently, write_settings

SCORES = "Scores, from the first game to the latest"


def read_figures(player, *captions):
    """Those of a card, where each stands above its caption."""
    labels = player.labels()
    return [labels[labels.index(caption) - 1] for caption in captions if caption in labels]


def lose_daily(cli, env):
    """Keys that end the day's game, and the game that they make."""
    for rounds in range(20, 400, 10):
        game = cli.json("play", "--daily", f"--moves={'LDRU' * rounds}", env=env)
        if game["over"]:
            return "LDRU" * rounds, game
    raise AssertionError("the game does not end")


def test_daily_streak_lasts_over_a_restart_and_a_change_of_date(launch, cli, env, desktop):
    today, tomorrow = two_days()
    keys, game = lose_daily(cli, env | today)
    next_game = cli.json("play", "--daily", env=env | tomorrow)
    result = f"{game['score']} points"

    player = launch(**today)
    player.click("Today")
    player.wait_for_text("^Begin a streak$")
    player.press("Down", "Return")
    wait_equal(player.board, cli.json("play", "--daily", env=env | today)["board"])
    assert "Daily Game" in player.labels()
    player.play(keys, delay=2)
    player.wait_for_text(f"^First result: {game['score']}$")

    # Neither an undo nor a second try changes it.
    player.press("ctrl+z")
    wait_for(lambda: player.board() != game["board"], "the undo")
    player.press("ctrl+y")
    wait_equal(player.board, game["board"])
    player.activate("today")
    player.invoke("Daily 2048: Play Again")
    wait_equal(lambda: player.figure("Score"), "0")
    player.play("LDRU")
    player.activate("today")
    player.find("button", "Daily 2048: Continue")
    player.invoke("Copy Result")
    copied = wait_for(desktop.clipboard, "the result").splitlines()
    assert copied[1].startswith(f"2048 · {result}") and copied[1].endswith("No undo or hint")
    assert copied[2] == f"2048-4x4-{game['seed']}"
    player.quit()

    player = launch(**tomorrow)
    player.find("button", "Today’s Game")
    player.activate("today")
    player.wait_for_text("^1 day in a row$")
    player.invoke("Daily 2048: Play")
    wait_equal(player.board, next_game["board"])
    player.play("LDRU")
    player.press("ctrl+t")
    player.wait_for_text("^2 days in a row$")
    player.find("button", "Daily 2048: Continue")

    if game["seed"][:6] != next_game["seed"][:6]:
        player.invoke("Previous Month")
    day = re.sub("^.*Game, ", "", copied[0])
    player.invoke(f"{day} · 1 of 4 finished")
    player.wait_for_text(f"^{result}$")
    player.quit()
    assert cli.json("stats", env=env | tomorrow)["daily_streak"] == 2


def store(cli, env, number, *options):
    folder = Path(env["XDG_DATA_HOME"], "fourways/games")
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{number << 8:016x}.fourways"
    game = cli.json("play", *options, f"--save={path}")
    path.write_text(re.sub(r"date \d+", f"date {1700000000 + number}", path.read_text()))
    return game


def test_statistics_tell_their_values_and_lead_to_practice(launch, cli, env, listener):
    scores = [store(cli, env, n, "--size=6", f"--seed={n}", f"--moves={'LDRU' * rounds}")["score"]
              for n, rounds in enumerate([5, 7, 9, 60, 63], 1)]
    last = store(cli, env, 6, "--size=6", "--seed=6", f"--moves=LRZZ{'LDRU' * 110}")
    assert max(map(max, last["board"])) == 512
    write_settings(env, fastest_tiles="{'6x6/512': uint64 247000}")
    Path(env["XDG_DATA_HOME"], "fourways/learning").write_text(
        "fourways-learning 1\nreview a 1 700 0 1 0 0 0 0 0 4\n"
        "review b 2 900 0 1 0 0 0 0 0 3\nend\n")

    player = launch()
    player.activate("statistics")
    wait_equal(lambda: read_figures(player, "Played", "Highest Tile", "Best Without Undo or Hint"),
               ["6", "512", str(max(scores))])
    recent, earlier = (sum(scores[3:]) + last["score"]) / 3, sum(scores[:3]) / 3
    player.wait_for_text(f"^Your last 3 games average {recent:.0f}, against {earlier:.0f} before.$")
    player.find("progress bar", "Tile 512: reached in 17% of games. Fastest: 4:07.")
    player.find("progress bar", "Tile 2048: reached in 0% of games.")

    chart = player.find("image", SCORES)
    assert f"Lowest {scores[0]}, highest {last['score']}," in chart.get_description()
    player.point_at(chart)
    player.wait_for_text(f"^Game (3: {scores[2]}|4: {scores[3]})$")
    player.xdotool("mousemove", 0, 0)
    wait_for(lambda: has_state(chart, "FOCUSED") or player.press("Tab"), "the chart's turn")
    player.press("Home", "Right")
    listener.next(f"^Game 2: {scores[1]}$")

    assert any("Lowest 70%, highest 90%, latest 90%." in image.get_description()
               for image in player.find_all("image"))
    practice = patiently(lambda: [(button.get_name(), button.get_description())
                                  for button in player.find_all("button")
                                  if button.get_name().startswith("Practice")])
    assert [count for _, count in practice] == ["7 times", "2 times"]
    player.invoke(practice[0][0])
    player.wait_for_text("^Step 1 of 4$")


@pytest.mark.skipif(gtk_version() >= (4, 22), reason="that stack has no Persian names of months")
def test_dates_keep_their_order_in_a_right_to_left_locale(launch, cli, env, desktop):
    """Its months are written from the right, and would turn the English words round them."""
    store(cli, env, 0, "--seed=42", "--moves=LD")
    player = launch("--daily", TZ="UTC", **desktop.locale_env("fa_IR"))
    player.wait_for_text(r"^\u200e\d{4}-\d\d-\d\d$")
    player.activate("history")
    wait_for(lambda: player.find_all("table cell"), "the game")
    assert player.wait_for_text("2 moves").endswith("\n\u200e2023-11-14 22:13")
