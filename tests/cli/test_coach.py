# SPDX-License-Identifier: GPL-3.0-or-later

"""fourways-cli hint, review and autoplay."""

import contextlib
import os
import pathlib
import pty
import statistics
import subprocess

import pytest

# Left loses at once, and right is safe.
TRAP = "--board=64,128,64,256/128,16,32,128/16,8,16,64/4,4,32,256"
LOST = "--board=2,4,2/4,2,4/2,4,2"
GAMES = pathlib.Path(__file__).parent.parent / "fixtures" / "games"
QUICK_GAMES = ["autoplay", "--size=3", "--level=quick"]


@pytest.fixture
def save(cli, tmp_path):
    """Saves the game that `play` makes of some options, and returns the file."""
    def play(*options):
        path = tmp_path / "game.fourways"
        cli.json("play", *options, f"--save={path}")
        return path
    return play


def assert_fails(result, status, cause):
    assert result.returncode == status
    assert result.stderr.count("\n") == 1
    assert cause in result.stderr


def test_hint_weighs_each_legal_move(cli):
    hint = cli.json("hint", TRAP)
    assert hint["best"] == "R"
    assert hint["values"]["R"] > hint["values"]["L"] == 0
    assert hint["shares"] == {"R": 1, "L": 0}
    assert hint["risks"] == {"R": 0, "L": 1}
    assert hint["horizon"] == 5


def test_hint_in_words(cli):
    assert cli.run("hint", TRAP).stdout.splitlines()[-4:] == [
        "Best move: Right",
        "  100%  Right",
        "    0%  Left  (risk of losing within 5 moves: 100%)",
        "Right is safer than Left, whose risk of losing at once is 100%.",
    ]


@pytest.mark.parametrize("board", ["2,4,8/0,2,16/0,0,4", "2,4,8,64/0,2,16,8/0,0,4,2/0,0,0,2",
                                   "2,4,8,64,2/0,2,16,8,0/0,0,4,2,0"])
def test_hint_does_not_depend_on_the_seed(cli, board):
    first, *others = (cli.json("hint", f"--board={board}", f"--seed={seed}") for seed in range(3))
    assert first["best"] in first["values"]
    assert others == [first, first]


def test_lost_game_has_no_hint(cli):
    hint = cli.json("hint", LOST)
    assert (hint["best"], hint["values"]) == (None, {})
    assert "Best move" not in cli.run("hint", LOST).stdout


def test_hints_lead_through_a_maze_by_the_shortest_way(cli):
    maze = ["--game=maze", "--size=4", "--seed=1"]
    keys = ""
    for _ in range(cli.json("play", *maze)["shortest"]):
        keys += cli.json("hint", *maze, f"--moves={keys}")["best"]
    assert cli.json("play", *maze, f"--moves={keys}")["won"]
    assert cli.json("hint", *maze, f"--moves={keys}") == {"best": None}


@pytest.mark.parametrize("damage", [None, lambda data: b"", lambda data: data[:-1],
                                    lambda data: data.replace(b"\n", b"\r\n")],
                         ids=["missing", "empty", "cut", "crlf"])
def test_bad_weights_give_a_message_and_the_heuristic(cli, env, build, tmp_path, damage):
    weights = tmp_path / "bad.weights"
    if damage:
        weights.write_bytes(damage((build / "data/coach.weights").read_bytes()))
    env["FOURWAYS_WEIGHTS"] = str(weights)

    result = cli.run("hint", TRAP)
    assert_fails(result, 0, "the coach plays weaker without its weights")
    assert "bad.weights" in result.stderr
    assert "Best move: Right" in result.stdout


def test_other_sizes_need_no_weights(cli, env, tmp_path):
    env["FOURWAYS_WEIGHTS"] = str(tmp_path / "missing")
    result = cli.run("hint", "--size=5", "--seed=1")
    assert (result.returncode, result.stderr) == (0, "")


def test_review_finds_the_losing_move(cli, save):
    review = cli.json("review", save(TRAP, "--moves=L"))
    [move] = review["moves"]
    assert (move["played"], move["best"], move["grade"], move["loss"]) == ("L", "R", "blunder", 1)
    assert review["accuracy"] < 1
    assert review["worst"] == [
        {"move": 1, "reason": "certain-loss", "within": 1, "played_chance": 1, "best_chance": 0,
         "theme": "risk", "explanation": "Left loses the game at once."}]


def test_review_in_words(cli, save):
    lines = cli.run("review", save(TRAP, "--moves=L")).stdout.splitlines()
    assert lines[0] == "Accuracy: 0%"
    assert lines[-3:] == [
        "Move 1: Left was played, but Right was better",
        "Left loses the game at once.",
        "After this the game was sure to be lost. With the better move the risk was 0%."]


