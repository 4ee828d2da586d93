# SPDX-License-Identifier: GPL-3.0-or-later

"""Hints and the warning of a blunder, in the window."""

from desktop import wait_equal, wait_for
from player import KEYS, TRAP, has_state, read_setting, walk, write_settings

# Up pulls the 1024 out of its corner, and Right is the only other move.
TIDY = ["--board=0,0,0,0/4,2,0,0/8,16,32,4/1024,512,256,64", "--seed=1"]


def arrows(player):
    names = [button.get_name() for button in player.find_all("button")]
    return [name for name in names if name.split(" ")[0] in KEYS.values()]


def test_hint_says_why_and_its_arrow_makes_the_move(launch, cli, listener, saved):
    chances = cli.json("hint", "--coach=corner", *TIDY)["values"]
    right, up = (f"{KEYS[key]} {chances[key]:.0%}" for key in "RU")
    player = launch(*TIDY)
    player.press("ctrl+h")
    assert listener.next("^Hint:") == (
        "Hint: Right. Right keeps the 1024 in its corner, while Up pulls it out. "
        f"A corner player’s chance of lasting 200 more moves: {right}, {up}.")
    player.wait_for_text("^Right keeps the 1024 in its corner")

    player.press("ctrl+h")
    listener.next("^Hint:")
    player.click(right)
    wait_equal(player.board, cli.json("play", *TIDY, "--moves=R")["board"])
    assert not arrows(player)
    assert not [text for text in player.labels() if "corner" in text]


def test_hint_on_an_open_board_is_one_arrow(launch):
    player = launch("--board=0,0,0,0/0,2,0,0/0,0,4,0/0,0,0,0")
    player.press("ctrl+h")
    player.wait_for_text("^Any move will do here.$")
    assert len(arrows(player)) == 1


def test_preference_chooses_the_engine(launch, cli, env):
    best = KEYS[cli.json("hint", *TIDY)["best"]]
    player = launch(*TIDY)
    player.activate("preferences")
    player.wait_for_text("^Corner Coach$")
    row = player.find("list item", "Engine")

    def reached():
        player.press("Tab", delay=100)
        return any(has_state(node, "FOCUSED") for node in walk(row))

    wait_for(reached, "the row")
    player.press("space")
    wait_equal(lambda: read_setting(env, "coach"), "engine")

    player.close_dialog()
    player.press("ctrl+h")
    player.find("button", f"{best} Best")


def test_damaged_data_gives_a_message_and_the_engine(launch, tmp_path):
    (tmp_path / "broken").write_text("not the data")
    player = launch(*TIDY, FOURWAYS_CORNER_WEIGHTS=str(tmp_path / "broken"))
    player.click("Hint")
    player.wait_for_text("engine stands in.*damaged")
    wait_for(lambda: any(name.endswith(" Best") for name in arrows(player)), "the engine’s arrows")


def test_warning_holds_a_blunder_and_the_keys_after_it(launch, cli, env, listener):
    write_settings(env, warn_blunders="true")
    player = launch(*TIDY)
    start = wait_for(player.board)
    player.press("Up", "Down", delay=0)
    assert "Up pulls the 1024 out of its corner." in listener.next("^Up Would Be a Blunder")
    player.wait_for_text("1 more key waits")
    assert player.board() == start

    player.press("Return")
    wait_equal(player.board, cli.json("play", *TIDY, "--moves=UD")["board"])
    player.press("ctrl+n", "ctrl+l")
    player.wait_for_text("1 hint")


def test_warning_on_another_size_asks_once(launch, env):
    write_settings(env, warn_blunders="true")
    player = launch(TRAP)
    player.play("L")
    player.wait_for_text("^Left loses the game at once.$")
    player.press("Escape")
    wait_for(lambda: "Left loses the game at once." not in player.labels())
    player.play("L")
    player.wait_for_text("^Game Over$")


def test_damaged_engine_weights_give_a_message_and_still_a_hint(launch, tmp_path):
    (tmp_path / "broken").write_text("not a network")
    player = launch(TRAP, FOURWAYS_WEIGHTS=str(tmp_path / "broken"))
    player.click("Hint")
    player.wait_for_text("damaged")
    player.find("button", "Right Best")
