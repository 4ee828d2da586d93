# SPDX-License-Identifier: GPL-3.0-or-later

"""Exit statuses and messages, and that fourways-cli leaves the player's data alone."""

import shutil
import subprocess
from pathlib import Path

import pytest

FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"


@pytest.fixture
def data(env):
    """A data folder with games in progress, which must end the test as it began, but for its
    upgrade."""
    home = Path(env["HOME"])

    def snapshot():
        return {path: (path.stat().st_mtime_ns, path.read_bytes()) for path in home.rglob("*")
                if path.is_file() and not path.name.startswith("player.db")}

    shutil.copytree(FIXTURES / "format-1/data", env["XDG_DATA_HOME"])
    before = snapshot()
    yield
    assert snapshot() == before


def assert_fails(result, status, cause):
    assert (result.returncode, result.stdout or "") == (status, "")
    assert result.stderr.startswith("fourways-cli: ") and result.stderr.count("\n") == 1
    assert cause in result.stderr


@pytest.mark.parametrize("arguments, cause", [
    ([], "give a command"),
    (["dance"], "“dance” is not a command"),
    (["play", "--colour"], "--colour"),
    (["play", "--size"], "--size"),
    (["play", "--size=10"], "--size: “10” is not a size"),
    (["play", "--seed=18446744073709551616"], "--seed: "),
    (["play", "--game=a\nb"], "“a b” is not a game"),
    (["play", b"--game=\xff"], "Invalid byte sequence"),
    (["hint", "--board=2,3/0,0"], "“3” is not a tile"),
    (["play", "--resume", "--moves=LR左"], "“左” at position 3 is not a key"),
    (["play", "--code=2048-4x4-42 1024"], "--code: “1024” may be part of the code 2048-4x4-42"),
    (["play", "--board=2 0 0 0 0 4"], "--board: more than one shape fits (3×2, 2×3)"),
    (["play", "--style=ice"], "--style cannot be used with --game=2048"),
    (["play", "--resume", "--seed=1"], "--resume cannot be used"),
    (["hint", "--resume", "game.fourways"], "--resume cannot be used"),
])
def test_bad_usage(cli, data, tmp_path, arguments, cause):
    saved = tmp_path / "saved.fourways"
    saved.write_text("untouched")
    command, options = arguments[:1], arguments[1:]
    assert_fails(cli.run(*command, *[f"--save={saved}"] * len(command), *options), 2, cause)
    assert saved.read_text() == "untouched"


@pytest.mark.parametrize("contents, cause", [
    (b"", "the file is empty"),
    (b"\x89PNG\r\n", "line 1: this is not UTF-8"),
    (b"fourways 99\n", "line 1: format version 99 is unknown"),
    (b"fourways 1\ngame maze\nsize 5x4\nseed 7\nmoves 2\nRR\ne", "line 7: the file is cut short"),
    (b"fourways 1\ngame maze\nsize 5x4\nseed 7\nmoves 2\nRU\nend", "move 2 (U) is not legal"),
    (b"2 2\n0 0\n0 0\n0\n", "line 3: the board is empty"),
])
def test_bad_file_is_named_and_not_overwritten(cli, tmp_path, contents, cause):
    file = tmp_path / "bad.fourways"
    file.write_bytes(contents)
    assert_fails(cli.run("play", file, f"--save={file}"), 1, f"{file}: {cause}")
    assert file.read_bytes() == contents


def test_failed_input_and_output(cli, env, build, tmp_path):
    assert_fails(cli.run("hint", tmp_path / "missing"), 1, "missing")
    assert_fails(cli.run("play", tmp_path), 1, "Is a directory")
    assert_fails(cli.run("play", f"--save={tmp_path}/no/folder"), 1, "no/folder")
    with open("/dev/full", "w") as full:
        assert_fails(subprocess.run([build / "src/cli/fourways-cli", "play"], env=env, text=True,
                                    stdout=full, stderr=subprocess.PIPE), 1, "No space left")


@pytest.mark.parametrize("arguments, status", [
    (["play", "--moves=-"], 2),
    (["hint", "--moves=-"], 2),
    (["play", "/dev/stdin"], 1),
    (["review", "/dev/stdin"], 1),
])
def test_endless_input_is_refused_at_the_limit(cli, arguments, status):
    with subprocess.Popen(["yes", "L"], stdout=subprocess.PIPE) as keys:
        assert_fails(cli.run(*arguments, stdin=keys.stdout), status,
                     "is larger than the limit of 32 MiB")


def test_input_as_large_as_the_limit_is_read(cli):
    assert cli.json("play", "--seed=42", "--moves=-", input="LD".rjust(32 << 20))["moves"] == 2


def test_messages_are_legible_in_the_c_locale(cli, env):
    assert_fails(cli.run("play", "--size=0", env=env | {"LC_ALL": "C"}), 2, "“0” is not a size")


def test_resume_changes_nothing(cli, data):
    assert cli.json("play", "--resume")["moves"] == 2
    assert cli.json("play", "--resume", "--moves=RU")["score"] == 8
    assert cli.json("hint", "--resume", "--game=maze", "--size=5x4") == {"best": "R"}
    assert_fails(cli.run("play", "--resume", "--size=5"), 1,
                 "no game is in progress for --game=2048 --size=5x5")


def test_resume_leaves_a_damaged_save_where_it_is(cli, env):
    shutil.copytree(FIXTURES / "format-1/data", env["XDG_DATA_HOME"])
    file = Path(env["XDG_DATA_HOME"]) / "fourways/games/1111111111111111.fourways"
    file.write_text("fourways 1\ngame")
    assert_fails(cli.run("play", "--resume"), 1, f"{file}: line 2: the file is cut short")

    file.unlink()
    assert_fails(cli.run("play", "--resume"), 1, "no game is in progress")


def test_help_and_version(cli):
    assert "autoplay" in cli.run("--help").stdout
    assert "fourways-cli hint [OPTION" in cli.run("hint", "--help").stdout
    assert cli.run("--version").stdout.startswith("fourways-cli 3.")