def test_review_takes_a_name_with_a_colon_for_a_file(cli, tmp_path):
    cli.json("play", TRAP, "--moves=L", "--save=game-12:30.fourways", cwd=tmp_path)
    review = cli.json("review", "game-12:30.fourways", cwd=tmp_path)
    assert [move["played"] for move in review["moves"]] == ["L"]


def test_review_leaves_out_moves_that_were_undone(cli, save):
    review = cli.json("review", save(TRAP, "--moves=LZ"))
    assert review == {"accuracy": 100, "moves": [], "worst": []}


def test_review_of_a_whole_game_has_every_move(cli, save):
    path = save("--size=3", "--seed=1", "--moves=" + "LURD" * 100)
    review = cli.json("review", path)
    keys = "".join(move["played"] for move in review["moves"])
    assert cli.json("play", "--size=3", "--seed=1", f"--moves={keys}") == cli.json("play", path)
    assert len(keys) == cli.json("play", path)["moves"]
    assert review["worst"]
    for worst in review["worst"]:
        assert review["moves"][worst["move"] - 1]["grade"] in ("inaccuracy", "mistake", "blunder")


def test_review_refuses_what_is_not_one_game_of_2048(cli, save, tmp_path):
    maze = save("--game=maze", "--seed=1")
    assert_fails(cli.run("review", maze), 1, "only a game of 2048")
    assert_fails(cli.run("review", tmp_path / "missing.fourways"), 1, "missing.fourways")
    assert_fails(cli.run("review"), 2, "one file")
    assert_fails(cli.run("review", maze, maze), 2, "one file")


@pytest.mark.parametrize("threads", [1, 3])
def test_series_sums_up_the_games_of_consecutive_seeds(cli, threads):
    games = [cli.json(*QUICK_GAMES, f"--seed={seed}") for seed in range(7, 11)]
    scores = [game["mean_score"] for game in games]
    series = cli.json(*QUICK_GAMES, "--seed=7", "--games=4", f"--threads={threads}")
    assert (series["games"], series["seed"]) == (4, "7")
    assert series["moves"] == sum(game["moves"] for game in games)
    assert series["mean_score"] == statistics.mean(scores)
    assert series["standard_error"] == pytest.approx(statistics.stdev(scores) / 2)
    assert series["reached"] == {tile: sum(tile in game["reached"] for game in games) / 4
                                 for some in games for tile in some["reached"]}
    assert series["cpu_ms_per_move"] > 0


def test_autoplay_saves_its_best_game(cli, tmp_path):
    path = tmp_path / "best.fourways"
    scores = [cli.json(*QUICK_GAMES, f"--seed={seed}")["mean_score"] for seed in range(3)]
    result = cli.run(*QUICK_GAMES, "--seed=0", "--games=3", f"--save={path}")
    assert f"Mean score of 3 games: {statistics.mean(scores):.0f} ± " in result.stdout
    game = cli.json("play", path)
    assert (game["score"], game["over"]) == (max(scores), True)
    assert "autoplay" in path.read_text()


def test_failed_save_keeps_the_figures(cli, tmp_path):
    (tmp_path / "file").touch()
    result = cli.run(*QUICK_GAMES, f"--save={tmp_path}/file/best.fourways")
    assert_fails(result, 1, "best.fourways")
    assert "Score: " in result.stdout


@pytest.mark.parametrize("level", ["quick", "normal", "deep"])
def test_autoplay_stops_at_a_tile(cli, level):
    reached = cli.json("autoplay", "--seed=1", "--until=32", f"--level={level}")["reached"]
    assert reached == {"2": 1, "4": 1, "8": 1, "16": 1, "32": 1}


def test_autoplay_of_a_lost_board_makes_no_move(cli):
    series = cli.json("autoplay", LOST)
    assert (series["moves"], series["mean_score"], series["cpu_ms_per_move"]) == (0, 0, 0)


@pytest.mark.parametrize("option, cause", [
    ("--games=0", "--games"), ("--games=many", "--games"), ("--threads=-1", "--threads"),
    ("--level=best", "--level"), ("--until=100", "--until"), ("--game=maze", "no maze"),
    ("game.fourways", "no file"),
])
def test_autoplay_refuses_bad_usage(cli, option, cause):
    assert_fails(cli.run("autoplay", option), 2, cause)


@pytest.mark.parametrize("command, text", [("autoplay", "Game 1 of 1"), ("review", "Reviewing")])
def test_progress_shows_on_a_terminal_only(cli, env, build, save, command, text):
    arguments = QUICK_GAMES if command == "autoplay" else ["review", save(TRAP, "--moves=L")]
    assert cli.run(*arguments).stderr == ""

    screen, terminal = pty.openpty()
    shown = b""
    with subprocess.Popen([build / "src/cli/fourways-cli", *arguments], env=env,
                          stdout=subprocess.DEVNULL, stderr=terminal):
        os.close(terminal)
        # Linux reports the end of a terminal's output as an error.
        with contextlib.suppress(OSError):
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    assert text in shown.decode()
    assert shown.endswith(b"\r\033[K")


