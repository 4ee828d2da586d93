# SPDX-License-Identifier: GPL-3.0-or-later

"""Drives the real window as a player does: by keys and clicks, and by what AT-SPI reports."""

import os
import re
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import gi

from desktop import gtk_version, wait_for

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

APP_ID = "io.github.fourways.Fourways"
WINDOW_PATH = "/" + APP_ID.replace(".", "/") + "/window/1"
KEYS = {"L": "Left", "R": "Right", "U": "Up", "D": "Down"}

# Left loses at once, whatever tile comes; right does not.
TRAP = "--board=8,8,64/64,16,128/32,128,8"

# The action of each dialog, and a text that shows when it is ready after a game of TRAP.
DIALOGS = {
    "about": "^The Fourways developers$",
    "enter-code": "on any computer",
    "help": "^Nothing Is Lost$",
    "history": "1 move",
    "import": "^Choose Folder…$",
    "other-size": "^Columns$",
    "preferences": "^Distinct$",
    "shortcuts": "^Daily Game$",
}


def box_error():
    """The newer GTK leaves paddings out, and puts a widget 10 to 22 pixels up and to the left."""
    return 14 if gtk_version() >= (4, 10) else 0


def join(desktop):
    """Connects this process to the buses of the desktop. It can join only one."""
    os.environ.pop("AT_SPI_BUS_ADDRESS", None)
    os.environ.update(desktop.env)
    # Warnings are fatal in the program under test; here AT-SPI gives one for each that has quit.
    GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)
    Atspi.init()
    Atspi.set_timeout(30000, 30000)


def children(node):
    return [child for index in range(node.get_child_count())
            if (child := node.get_child_at_index(index)) is not None]


def walk(node):
    """Every accessible object from this one down."""
    yield node
    for child in children(node):
        yield from walk(child)


def has_state(node, state):
    return node.get_state_set().contains(getattr(Atspi.StateType, state))


def patiently(read):
    """Widgets come and go while they are read. A reading that keeps failing counts as empty."""
    for _ in range(4):
        with suppress(GLib.Error):
            return read()
    return []


def write_settings(env, **values):
    """Sets preferences for a program that has not started yet. Values are in GVariant's syntax."""
    path = Path(env["XDG_CONFIG_HOME"], "glib-2.0/settings/keyfile")
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = [f"{key.replace('_', '-')}={value}" for key, value in values.items()]
    path.write_text("\n".join([f"[{APP_ID.replace('.', '/')}]", *lines, ""]))


def read_setting(env, key):
    path = Path(env["XDG_CONFIG_HOME"], "glib-2.0/settings/keyfile")
    found = path.exists() and re.search(f"^{key}=(.*)$", path.read_text(), re.MULTILINE)
    return GLib.Variant.parse(None, found[1], None, None).unpack() if found else None


def find_way(ask, code):
    """The keys that solve a maze. ask() runs fourways-cli, and returns its JSON."""
    keys = ""
    while key := ask("hint", f"--code={code}", f"--moves={keys}")["best"]:
        keys += key
    return keys


