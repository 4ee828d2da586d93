# SPDX-License-Identifier: GPL-3.0-or-later

"""Hint, autoplay and review in the window."""

from desktop import wait_equal, wait_for
from player import KEYS, TRAP, read_setting, write_settings


def test_hint_shows_the_coach_s_move_until_the_board_changes(launch, cli, listener):
    best = cli.json("hint", "--seed=42", "--moves=LD")["best"]
    player = launch("--seed=42")
    player.press("Left", "Down", "ctrl+h")
    assert listener.next("^Hint").startswith(f"Hint: {KEYS[best]}")
    assert len([text for text in player.labels() if text.endswith("%")]) >= 1
    assert player.labels().count("Best") == 2

    player.play(best)
    wait_equal(lambda: player.labels().count("Best"), 1)
    player.press("ctrl+n", "ctrl+l")
    player.wait_for_text("1 hint")


def test_autoplay_plays_in_a_copy_until_a_key(launch, cli, env):
    write_settings(env, autoplay_speed="uint32 7")
    mine = cli.json("play", "--seed=42", "--moves=D")
    player = launch("--seed=42")
    player.press("Down", "ctrl+p")
    player.wait_for_text("^Coach’s Copy$")
    wait_for(lambda: int(player.figure("Score") or 0) > 2000, "the coach to score")

    player.press("x")
    wait_equal(lambda: player.state("autoplay"), False)
    player.click("Back to My Game")
    wait_equal(player.board, mine["board"])
    player.quit()
    assert read_setting(env, "best-scores") == {"4x4": mine["score"]}


def test_autoplay_from_a_fresh_board_leads_back_to_it(launch, cli):
    player = launch("--seed=42")
    player.click("Autoplay")
    wait_for(lambda: player.figure("Score") not in ("0", None), "the coach to score")
    player.click("Back to My Game")
    wait_equal(player.board, cli.json("play", "--seed=42")["board"])
    assert not player.state("autoplay")


def test_review_from_game_over_and_retry(launch):
    player = launch(TRAP)
    start = wait_for(player.board)
    player.play("L")
    player.invoke("Review")
    player.wait_for_text("^Move 1: Blunder$")
    assert {"Played: Left", "Accuracy"} <= set(player.labels())

    player.invoke("Retry From Here")
    player.wait_for_dialog(False)
    wait_equal(player.board, start)


def test_review_from_the_history(launch):
    player = launch(TRAP)
    player.press("Left", "ctrl+n", "ctrl+l")
    player.invoke("Review")
    player.wait_for_text("sure to be lost")


def test_review_can_be_cancelled(launch, cli, tmp_path):
    path = tmp_path / "long.fourways"
    cli.json("play", "--size=9", "--seed=1", "--moves=-", f"--save={path}", input="LDRU" * 50000)
    player = launch(path)
    player.press("ctrl+r")
    player.find("progress bar")
    player.invoke("Cancel")
    player.wait_for_dialog(False)


def test_damaged_weights_give_a_message_and_still_a_hint(launch, tmp_path):
    (tmp_path / "broken").write_text("not a network")
    player = launch("--seed=42", FOURWAYS_WEIGHTS=str(tmp_path / "broken"))
    player.click("Hint")
    player.wait_for_text("damaged")
    wait_equal(lambda: player.labels().count("Best"), 2)
