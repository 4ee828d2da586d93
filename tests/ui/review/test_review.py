# SPDX-License-Identifier: GPL-3.0-or-later

"""Review in the window: a game replayed and reviewed, and its mistakes drilled."""

import re
from contextlib import suppress

from desktop import wait_equal, wait_for
from player import TRAP, Atspi, GLib, box_error, children, write_settings

BEFORE_TRAP = [[8, 8, 64], [64, 16, 128], [32, 128, 8]]


def review_trap(launch):
    player = launch(TRAP)
    player.play("L")
    player.invoke("Review")
    player.wait_for_text("^Accuracy$")
    return player


def test_mistake_is_shown_spoken_and_retried(launch, listener):
    player = review_trap(launch)
    assert re.match(r"Lost to an Error\. Move 1 ended the game\. "
                    r"Left loses the game at once\..* \d+%\. Accuracy\.", listener.next("Accuracy"))
    wait_equal(player.board, BEFORE_TRAP)

    player.invoke("Show the Better Move")
    listener.next(r"^Right\. ")
    player.press("End", "Up")
    listener.next(r"Move 1\. Blunder\. Played: Left\. Better: Right\.")
    wait_equal(player.board, BEFORE_TRAP)
    assert player.find("image", "Row 1: 16, 64, empty. Row 2: 64, 16, 128. Row 3: 32, 128, 8.")
    assert player.find("image", "Row 1: empty, 16, 64. Row 2: 64, 16, 128. Row 3: 32, 128, 8.")

    player.invoke("Retry From Here")
    wait_for(lambda: player.is_enabled("hint"), "a game to play")
    wait_equal(player.board, BEFORE_TRAP)


def test_drill_hides_the_answer_until_it_is_found(launch, listener):
    player = review_trap(launch)
    player.invoke("Learn From Your Mistakes")
    listener.next("You played Left here")

    player.play("L")
    player.wait_for_text("^Left loses the game at once.$")
    assert not [text for text in player.labels() if "Right" in text]
    player.press("Return")
    wait_equal(player.board, BEFORE_TRAP)

    player.play("R")
    player.wait_for_text("^Solved!$")
    player.press("Return")
    player.wait_for_text("^Accuracy$")


def test_mistake_links_to_its_lesson_and_is_kept_on_request(launch):
    player = review_trap(launch)
    player.invoke("Lesson: A Crowded Board")
    player.wait_for_text("^Step 1 of 4$")
    player.press("Escape")
    player.invoke("Add to My Mistakes")
    player.wait_for_text("^Added to My Mistakes$")

    player.activate("learn")
    player.invoke("My Mistakes")
    wait_equal(player.board, BEFORE_TRAP)


def test_page_comes_back_after_a_reader_has_looked_at_it_covered(launch):
    player = review_trap(launch)
    nodes = player.nodes()
    player.invoke("Lesson: A Crowded Board")
    player.wait_for_text("^Step 1 of 4$")
    assert not player.find_all("button", "Add to My Mistakes")

    for node in nodes:
        # Some have left the bus.
        with suppress(GLib.Error):
            children(node)
    player.press("Escape")
    assert player.find("button", "Add to My Mistakes")


def test_review_of_an_own_game_feeds_my_mistakes(launch, cli, tmp_path):
    keys = "LDRU" * 10
    cli.json("play", "--size=3", "--seed=1", f"--moves={keys}", f"--save={tmp_path}/game")
    worst = cli.json("review", f"{tmp_path}/game")["worst"]
    n_named = len([move for move in worst if move["theme"] != "other"])
    assert n_named > 0
    player = launch("--size=3", "--seed=1")
    player.play(keys)
    player.press("ctrl+r")
    player.wait_for_text("^Accuracy$")
    assert not player.find_all("button", "Add to My Mistakes")

    player.activate("learn")
    player.wait_for_text(f"^Left today: {n_named}$")
    player.invoke("Analysis Board")
    wait_equal(player.board, [[0] * 4] * 4)
    player.quit()
    assert cli.json("progress")["mistakes"] == n_named


def test_tried_line_is_judged_and_left(launch):
    player = review_trap(launch)
    player.press("Home", "t", "Left")
    player.wait_for_text("^Left loses the game at once")
    player.press("ctrl+z", "Right")
    player.wait_for_text("^Played: Right$")

    player.press("Escape")
    player.wait_for_text("^0 of 1 played")
    wait_equal(player.board, BEFORE_TRAP)


def test_keys_graph_and_replay_go_through_a_copy(launch, cli, tmp_path):
    path = tmp_path / "game.fourways"
    game = cli.json("play", "--seed=42", "--moves=" + "LDRU" * 10, f"--save={path}")
    length = game["moves"]
    player = launch(path)
    player.press("ctrl+r")
    player.wait_for_text("^Accuracy$")

    player.press("Home", "Right", "Right", "Right", "Left")
    player.wait_for_text(f"^2 of {length} played")
    wait_equal(player.board, cli.json("play", "--seed=42", "--moves=LD")["board"])

    graph = player.find("slider", "Position in the Game").get_extents(Atspi.CoordType.WINDOW)
    player.xdotool("mousemove", "--window", player.window, graph.x + graph.width * 5 // 6,
                   graph.y + graph.height // 2 + box_error(), "click", 1)
    player.wait_for_text(rf"^(2[6-9]|3[0-6]) of {length} played")
    player.press("space")
    player.wait_for_text(f"^{length} of {length} played")

    player.press("Home", "Escape")
    wait_for(lambda: player.is_enabled("hint"), "the game")
    wait_equal(player.board, game["board"])


def test_game_of_the_history_opens_in_review(launch):
    player = launch(TRAP)
    player.press("Left", "ctrl+n", "ctrl+l")
    player.invoke("Review")
    player.wait_for_text("^Lost to an Error$")


def test_maze_is_replayed(launch, cli, listener):
    maze = ["--game=maze", "--size=6", "--seed=3"]
    cells = cli.json("play", *maze)["cells"]
    key, back = ("Right", "Left") if cells[0][0] & 2 else ("Down", "Up")
    player = launch(*maze)
    player.press(key, back, key, "ctrl+r")
    player.wait_for_text("^3 of 3 played$")
    player.press("Left", "Left")
    listener.next(f"^Move 2. Played: {back}.")
    assert not player.find_all("button", "Try a Line")


def test_long_game_can_be_stepped_and_left_while_it_is_reviewed(launch, cli, tmp_path):
    path = tmp_path / "long.fourways"
    cli.json("play", "--size=9", "--seed=1", "--moves=-", f"--save={path}", input="LDRU" * 20000)
    player = launch(path)
    player.press("ctrl+r", "Home", "Right")
    player.wait_for_text("^Move 2$")
    player.find("progress bar")
    player.press("Escape")
    wait_for(lambda: player.is_enabled("hint"), "the game")


def test_every_page_fits_the_smallest_window(launch, desktop, env):
    write_settings(env, window_width=360, window_height=294)
    player = launch(TRAP, **desktop.locale_env("pt_BR"))
    player.press("Left", "ctrl+r")
    player.wait_for_text("^Precisão$")

    for keys, text in [(["Up"], "^Erro grave$"), (["m", "Right"], "^Resolvido!$"),
                       (["Escape", "t", "e"], "^Escolha uma casa")]:
        player.press(*keys)
        player.wait_for_text(text)
        width, height = player.size()
        assert width <= 370 and height <= 304, "a frame adds ten pixels"
