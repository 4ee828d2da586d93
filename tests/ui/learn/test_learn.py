# SPDX-License-Identifier: GPL-3.0-or-later

"""The Learn page, its lessons and its puzzles, in the real window."""

from pathlib import Path

import pytest

from desktop import two_days, wait_for
from plain_solver import solve
from player import has_state

NAMES = {"L": "Left", "R": "Right", "U": "Up", "D": "Down"}


def open_learn(launch, **env):
    player = launch(**env)
    player.activate("learn")
    player.wait_for_text("^Puzzle Themes$")
    return player


def progress(env):
    """Where release 2 kept it. The first start takes it in."""
    return Path(env["XDG_DATA_HOME"], "fourways/learning")


def write_progress(env, text):
    progress(env).parent.mkdir(parents=True)
    progress(env).write_text(text)


def turns(puzzle):
    """The puzzle in each of the eight ways that it can be turned or mirrored."""
    def transpose(row, column):
        return column, row

    def mirror(row, column):
        return row, 3 - column

    for move, keys in [(transpose, "UDLR"), (mirror, "RLUD")] * 4:
        cells = [[move(row, column) for column in range(4)] for row in range(4)]
        puzzle = puzzle | {
            "board": [[puzzle["board"][row][column] for row, column in line] for line in cells],
            "chances": {keys["LRUD".index(key)]: p for key, p in puzzle["chances"].items()},
        } | {name: move(*puzzle[name]) for name in ("corner", "cell") if name in puzzle}
        yield puzzle


@pytest.fixture
def recognize(cli):
    """The puzzle on show, and its keys from the best to the worst."""
    puzzles = {str(turned["board"]): turned
               for puzzle in cli.json("puzzles", "--all")["puzzles"] for turned in turns(puzzle)}

    def recognize(player):
        puzzle = wait_for(lambda: puzzles.get(str(player.board())), "a puzzle")
        return puzzle, sorted(puzzle["chances"], key=puzzle["chances"].get, reverse=True)

    return recognize


def follow_answers(player, listener):
    """Plays to the goal by asking for each move."""
    for _ in range(8):
        player.activate("hint")
        player.press(listener.next(r"\n(Left|Right|Up|Down) ").split("\n")[1].split()[0])
        if "Solved!" in listener.next("Solved!|Keep going"):
            return
    raise AssertionError("the answers do not lead to the goal")


def test_lesson_is_finished_over_a_restart_and_leaves_the_game_alone(launch, env, saved):
    write_progress(env, "fourways-learning 1\nlesson merge 0 1\nlesson corner 0 1\nend\n")
    player = launch("--seed=7")
    player.play("LDRU")
    game = wait_for(lambda: (game := saved()) and game["moves"] == 4 and game, "the saved game")
    player.activate("learn")
    player.click("Next Lesson")
    player.wait_for_text("^Lock the base row within 1 move$")

    player.play("R")
    player.wait_for_text("^Right pulls the 128 out of its corner.$")
    assert player.board()[3][1:] == [128, 32, 8]
    player.click("Try Again")
    wait_for(lambda: player.board()[3] == [128, 32, 8, 0], "the position again")
    player.click("Down")
    player.find("button", "Down 100%")
    player.find("button", "Left 9%")
    player.quit()

    player = open_learn(launch)
    player.invoke("The Base Row")
    for step, keys in ((2, "RD"), (3, "D"), (4, "LD")):
        player.wait_for_text(f"^Step {step} of 4$")
        player.play(keys)
        if step < 4:
            player.wait_for_text("^Solved!$")
            player.press("Return")

    player.wait_for_text("^Lesson finished!$")
    player.press("Escape")
    player.wait_for_text("^3 of 4 done$")
    assert saved()["board"] == game["board"]


def test_enter_opens_the_first_card(launch):
    player = launch()
    player.activate("learn")
    player.wait_for_text("^Start Here$")
    player.press("Return")
    player.find("button", "Back")
    player.wait_for_text("^Merging$")


