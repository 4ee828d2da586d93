# SPDX-License-Identifier: GPL-3.0-or-later

"""The installed Fourways beside GNOME 2048 and a bare libadwaita window, in turns."""

import mmap
import random
import re
import shutil
import subprocess
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from desktop import BUILD, Desktop, stop, wait_for, without_gl

WIDTH, HEIGHT = 1280, 1024
ROUNDS = 31
ROUNDS_WITH_MOVES = 3
MOVES = ["Left", "Down", "Right", "Up"] * 6
IDLE_SECONDS = 10

PREFIX = BUILD / "installed"
PROGRAMS = {
    "fourways": PREFIX / "bin/fourways",
    "gnome-2048": shutil.which("gnome-2048", path="/usr/games:/usr/bin"),
    "bare": BUILD / "tests/bench/bare-window",
}

# GL is GTK's default. With nothing set, Fourways uses it only where there is a GPU.
RENDERERS = {"cairo": {"GSK_RENDERER": "cairo"}, "GL": {"GSK_RENDERER": "gl"}, "nothing set": {}}


class Screen:
    def __init__(self, desktop):
        desktop.run("xdotool", "mousemove", 0, 0)
        with open(desktop.folder / "Xvfb_screen0", "rb") as file:
            pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self.pixels = memoryview(pixels)[-4 * WIDTH * HEIGHT:].cast("I")

    def count_colors(self):
        """Down the middle, where windows are placed. One that is not yet drawn adds only one."""
        return len({pixel & 0xffffff for pixel in self.pixels[WIDTH // 2::WIDTH]})


def sum_threads(process, name, pattern):
    return sum(int(number) for path in Path(f"/proc/{process.pid}/task").glob(f"*/{name}")
               for number in re.findall(pattern, path.read_text()))


def cpu_ms(process):
    return sum_threads(process, "schedstat", r"^\d+") / 1e6


def wake_ups(process):
    return sum_threads(process, "status", r"\nvoluntary_ctxt_switches:\s+(\d+)")


def memory_mb(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) * 1024 / 1e6


@contextmanager
def running(desktop, screen, renderer, *command):
    """Yields the process, once it has settled, and the milliseconds until it was on screen."""
    env = {name: value for name, value in desktop.own_env().items()
           if name not in ["GSK_RENDERER", *without_gl()]}
    env |= RENDERERS[renderer] | {"XDG_DATA_HOME": tempfile.mkdtemp(dir=desktop.folder),
                                  "XDG_DATA_DIRS": f"{PREFIX}/share:/usr/share"}
    # Fourways leaves GL unloaded when it draws with cairo. The floor must not be higher for that.
    if renderer == "cairo" and command[0] == PROGRAMS["bare"]:
        env |= without_gl()
    wait_for(lambda: screen.count_colors() == 1, "an empty screen")

    start = time.perf_counter()
    process = subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL)
    try:
        while screen.count_colors() < 4:
            assert process.poll() is None, f"{command} ended"
            time.sleep(0.001)
        elapsed = 1000 * (time.perf_counter() - start)
        time.sleep(1)
        yield process, elapsed
    finally:
        stop(process)


def compare(desktop, screen, renderer):
    figures = defaultdict(lambda: defaultdict(list))

    # The round before the first fills the caches. A start depends on what ran before it.
    for round_ in range(-1, ROUNDS):
        for name, program in random.sample(list(PROGRAMS.items()), len(PROGRAMS)):
            with running(desktop, screen, renderer, program) as (process, elapsed):
                if round_ >= 0:
                    figures["Start, ms"][name].append(elapsed)
                    figures["Memory, MB"][name].append(memory_mb(process))
                if 0 <= round_ < ROUNDS_WITH_MOVES and name != "bare":
                    before = cpu_ms(process)
                    desktop.run("xdotool", "key", "--delay", 500, *MOVES)
                    figures["CPU a move, ms"][name].append((cpu_ms(process) - before) / len(MOVES))

    print(f"\n{renderer:18}" + "".join(f"{name:>12}" for name in PROGRAMS)
          + f"{'/ gnome-2048':>14}{'/ bare':>8}")
    for figure, samples in figures.items():
        ours, *others = (median(samples[name]) for name in PROGRAMS if name in samples)
        values = "".join(f"{value:12.1f}" for value in [ours, *others])
        print(f"{figure:18}{values:42}" + "".join(f"{ours / other:8.2f}" for other in others))


def watch_idle(desktop, screen, game):
    with running(desktop, screen, "cairo", PROGRAMS["fourways"], game) as (process, _):
        desktop.run("xdotool", "key", "Right", "Down")
        # GLib retires its idle worker threads after 15 seconds.
        time.sleep(20)
        before = cpu_ms(process), wake_ups(process)
        time.sleep(IDLE_SECONDS)
        print(f"Idle with {game}: {(cpu_ms(process) - before[0]) / IDLE_SECONDS:.2f} ms of CPU "
              f"and {(wake_ups(process) - before[1]) / IDLE_SECONDS:.1f} wake-ups a second")


def main():
    desktop = Desktop(f"{WIDTH}x{HEIGHT}")
    try:
        screen = Screen(desktop)
        for renderer in RENDERERS:
            compare(desktop, screen, renderer)
        print()
        for game in ["--game=2048", "--game=maze"]:
            watch_idle(desktop, screen, game)
    finally:
        desktop.close()


if __name__ == "__main__":
    main()