# Up pulls the 1024 out of its corner.
TIDY = "--board=0,0,0,0/4,2,0,0/8,16,32,4/1024,512,256,64"


def test_corner_hint_has_the_same_keys_and_keeps_the_corner(cli):
    board = "--board=2,0,0,0/4,0,0,0/16,4,0,2/2048,512,256,0"
    corner, engine = cli.json("hint", board, "--coach=corner"), cli.json("hint", board)
    assert engine == cli.json("hint", board, "--coach=engine")
    assert corner["values"] != engine["values"]
    assert corner.keys() == engine.keys()
    assert corner["best"] in "LD"
    assert corner["shares"][corner["best"]] == 1 > corner["shares"]["R"]


@pytest.mark.parametrize("base, is_engine", [
    ("16384,4096,2048,1024", False), ("8192,8192,2048,1024", False),
    ("16384,8192,2048,1024", True), ("65536,16384,2048,1024", True)])
def test_engine_advises_from_a_16384_with_an_8192(cli, base, is_engine):
    board = f"--board=0,2,2,4/0,0,0,0/0,0,0,0/{base}"
    assert (cli.json("hint", board, "--coach=corner") == cli.json("hint", board)) == is_engine


def test_corner_review_names_the_theme(cli, save):
    game = save(TIDY, "--moves=U")
    review = cli.json("review", game, "--coach=corner")
    assert review["moves"][0]["grade"] == "blunder"
    assert review["worst"][0].items() >= {
        "move": 1, "theme": "corner", "reason": "survival", "within": 200}.items()
    assert "Up pulls the 1024 out of its corner." in cli.run(
        "review", game, "--coach=corner").stdout


@pytest.mark.parametrize("coach", ["corner", "engine"])
def test_review_tells_how_a_lost_game_ended(cli, save, coach):
    lost = save("--board=64,128,64,256/128,16,32,128/16,8,16,64/4,4,32,256", "--moves=L")
    ending = cli.json("review", lost, f"--coach={coach}")["ending"]
    assert ending.items() >= {"move": 1, "cause": "error"}.items()
    assert "Left loses the game at once." in ending["explanation"]
    assert "ending" not in cli.json("review", save(TIDY, "--moves=U"), f"--coach={coach}")


def test_other_sizes_get_the_engine_and_themes(cli, save):
    game = save("--board=8,8,64/64,16,128/32,128,8", "--moves=L")
    review = cli.json("review", game, "--coach=corner")
    assert review == cli.json("review", game)
    assert review["worst"][0]["theme"] == "risk"


def test_corner_coach_plays_in_a_corner(cli, tmp_path):
    path = tmp_path / "best.fourways"
    cli.json("autoplay", "--coach=corner", "--seed=1", "--until=512", f"--save={path}")
    board = cli.json("play", path)["board"]
    assert 512 in (board[0][0], board[0][3], board[3][0], board[3][3])


@pytest.mark.parametrize("command", ["hint", "review", "autoplay"])
def test_unknown_coach_is_refused(cli, command):
    assert_fails(cli.run(command, "--coach=mentor"), 2, "--coach: use engine or corner")


def test_review_states_its_limit(cli, tmp_path):
    path = tmp_path / "long.fourways"
    cli.json("play", "--size=9", "--seed=1", "--moves=-", f"--save={path}", input="LDRU" * 26000)
    assert_fails(cli.run("review", path), 1, "up to 100,000 moves")


def test_missing_corner_data_gives_a_message_and_the_engine(cli, tmp_path):
    env = cli.env | {"FOURWAYS_CORNER_WEIGHTS": str(tmp_path / "missing")}
    result = cli.run("hint", TIDY, "--coach=corner", "--json", env=env)
    assert result.returncode == 0
    assert "the engine stands in for the corner coach" in result.stderr
    assert result.stdout == cli.run("hint", TIDY, "--json").stdout
    assert cli.run("hint", TIDY, env=env).stderr == ""


def test_review_tells_of_the_forced_move_that_lost_a_game(cli):
    review = cli.json("review", GAMES / "lost-at-1024.fourways", "--coach=corner")
    assert review["ending"].items() >= {"move": 890, "cause": "error"}.items()
    assert ("A new tile left Up as the only move, and a 2 got under the base row."
            in review["ending"]["explanation"])
    assert 890 in [named["move"] for named in review["worst"]]


def test_harmless_moves_get_no_poor_accuracy(cli, save):
    review = cli.json("review", save("--seed=1", "--moves=" + "LDRD" * 10), "--coach=corner")
    assert review["accuracy"] > 85
    assert "blunder" not in [move["grade"] for move in review["moves"]]