def test_ring_and_step_are_spoken(launch, listener):
    player = open_learn(launch)
    player.invoke("Reach 2048")
    player.invoke("Freeing a Trapped Tile")
    assert listener.next("^Freeing").endswith("The ring is at row 4, column 2.\nStep 1 of 4")


def test_puzzles_are_solved_and_failed_by_ear(launch, listener, recognize, cli, env):
    # The streak prefers untried puzzles, and those of the corner may end after one move.
    write_progress(env, "fourways-learning 1\n" + "".join(
        f"puzzle {puzzle['id']} 1 0\n" for puzzle in cli.json("puzzles")["puzzles"][:100]
        if puzzle["goal"] == "corner") + "end\n")
    player = open_learn(launch)
    player.invoke("Puzzle Streak")
    puzzle, keys = recognize(player)
    assert puzzle["moves"] == 2 and "Row 4: " in listener.next("^Puzzle Streak")

    player.play(keys[0])
    listener.next("Keep going")
    chances = solve(puzzle | {"board": player.board(), "moves": 1})
    player.play(max(chances, key=chances.get))
    said = listener.next("^Solved!")
    for key, chance in puzzle["chances"].items():
        assert f"{NAMES[key]} {round(100 * chance)}%" in said
    player.wait_for_text("^In a row: 1 · Best: 1$")
    wait_for(lambda: player.board() == puzzle["board"], "the first position again")
    player.press("Right")
    listener.next("^Move 2 of 2")

    player.press("Escape")
    player.invoke("Puzzles")
    puzzle, keys = recognize(player)
    player.play(keys[1])
    said = listener.next("^Not quite")
    assert NAMES[keys[1]] in said and NAMES[keys[0]] not in said
    player.wait_for_text(r"^Your rating: [67]\d\d \(−\d+\)$")
    player.invoke("Next Puzzle")
    wait_for(lambda: recognize(player)[0] != puzzle, "another puzzle")


def test_streaks_last_over_a_restart_and_a_change_of_date(launch, listener, recognize, env):
    write_progress(env, "fourways-learning 1\nstreak puzzles 4 6\nend\n")
    today, tomorrow = two_days()
    player = launch(**today)
    player.activate("today")
    player.invoke("Daily Puzzle: Play")
    first, _ = recognize(player)
    follow_answers(player, listener)
    player.quit()

    player = launch(**tomorrow)
    player.activate("today")
    player.wait_for_text("^1 day in a row$")
    assert "Solved!" not in player.labels()
    player.invoke("Daily Puzzle: Play")
    assert recognize(player)[0] != first
    follow_answers(player, listener)
    player.press("Escape")
    player.wait_for_text("^2 days in a row$")
    player.wait_for_text("^Solved!$")

    player.activate("learn")
    player.invoke("Puzzle Streak")
    player.wait_for_text("^In a row: 4 · Best: 6$")
    player.play(recognize(player)[1][1])
    player.wait_for_text("^Your streak ends at 4.$")


def test_damaged_progress_is_told_and_learn_still_works(launch, env):
    database = progress(env).with_name("player.db")
    database.parent.mkdir(parents=True)
    database.write_text("<b>" * 100)
    player = launch()
    player.wait_for_text("damaged.*set-aside/player.db")
    assert (database.parent / "set-aside/player.db").read_text() == "<b>" * 100

    player.activate("learn")
    player.wait_for_text("^Puzzle Themes$")
    player.press("Down", "Down", "Left", "Left", "Left")
    wait_for(lambda: has_state(player.find("button", "Puzzles"), "FOCUSED"), "the focus")
    player.press("Return")
    player.find("button", "Show Answer")


def test_mistake_is_asked_again(launch, env):
    write_progress(env, "fourways-learning 1\n"
                   "mistake 0,0,0/8,4,0/64,16,2 0 0 10 0 1 0 1 2 100 900 0 0\nend\n")
    player = open_learn(launch)
    player.invoke("My Mistakes")
    player.wait_for_text("^Find a better move$")
    player.play("R")
    player.wait_for_text("^This position comes back in 3 days.$")
    player.press("Return")
    player.wait_for_text("^The next of your mistakes comes back in 3 days.$")
