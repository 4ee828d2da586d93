# SPDX-License-Identifier: GPL-3.0-or-later

"""Runs the Flatpak that build-aux/flatpak/check has put in a scratch installation."""

import os
import subprocess

import pytest

from desktop import Desktop, find_helper, stop, wait_for
from player import APP_ID, Player, join, patiently

INSTALLATION = ("FLATPAK_USER_DIR", "FLATPAK_SYSTEM_DIR")

# In the order in which they must start.
PORTALS = {
    "xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
    "xdg-document-portal": "org.freedesktop.portal.Documents",
    "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
    "flatpak-portal": "org.freedesktop.portal.Flatpak",
}


class SandboxedPlayer(Player):
    """The sandbox hides the id of the process, so this goes by the name of the program."""

    def wait_until_ready(self):
        def is_ready():
            assert self.process.poll() is None, self.errors()
            return self.desktop.run("xdotool", "getactivewindow", check=False)

        self.find("frame")
        self.window = wait_for(is_ready, "the window")
        return self

    def owns(self, application):
        return "fourways" in application.get_name()

    def quit(self):
        self.press("ctrl+q")
        self.wait_for_exit()
        wait_for(lambda: not patiently(self.find_application), "the window to go")


@pytest.fixture(scope="session")
def desktop():
    desktop = Desktop()
    # The sandbox looks for the document portal nowhere else. The check makes this folder its own.
    desktop.env["XDG_RUNTIME_DIR"] = f"/run/user/{os.getuid()}"
    installation = {name: os.environ[name] for name in INSTALLATION}

    for program, name in PORTALS.items():
        desktop.spawn(find_helper(program), XDG_CURRENT_DESKTOP="GNOME", NO_AT_BRIDGE="1",
                      **installation)
        desktop.run("gdbus", "wait", "--session", "--timeout=30", name)

    join(desktop)
    yield desktop
    desktop.close()


@pytest.fixture
def env(env):
    # The sandbox must choose its own place for settings, as it does for a player.
    del env["GSETTINGS_BACKEND"]
    return env | {name: os.environ[name] for name in INSTALLATION}


@pytest.fixture
def launch(desktop, env):
    players = []

    def launch(*arguments, **more_env):
        command = ["flatpak", "run", "--die-with-parent", "--file-forwarding", APP_ID, *arguments]
        players.append(SandboxedPlayer(desktop, command, env | more_env))
        return players[-1].wait_until_ready()

    yield launch
    for player in players:
        stop(player.process)


@pytest.fixture
def inside(desktop, env):
    """Runs a command in the sandbox."""
    def inside(command, *arguments, options=(), **more_env):
        return subprocess.run(
            ["flatpak", "run", *options, f"--command={command}", APP_ID, *arguments],
            env=desktop.env | env | more_env, capture_output=True, text=True, timeout=120)

    return inside
