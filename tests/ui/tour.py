# SPDX-License-Identifier: GPL-3.0-or-later

"""Usage: tour.py FOLDER LOCALE WIDTH [light | dark | large] [SCENE...]

Photographs every screen of the window, so that a design or a translation can be looked over.
"large" is light, with text at 200%.
A scene starts the program, and yields the name of each screen that it brings up.
"""

import gettext
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

from desktop import BUILD, Desktop, two_days, wait_for
from player import DIALOGS, TRAP, Player, find_way, join, write_settings
from screenshots import FRAME, GTK_SETTINGS, careless_keys, cli, coach_keys

TIDY = "--board=0,0,0,0/4,2,0,0/8,16,32,4/1024,512,256,64"

# For the coach to answer, and animations to end.
PAUSE = 0.9


def choose_height(width):
    return max(700, width * 9 // 16)


class Tour:
    """All its scenes share one data folder, so that the later ones have a history to show."""

    def __init__(self, desktop, locale, width, scheme):
        self.desktop = desktop
        self.width = width
        self.height = choose_height(width)
        self.home = Path(tempfile.mkdtemp(dir=desktop.folder))
        self.env = desktop.own_env() | desktop.locale_env(locale) | two_days()[0] | {
            "XDG_CONFIG_HOME": str(self.home), "XDG_DATA_HOME": str(self.home),
            "GSETTINGS_BACKEND": "keyfile",
            "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if scheme == "dark" else "prefer-light"}
        self.catalogue = gettext.translation("fourways", BUILD / "po", [locale], fallback=True)
        self.translate = self.catalogue.gettext
        (self.home / "gtk-4.0").mkdir()
        (self.home / "gtk-4.0/settings.ini").write_text(GTK_SETTINGS)
        self.player = None

    def launch(self, *arguments, **settings):
        self.quit()
        write_settings(self.env, window_width=self.width + 2 * FRAME, window_height=self.height,
                       **settings)
        self.player = Player(self.desktop, [BUILD / "src/ui/fourways", *arguments], self.env)
        return self.player.wait_until_ready()

    def quit(self):
        if self.player:
            self.player.quit()
            print(self.player.errors(), end="", file=sys.stderr)

    def invoke(self, english, role="button", index=0):
        self.player.invoke(self.translate(english), role, index)

    def wait_for_text(self, english):
        self.player.wait_for_text(f"^{re.escape(self.translate(english))}$")

    def photograph(self, path):
        time.sleep(PAUSE)
        self.desktop.run("import", "-silent", "-window", "root", path)


def playing(tour):
    player = tour.launch("--seed=42")
    yield "first launch"
    player.play("LDRU" * 10)
    player.press("ctrl+n")
    yield "new game"
    tour.invoke("Sizes and Challenges", index=-1)
    yield "sizes menu"
    player.press("Escape", "F10")
    yield "main menu"
    player.press("Escape")
    tour.invoke("More Help", index=-1)
    yield "help menu"
    player.press("Escape", "ctrl+p")
    yield "autoplay"

    player = tour.launch(TIDY, warn_blunders="true", coach="'corner'", tiles_pad="true")
    player.play("U")
    yield "warning"
    player.press("Escape", "ctrl+h")
    yield "hint"

    tour.launch("--board=0,0,0,0/2,0,0,0/8,4,0,0/1024,1024,64,16").play("L")
    time.sleep(2)
    yield "win"
    tour.launch(TRAP).play("L")
    time.sleep(1)
    yield "game over"


def today(tour):
    player = tour.launch("--game=2048")
    player.activate("today")
    yield "today"
    player.activate("daily")
    yield "daily begun"
    player.play("LDRU" * 100, delay=3)
    time.sleep(2)
    yield "daily game"
    player.activate("today")
    yield "today played"
    player.activate("statistics")
    yield "statistics"
    player.activate("history")
    yield "past games"


def review(tour):
    lost = tour.home / "lost.fourways"
    keys = coach_keys(tour.home, 200) + careless_keys()
    cli("play", "--seed=7", f"--moves={keys}", f"--save={lost}")
    player = tour.launch(lost)
    player.activate("review")
    tour.wait_for_text("Accuracy")
    yield "review"
    player.press("End", "Up")
    yield "mistake"
    player.press("t", "Left")
    yield "tried line"
    player.press("Escape", "m")
    yield "drill"
    player.activate("hint")
    yield "drill answer"

    player = tour.launch(TIDY)
    player.activate("analyse")
    yield "analysis"
    player.press("e")
    yield "set tiles"


def learn(tour):
    player = tour.launch()
    player.activate("learn")
    yield "learn"
    tour.invoke("The Base Row")
    yield "lesson"
    player.play("R")
    yield "lesson failed"
    player.press("Escape")
    tour.invoke("Puzzles")
    yield "puzzle"
    player.activate("hint")
    yield "puzzle answer"
    player.press("Escape")
    tour.invoke("My Mistakes")
    yield "my mistakes"
    player.press("Escape", *["Down"] * 24)
    yield "learn end"


def road(tour):
    player = tour.launch()
    player.activate("learn")
    player.invoke(tour.translate("Climb to %u") % 512)
    yield "climb"
    player.play("LURD" * 40, delay=3)
    yield "climb ended"
    player.press("Escape")
    player.invoke(tour.translate("Reach %u") % 8192)
    player.press(*["Down"] * 14)
    yield "road"
    player.invoke(tour.catalogue.ngettext("Snake, %u Free Cell", "Snake, %u Free Cells", 8) % 8)
    yield "endgame"
    player.play("U")
    yield "endgame lost"
    player.press("Left")
    yield "endgame looked back"
    player.activate("undo")
    player.press("p")
    yield "endgame watched"

    player = tour.launch("--board=2,2,2,4/0,0,2,2/512,256,128,64/1024,2048,4096,8192")
    player.activate("analyse")
    yield "exact chances"


def journey(tour):
    player = tour.launch()
    player.activate("game", "maze")
    yield "first level"
    player.activate("hint")
    yield "cost of a hint"
    player.play(find_way(cli, "maze-3x3-1014-branching"))
    yield "three stars"
    player.press("ctrl+j")
    yield "journey"


def maze(tour):
    way = find_way(cli, "maze-10x10-3")
    player = tour.launch("--code=maze-10x10-3")
    player.play(way[:9])
    yield "maze"
    player.activate("pause")
    yield "maze paused"
    player.activate("pause")
    player.play(way[9:])
    time.sleep(1.5)
    yield "maze solved"
    player.activate("review")
    yield "maze replay"

    player = tour.launch("--game=maze", "--style=gems", "--size=12", "--seed=5")
    yield "gems"
    tour.invoke("Sizes and Challenges", index=-1)
    yield "free play"
    tour.launch("--game=maze", "--style=ice", "--size=12", "--seed=5").activate("hint")
    yield "ice"


def morning(tour):
    tour.env |= two_days()[1]
    player = tour.launch()
    yield "next morning"
    player.activate("today")
    yield "a new day"
    player.activate("learn")
    yield "what is next"


def dialogs(tour):
    player = tour.launch("--game=2048")
    for action in DIALOGS:
        player.activate(action)
        yield action
        if action in ("help", "preferences", "shortcuts"):
            player.xdotool("mousemove", "--window", player.window, tour.width // 2 - 160, 400,
                           "click", "--repeat", 9, "--delay", 20, 5, "mousemove", 0, 0)
            yield f"{action} scrolled"
        player.close_dialog()

    (tour.home / "board").write_text("-- -- -- --\n2 4 8 2\n4 2 4 16\n2048 512 16 8")
    tour.desktop.spawn("xclip", "-quiet", "-selection", "clipboard", tour.home / "board")
    wait_for(tour.desktop.clipboard, "the board to be copied")
    player.activate("paste-code")
    yield "which board"


def trouble(tour):
    player = tour.launch("--seed=42")
    games = tour.home / "fourways/games"
    wait_for(games.exists, "the first save")
    shutil.rmtree(games)
    games.touch()
    player.play("LD")
    yield "not saved"
    player.press("ctrl+q")
    yield "quit unsaved"
    games.unlink()


SCENES = [playing, today, review, learn, road, journey, maze, morning, dialogs, trouble]


def main(folder, locale, width, scheme="light", *names):
    Path(folder).mkdir(parents=True, exist_ok=True)
    # The window fills the screen, as on a phone, so that menus and dialogs must fit in it too.
    desktop = Desktop(f"{int(width) + 2 * FRAME}x{choose_height(int(width))}")
    join(desktop)
    tour = Tour(desktop, locale, int(width), scheme)
    try:
        desktop.run("xdotool", "mousemove", 0, 0)
        if scheme == "large":
            desktop.run("xprop", "-root", "-format", "RESOURCE_MANAGER", "8s",
                        "-set", "RESOURCE_MANAGER", "Xft.dpi: 192")
        for number, scene in enumerate(SCENES, 1):
            if scene.__name__ in names or not names:
                for step, name in enumerate(scene(tour), 1):
                    tour.photograph(Path(folder, f"{number}-{step:02} {name}.png"))
    finally:
        tour.quit()
        desktop.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
