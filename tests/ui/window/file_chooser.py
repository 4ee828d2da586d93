# SPDX-License-Identifier: GPL-3.0-or-later

"""GTK's own file chooser, which stands in for the portal's."""

from desktop import wait_for

# It warns of things that a bare system lacks, and leaks.
CHOOSER_ENV = {"G_DEBUG": "", "ASAN_OPTIONS": "detect_leaks=0"}


def type_path(player, path):
    """Into the file chooser, once it has the keyboard."""
    wait_for(lambda: player.focused_window() not in ("", player.window), "the file chooser")
    player.press("ctrl+l")
    # All at once, because its completion would meddle with typing.
    wait_for(lambda: player.find_all("text"), "its entry")[0].set_text_contents(str(path))


def enter_path(player, path):
    def accepted():
        player.press("Return")
        return player.is_enabled("move")

    type_path(player, path)
    wait_for(accepted, "the file chooser to close")
    player.wait_for_dialog(False)
