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


def play_2048(length, careless_share):
    """The keys of a player who mostly follows the coach."""
    chance = random.Random(4)
    keys = ""
    while len(keys) < length and (hint := cli("hint", "--seed=7", f"--moves={keys}"))["best"]:
        is_careless = chance.random() < careless_share
        keys += chance.choice(sorted(hint["values"])) if is_careless else hint["best"]
    return keys


def walk_maze(options, length):
    """The keys of a player who keeps a hand on the left wall."""
    cells = cli("play", *options)["cells"]
    row = col = heading = 0
    keys = ""
    while len(keys) < length:
        heading = next(side % 4 for side in range(heading - 1, heading + 3)
                       if cells[row][col] & 1 << side % 4)
        row, col = row + (-1, 0, 1, 0)[heading], col + (0, 1, 0, -1)[heading]
        keys += "URDL"[heading]
    return keys


@contextmanager
def photographed(desktop, path, *arguments, **settings):
    home = Path(tempfile.mkdtemp(dir=desktop.folder))
    env = desktop.own_env() | {
        "XDG_CONFIG_HOME": str(home), "XDG_DATA_HOME": str(home), "GSETTINGS_BACKEND": "keyfile"}
    write_settings(env, window_width=600 + 2 * FRAME, window_height=700 + 2 * FRAME, **settings)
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
            player.play(play_2048(1930, 0), delay=4)
            player.wait_for_text("^Score$")
            player.activate("hint")

        maze = ["--game=maze", "--seed=12"]
        with photographed(desktop, folder / "maze.png", *maze) as player:
            player.play(walk_maze(maze, 230), delay=150)

        lost = desktop.folder / "lost.fourways"
        cli("play", "--seed=7", f"--moves={play_2048(2000, 0.25)}", f"--save={lost}")
        with photographed(desktop, folder / "review.png", lost) as player:
            player.activate("review")
            player.wait_for_text("^Accuracy$")
    finally:
        desktop.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
