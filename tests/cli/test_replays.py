# SPDX-License-Identifier: GPL-3.0-or-later

"""2048verse replays, which are read wherever a game file is."""

import pytest

from test_errors import assert_fails
from verse import BOARD, RECORDS, REPLAY, record


@pytest.fixture
def write(tmp_path):
    def write(text, encoding="latin-1"):
        path = tmp_path / "game.vrs"
        path.write_bytes(text.encode(encoding))
        return path

    return write


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [REPLAY, f"\r\n{REPLAY[:13]}\r\n{REPLAY[13:]}\r\n",
                                  REPLAY.replace("-1_", "-any tag_")])
def test_replay_is_read_rows_first(cli, write, text, encoding):
    position = cli.json("play", write(text, encoding))

    assert [position[key] for key in ("size", "board", "score", "moves")] == ["3x2", BOARD, 12, 4]


def test_every_position_of_a_replay_has_its_own_tiles(cli, write):
    boards = [cli.json("play", write(REPLAY), "--moves=" + "Z" * n)["board"] for n in (4, 3, 2, 1)]

    assert boards == [[[2, 0, 2], [0, 0, 0]], [[4, 0, 0], [4, 0, 0]], [[0, 0, 2], [8, 0, 0]],
                      [[0, 0, 2], [2, 0, 8]]]


def test_replay_is_played_on_and_saved_as_shared(cli, write, tmp_path):
    saved = tmp_path / "saved.fourways"
    position = cli.json("play", write(REPLAY), "--moves=L", f"--save={saved}")
    lines = saved.read_text().splitlines()

    assert (position["moves"], position["score"], position["board"][1][:2]) == (5, 16, [4, 8])
    assert lines[0] == "fourways 2" and {"origin shared", "elapsed 17818"} <= set(lines)
    assert cli.json("play", saved) == position
    assert cli.json("play", saved, "--moves=Z")["board"] == BOARD


def test_replay_is_reviewed(cli, write):
    assert [move["played"] for move in cli.json("review", write(REPLAY))["moves"]] == list("LDRU")


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8"])
@pytest.mark.parametrize("records, cause", [
    ([], "record 1 of the replay is cut short"),
    (RECORDS[:1], "record 2 of the replay is cut short"),
    ([*RECORDS[:4], RECORDS[4][:2]], "record 5 of the replay is cut short"),
    ([*RECORDS[:3], "0!0"], "record 4 of the replay has a character"),
    (RECORDS[:1] * 2, "record 2 of the replay is not legal"),
    ([*RECORDS[:2], record("U", 2, 1, 1)], "record 3 of the replay is not legal"),  # Nothing moves.
    ([*RECORDS[:2], record("L", 2, 0, 0)], "record 3 of the replay is not legal"),  # On a tile.
    ([*RECORDS[:2], record("L", 2, 2, 0)], "record 3 of the replay is not legal"),
    ([*RECORDS[:2], record("L", 2, 0, 3)], "record 3 of the replay is not legal"),
    ([*RECORDS[:2], record("L", 8, 1, 1)], "record 3 of the replay is not legal"),
])
def test_bad_record_is_refused_by_its_number(cli, write, records, cause, encoding):
    assert_fails(cli.run("play", write("2x3-1_" + "".join(records), encoding)), 1, cause)


def test_utf_8_that_is_cut_within_a_character_is_refused(cli, write):
    path = write(REPLAY + "\xbe", "utf-8")
    path.write_bytes(path.read_bytes()[:-1])

    assert_fails(cli.run("play", path), 1, "of the replay")


def test_replay_is_read_under_any_name(cli, write, tmp_path):
    assert cli.json("play", write(REPLAY).rename(tmp_path / "game.txt"))["board"] == BOARD


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text, cause", [
    ("replay_0Ab\xc7\xfc9", "this replay is in 2048verse’s older format"),
    ("\r\nREPLAY_v1RPL_B64_UlBMMQ==\r\n", "this is a replay of 2048next"),
    ("REPLAY_v4C_S0000", "this is a replay of 2048next"),
])
def test_other_format_is_refused_by_its_name(cli, write, text, cause, encoding):
    assert_fails(cli.run("play", write(text, encoding)), 1, cause)


def test_size_out_of_range_is_refused(cli, write):
    assert_fails(cli.run("play", write(REPLAY.replace("2x3", "1x3"))), 1, "is not a size")
