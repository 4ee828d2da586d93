# SPDX-License-Identifier: GPL-3.0-or-later

"""fourways-cli endgame."""

import pytest

SNAKE = "--board=1024,2048,4096,8192/512,256,128,64/2,2,2,4/0,0,2,2"
LOST = "--board=1024,2048,4096,8192/512,256,128,64/2,4,2,4/4,2,4,2"


def test_each_legal_key_has_its_chance(cli):
    answer = cli.json("endgame", SNAKE, "--tile=64")
    assert answer.keys() == {"chances", "best"}
    assert answer["best"] == "R"
    assert answer["chances"].keys() == set("URDL")
    assert answer["chances"]["R"] == pytest.approx(0.983653, abs=1e-6)
    assert answer["chances"]["D"] == 0


def test_key_that_moves_nothing_is_left_out(cli):
    answer = cli.json("endgame", "--board=64,128,256,512/32,16,8,1024/2,0,0,0/0,0,0,0", "--tile=8")
    assert answer["chances"].keys() == set("RD")


def test_another_corner_turns_the_keys(cli):
    turned = cli.json("endgame", "--board=2,4,64,8192/2,2,128,4096/0,2,256,2048/0,2,512,1024",
                      "--tile=64")
    chances = cli.json("endgame", SNAKE, "--tile=64")["chances"]
    assert turned["best"] == "U"
    assert turned["chances"] == {"U": chances["R"], "R": chances["U"],
                                 "D": chances["L"], "L": chances["D"]}


def test_board_and_tile_are_read_as_typed(cli):
    typed = cli.json("endgame", "--board=1024 2048 4096 8192; 512 256 128 64; 2 2 2 4; . . 2 2",
                     "--tile=６４")
    assert typed == cli.json("endgame", SNAKE, "--tile=64")


def test_chances_in_words(cli):
    result = cli.run("endgame", SNAKE, "--tile=64")
    assert (result.returncode, result.stderr) == (0, "")
    lines = result.stdout.splitlines()
    assert len(lines) == 5
    assert lines[0] == "Best move: Right"
    assert lines[2:4] == ["  98.3653%  Right", "   0.0000%  Down  (shifts a held tile)"]


def test_lost_board_has_no_best_key(cli):
    assert cli.json("endgame", LOST, "--tile=64") == {"chances": {}, "best": None}
    assert cli.run("endgame", LOST, "--tile=64").stdout == "Game Over\n"


@pytest.mark.parametrize("arguments, cause", [
    ([], "give the endgame with --board and --tile"),
    ([SNAKE], "give the endgame with --board and --tile"),
    (["--tile=64"], "give the endgame with --board and --tile"),
    ([SNAKE, "--tile=64", "more"], "“more” is not expected here"),
    ([SNAKE, "--tile=64", "--seed=1"], "--seed"),
    (["--board=3,0/0,0", "--tile=64"], "--board: "),
    ([SNAKE, "--tile=65"], "--tile: “65” is not a tile"),
    ([SNAKE, "--tile=0"], "the tile must be 4 or more"),
    ([SNAKE, "--tile=32"], "this is not an endgame: the board has no 32"),
    (["--board=64,32,16/0,0,0/0,0,2", "--tile=16"], "the board must be 4×4"),
    (["--board=64,64,16,0/0,0,0,0/0,0,0,0/0,0,0,2", "--tile=16"], "there is more than one 64"),
    ([SNAKE, "--tile=1024"], "with 12 free cells in this shape, the limit is a tile of 32"),
])
def test_refusal_gives_the_reason(cli, arguments, cause):
    result = cli.run("endgame", *arguments, "--json")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
