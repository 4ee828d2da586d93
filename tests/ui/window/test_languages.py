# SPDX-License-Identifier: GPL-3.0-or-later

"""The window under each locale, and at its smallest."""

import re
from pathlib import Path

import pytest

from desktop import wait_equal, wait_for
from player import DIALOGS, write_settings

PORTUGUESE = ("Desfazer", "Labirinto", "Movimentos", "Tempo")
SIMPLIFIED = ("撤销", "迷宫", "步数", "时间")
TRADITIONAL = ("復原", "迷宮", "步數", "時間")


@pytest.mark.parametrize("locale, words", [
    ("pt_BR", PORTUGUESE), ("pt_PT", PORTUGUESE),
    ("zh_CN", SIMPLIFIED), ("zh_SG", SIMPLIFIED),
    ("zh_TW", TRADITIONAL), ("zh_HK", TRADITIONAL),
])
def test_window_speaks_the_locale_s_language(launch, desktop, locale, words):
    player = launch("--game=maze", **desktop.locale_env(locale))
    assert player.find("button", words[0])
    assert set(words[1:]) <= set(player.labels())


def test_digits_are_grouped_as_the_locale_does(launch, desktop):
    player = launch("--board=524288,524288/0,0", **desktop.locale_env("pt_BR"))
    player.play("L")
    wait_equal(lambda: player.figure("Pontos"), "1.048.576")


def test_arrows_do_not_mirror_in_a_right_to_left_locale(launch, desktop):
    player = launch("--game=maze", **desktop.locale_env("he_IL"))
    wait_for(lambda: player.place("Left").x < player.place("Down").x < player.place("Right").x)
    assert player.place("Undo").x > player.size()[0] / 2, "the rest of the window is mirrored"


@pytest.mark.parametrize("font_size", [11, 14])
def test_everything_fits_the_smallest_window_in_portuguese(launch, desktop, env, font_size):
    write_settings(env, window_width=360, window_height=294, tiles_pad="true")
    gtk = Path(env["XDG_CONFIG_HOME"], "gtk-4.0")
    gtk.mkdir()
    (gtk / "settings.ini").write_text(f"[Settings]\ngtk-font-name=Cantarell {font_size}\n")

    # Where a dialog is too large for the window, the newer libadwaita warns, and that is fatal.
    def assert_fits():
        window = player.xdotool("getwindowfocus")
        found = re.search(r"(\d+)x(\d+)", player.xdotool("getwindowgeometry", window))
        assert int(found[1]) <= 370 and int(found[2]) <= 304, "a frame adds ten pixels"

    # The About window of libadwaita 1.2 leaks a string each time that it scrolls, as it must here.
    player = launch("--board=524288,524288,64/64,16,128/32,128,8", ASAN_OPTIONS="detect_leaks=0",
                    **desktop.locale_env("pt_BR"))
    player.play("L")
    wait_equal(lambda: player.figure("Pontos"), "1.048.576")
    assert_fits()

    for action in DIALOGS:
        count = len(player.labels())
        player.activate(action)
        wait_for(lambda: len(player.labels()) > count + 1, action)
        assert_fits()
        player.close_dialog()
        wait_equal(lambda: len(player.labels()), count)

    for action, button in [("review", "Precisão"), ("learn", "Tabuleiro de análise")]:
        player.activate(action)
        player.wait_for_text(f"^{button}$")
        assert_fits()
        player.press("Escape")

    player.press("ctrl+z", "ctrl+p")
    player.find("slider")
    assert_fits()
    for key in "ctrl+t", "ctrl+l":
        count = len(player.labels())
        player.press(key)
        wait_for(lambda: len(player.labels()) != count, key)
        assert_fits()

    player.press("alt+2")
    player.wait_for_text("^Tempo$")
    assert_fits()
