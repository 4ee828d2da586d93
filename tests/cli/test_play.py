# SPDX-License-Identifier: GPL-3.0-or-later

"""fourways-cli play, in 2048."""

import datetime

import pytest

AFTER_LD = [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 2], [4, 0, 2, 0]]


def test_seed_42_begins_as_specified(cli):
    assert cli.json("play", "--seed=42") == {
        "game": "2048", "size": "4x4", "seed": "42", "moves": 0, "won": False, "over": False,
        "board": [[0, 0, 2, 0], [0, 0, 2, 0], [0] * 4, [0] * 4], "score": 0,
    }


@pytest.mark.parametrize("keys", ["LD", "ld", " L,\r\nd\t", "ZYLDRZ", "LDzzyyy", "LRZD"])
def test_keys_are_pressed_in_order(cli, keys):
    position = cli.json("play", "--seed=42", f"--moves={keys}")
    assert (position["board"], position["score"], position["moves"]) == (AFTER_LD, 4, 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_keys_come_from_standard_input(cli, tmp_path, encoding):
    (tmp_path / "keys").write_bytes("L\r\nD\r\n".encode(encoding))
    with open(tmp_path / "keys") as keys:
        assert cli.json("play", "--seed=42", "--moves=-", stdin=keys)["board"] == AFTER_LD


def test_win_on_the_last_move_is_won_and_over(cli):
    board = "--board=1024,1024,4,8/8,16,32,64/16,32,64,128/32,64,128,256"
    position = cli.json("play", board, "--seed=1", "--moves=LRUD")
    assert (position["won"], position["over"], position["moves"]) == (True, True, 1)
    assert cli.run("play", board, "--seed=1", "--moves=L").stdout.endswith("You win!\nGame Over\n")


def test_large_numbers_stay_exact(cli):
    position = cli.json("play", f"--board={2**40},{2**40},0/0,0,0", f"--seed={2**64 - 1}",
                        "--moves=L")
    assert position["size"] == "3x2"
    assert position["seed"] == "18446744073709551615"
    assert position["board"][0][0] == position["score"] == 2**41


def test_board_is_drawn_in_text(cli):
    assert cli.run("play", "--seed=42", "--moves=LD").stdout == (
        "    .    .    .    .\n"
        "    .    .    .    .\n"
        "    .    .    .    2\n"
        "    4    .    2    .\n"
        "Score: 4, moves: 2\n")


def test_random_game_tells_its_seed(cli):
    games = [cli.json("play", "--moves=LDRU") for _ in range(3)]
    assert len({game["seed"] for game in games}) > 1
    assert cli.json("play", f"--code=2048-4x4-{games[0]['seed']}", "--moves=LDRU") == games[0]


def test_daily_game_has_the_date_as_its_seed(cli, env):
    def today():
        return datetime.datetime.now(datetime.timezone.utc).strftime("%Y%m%d")

    before = today()
    assert cli.json("play", "--daily", env=env | {"TZ": "UTC"})["seed"] in (before, today())


def test_saved_game_goes_on_with_its_redo(cli, tmp_path):
    name = "game-12:30.fourways"
    cli.json("play", "--seed=42", "--moves=LDRZZ", f"--save={name}", cwd=tmp_path)
    cli.json("play", name, "--moves=Y", f"--save={name}", cwd=tmp_path)
    assert cli.json("play", tmp_path / name)["board"] == AFTER_LD


def test_file_may_be_a_pipe_and_from_gnome_2048(cli):
    position = cli.json("play", "/dev/stdin", input="2 3\n2 0 4\n0 8 0\n12\n")
    assert (position["board"], position["score"]) == ([[2, 0, 4], [0, 8, 0]], 12)


@pytest.mark.parametrize("locale", ["C.UTF-8", "C"])
def test_keys_may_be_arrows(cli, env, locale):
    assert cli.json("play", "--seed=42", "--moves=←↓", env=env | {"LC_ALL": locale})["board"] == [
        [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 2], [4, 0, 2, 0]]


@pytest.mark.parametrize("language", ["en", "pt_BR", "zh_CN", "zh_TW"])
@pytest.mark.parametrize("command", [["play"], ["play", "--json"], ["hint"]])
def test_printed_board_is_read_back(cli, env, command, language):
    printed = cli.run(*command, "--board=0,2,2/131072,0,4", env=env | {"LANGUAGE": language}).stdout

    assert cli.json("play", f"--board={printed}")["board"] == [[0, 2, 2], [131072, 0, 4]]


def test_size_gives_a_list_its_shape(cli):
    position = cli.json("play", "--size=2×3", "--board=2 0 0 0 0 4")

    assert position["board"] == [[2, 0], [0, 0], [0, 4]]


def test_code_may_stand_in_a_sentence(cli):
    assert cli.json("play", "--code=Try “2048−5x3−7”.") == cli.json("play", "--code=2048-5x3-7")
