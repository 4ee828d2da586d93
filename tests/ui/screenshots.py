# SPDX-License-Identifier: GPL-3.0-or-later

"""Usage: screenshots.py FOLDER

Stages the games that the README and the metainfo show, and photographs the window.
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from desktop import BUILD, Desktop
from player import Player, join, write_settings

# With no compositor, GTK draws a frame where the shadow would be.
FRAME = 5
GTK_SETTINGS = """[Settings]
gtk-font-name=Cantarell 11
gtk-decoration-layout=:close
"""


def cli(*arguments):
    command = [BUILD / "src/cli/fourways-cli", *arguments, "--json"]
    return json.loads(subprocess.check_output(command))


def coach_keys(folder, length):
    cli("autoplay", "--seed=7", "--coach=corner", f"--save={folder}/coach.fourways")
    lines = (folder / "coach.fourways").read_text().splitlines()
    return "".join(line for line in lines if line.isupper())[:length]


def careless_keys():
    """Of a player who favours one corner and never looks."""
    return "".join(random.Random(4).choices("LLLDDDRU", k=2000))


def walk_maze(options, length):
    """The keys of a player who keeps a hand on the left wall."""
    maze = cli("play", *options)
    cells, (row, col) = maze["cells"], maze["player"]
    heading = 0
    keys = ""
    while len(keys) < length:
        heading = next(side % 4 for side in range(heading - 1, heading + 3)
                       if cells[row][col] & 1 << side % 4)
        row, col = row + (-1, 0, 1, 0)[heading], col + (0, 1, 0, -1)[heading]
        keys += "URDL"[heading]
    return keys


@contextmanager
def photographed(desktop, path, *arguments, width=600):
    home = Path(tempfile.mkdtemp(dir=desktop.folder))
    env = desktop.own_env() | desktop.locale_env("en_US") | {
        "XDG_CONFIG_HOME": str(home), "XDG_DATA_HOME": str(home), "GSETTINGS_BACKEND": "keyfile"}
    write_settings(env, window_width=width + 2 * FRAME, window_height=700 + 2 * FRAME)
    (home / "gtk-4.0").mkdir()
    (home / "gtk-4.0/settings.ini").write_text(GTK_SETTINGS)

    player = Player(desktop, [BUILD / "src/ui/fourways", *arguments], env).wait_until_ready()
    yield player
    player.xdotool("mousemove", 0, 0)
    # For the animations to end, and GTK to hide its focus ring.
    time.sleep(4)
    player.screenshot(path)
    desktop.run("mogrify", "+repage", "-shave", f"{FRAME}x{FRAME}", path)
    player.quit()


def main(folder):
    desktop = Desktop()
    join(desktop)
    try:
        with photographed(desktop, folder / "tiles.png", "--seed=7") as player:
            player.play(coach_keys(desktop.folder, 1716), delay=4)
            player.wait_for_text("^Score$")
            player.activate("hint")

        maze = ["--game=maze", "--style=branching", "--seed=12"]
        with photographed(desktop, folder / "maze.png", *maze) as player:
            player.play(walk_maze(maze, 230), delay=150)

        lost = desktop.folder / "lost.fourways"
        keys = coach_keys(desktop.folder, 820) + careless_keys()
        cli("play", "--seed=7", f"--moves={keys}", f"--save={lost}")
        with photographed(desktop, folder / "review.png", lost, width=1000) as player:
            player.activate("review")
            player.wait_for_text("^Accuracy$")
            player.press("End", "Up", "Up")

        with photographed(desktop, folder / "learn.png", width=1000) as player:
            player.activate("learn")
            player.wait_for_text("^Puzzle Themes$")
    finally:
        desktop.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