class Player:
    """One running `fourways`. A variable that is None in its `env` is left unset."""

    def __init__(self, desktop, command, env):
        self.desktop = desktop
        self.log = tempfile.TemporaryFile("w+")
        env = {name: value for name, value in (desktop.env | env).items() if value is not None}
        self.process = subprocess.Popen(command, env=env, stderr=self.log)
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)

    def wait_until_ready(self):
        def active_window():
            assert self.process.poll() is None, self.errors()
            pid = self.desktop.run("xdotool", "getwindowfocus", "getwindowpid", check=False)
            return pid == str(self.process.pid) and self.xdotool("getwindowfocus")

        self.window = wait_for(active_window, "the window")
        wait_for(lambda: self.find_all("frame"), "the window's accessible")
        return self

    def errors(self):
        self.log.seek(0)
        return self.log.read()

    def wait_for_exit(self):
        """A warning, a crash, or a sanitizer's finding fails here."""
        assert self.process.wait(60) == 0, self.errors()

    def quit(self):
        self.process.terminate()
        self.wait_for_exit()

    # Input

    def xdotool(self, *words):
        return self.desktop.run("xdotool", *words)

    def press(self, *keys, delay=12):
        self.xdotool("key", "--delay", delay, *keys)

    def play(self, moves, delay=12):
        self.press(*(KEYS[move] for move in moves), delay=delay)

    def point_at(self, node):
        wait_for(lambda: node.get_extents(Atspi.CoordType.WINDOW).width > 0, "a layout")
        box = node.get_extents(Atspi.CoordType.WINDOW)
        self.xdotool("mousemove", "--window", self.xdotool("getwindowfocus"),
                     box.x + box.width // 2 + box_error(), box.y + box.height // 2 + box_error())

    def click(self, name, role=None):
        """With the real pointer."""
        self.point_at(self.find(role or "button", name))
        self.xdotool("click", 1)

    def invoke(self, name, role="button", index=0):
        """As an assistive tool does."""
        node = wait_for(lambda: self.find_all(role, name)[index:], f"{role} {name}")[0]
        assert node.do_action(0)

    def resize(self, width, height):
        self.xdotool("windowsize", self.window, width, height)
        wait_for(lambda: self.size() == (width, height), f"the size {width}x{height}")

    def size(self):
        found = re.search(r"(\d+)x(\d+)", self.xdotool("getwindowgeometry", self.window))
        return int(found[1]), int(found[2])

    # Actions, as a script reaches them

    def call(self, method, signature, *arguments):
        return self.bus.call_sync(APP_ID, WINDOW_PATH, "org.gtk.Actions", method,
                                  GLib.Variant(signature, arguments), None, 0, 60000, None).unpack()

    def activate(self, action, target=None):
        self.call("Activate", "(sava{sv})", action,
                  [] if target is None else [GLib.Variant("s", target)], {})

    def is_enabled(self, action):
        return self.call("Describe", "(s)", action)[0][0]

    def state(self, action):
        return self.call("Describe", "(s)", action)[0][2][0]

    def wait_for_dialog(self, is_open=True):
        wait_for(lambda: self.is_enabled("move") != is_open, "the dialog")
        if not is_open:
            wait_for(lambda: self.xdotool("getwindowfocus") == self.window, "the focus")

    def close_dialog(self):
        def closed():
            self.press("Escape")
            return self.is_enabled("move")

        wait_for(closed, "the dialog to close")
        self.wait_for_dialog(False)

    # Reading

    def nodes(self):
        return patiently(lambda: [node for app in children(Atspi.get_desktop(0))
                                  if patiently(app.get_process_id) == self.process.pid
                                  for node in walk(app)])

    def find_all(self, role, name=None):
        """@role is the end of a role's name, so "button" also finds toggle buttons."""
        return patiently(lambda: [
            node for node in self.nodes()
            if node.get_role_name().endswith(role) and name in (None, node.get_name())])

    def find(self, role, name=None):
        return wait_for(lambda: self.find_all(role, name), f"{role} {name}")[0]

    def labels(self):
        return patiently(lambda: [node.get_name() for node in self.find_all("label")])

    def wait_for_text(self, pattern):
        """Returns the first label in which the regular expression is found."""
        return wait_for(lambda: [text for text in self.labels() if re.search(pattern, text)],
                        f"the text {pattern}")[0]

    def figure(self, caption):
        """The value under a caption in the header bar."""
        labels = self.labels()
        return labels[labels.index(caption) + 1] if caption in labels else None

    def place(self, button):
        return self.find("button", button).get_extents(Atspi.CoordType.WINDOW)

    def board(self):
        """The rows of 2048, from the names of the cells."""
        rows = {}
        for name in patiently(lambda: [cell.get_name() for cell in self.find_all("table cell")]):
            if found := re.fullmatch(r"(\w+), row (\d), column \d", name):
                rows.setdefault(found[2], []).append(0 if found[1] == "empty" else int(found[1]))
        return list(rows.values())

    def screenshot(self, path):
        self.desktop.run("import", "-silent", "-window", self.xdotool("getwindowfocus"), "-screen",
                         path)


class Listener:
    """Hears what a screen reader is told: announcements, or the focus's new description.

    It is far quicker than Orca, which the tests in a11y/ run.
    """

    EVENTS = ("object:announcement", "object:property-change:accessible-description")

    def __init__(self):
        self.heard = []
        self.listener = Atspi.EventListener.new(self.hear)
        for event in self.EVENTS:
            self.listener.register(event)

    def hear(self, event):
        if event.type == "object:announcement" or patiently(
                lambda: has_state(event.source, "FOCUSED")):
            # A blank line parts the messages that are sent as one.
            self.heard += filter(None, map(str.strip, event.any_data.split("\n\n")))

    def next(self, pattern=""):
        """Waits for words that match, and forgets all that came before them."""
        def matching():
            while GLib.MainContext.default().iteration(False):
                pass
            while self.heard:
                if re.search(pattern, text := self.heard.pop(0)):
                    return text
            return None

        return wait_for(matching, f"an announcement of {pattern!r}")

    def close(self):
        for event in self.EVENTS:
            self.listener.deregister(event)
