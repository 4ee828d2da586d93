# SPDX-License-Identifier: GPL-3.0-or-later

"""Drives the real window as a player does: by keys and clicks, and by what AT-SPI reports."""

import os
import re
import subprocess
import tempfile
from contextlib import suppress
from functools import cache
from itertools import islice, pairwise
from pathlib import Path

import gi

from desktop import attempts, gtk_version, wait_for

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

APP_ID = "io.github.fourways.Fourways"
WINDOW_PATH = "/" + APP_ID.replace(".", "/") + "/window/1"
KEYS = {"L": "Left", "R": "Right", "U": "Up", "D": "Down"}

# The roles that have nothing inside them.
LEAVES = ("label", "separator")

# Left loses at once, whatever tile comes; right does not.
TRAP = "--board=8,8,64/64,16,128/32,128,8"

# The action of each dialog, and a text that shows when it is ready after a game of TRAP.
DIALOGS = {
    "about": "^The Fourways developers$",
    "enter-code": "on any computer",
    "help": "^Nothing Is Lost$",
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


@cache
def role_of(node):
    """Each question is a round trip, and a role never changes."""
    return node.get_role_name()


def children(node):
    count = node.get_child_count()
    found = [node.get_child_at_index(index) for index in range(count)]
    if count < 0 or None in found:
        raise GLib.Error("a widget went away while it was read")
    return found


def applications():
    """Those that have just quit are left out."""
    desktop = Atspi.get_desktop(0)
    return filter(None, map(desktop.get_child_at_index, range(desktop.get_child_count())))


def walk(node):
    """Every accessible object from this one down."""
    yield node
    if role_of(node) not in LEAVES:
        for child in children(node):
            yield from walk(child)


def has_state(node, state):
    return node.get_state_set().contains(getattr(Atspi.StateType, state))


def patiently(read):
    """Widgets come and go while they are read. A reading that keeps failing fails the test."""
    for _ in attempts():
        with suppress(GLib.Error):
            return read()
    return read()


def wait_for_item(read, what):
    """Waits until read() yields something, and returns the first."""
    return wait_for(lambda: patiently(lambda: list(islice(read(), 1))), what)[0]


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
        self.application = None

    def wait_until_ready(self):
        def active_window():
            assert self.process.poll() is None, self.errors()
            pid = self.desktop.run("xdotool", "getwindowfocus", "getwindowpid", check=False)
            return pid == str(self.process.pid) and self.xdotool("getwindowfocus")

        self.window = wait_for(active_window, "the window")
        self.find("frame")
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
        def locate():
            box = node.get_extents(Atspi.CoordType.WINDOW)
            return box.x, box.y, box.width, self.xdotool("getwindowgeometry", self.window)

        wait_for(lambda: (place := locate())[2] > 0 and place == locate(), "a layout that stands")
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

    def focused_window(self):
        """Empty if that window closes while xdotool looks at it."""
        return self.desktop.run("xdotool", "getwindowfocus", check=False)

    def wait_for_dialog(self, is_open=True):
        wait_for(lambda: self.is_enabled("move") != is_open, "the dialog")
        if not is_open:
            wait_for(lambda: self.focused_window() == self.window, "the focus")

    def close_dialog(self):
        """With a single press of Escape."""
        self.wait_for_dialog()
        wait_for(self.dialog_has_focus, "the dialog's focus")
        self.press("Escape")
        self.wait_for_dialog(False)

    def dialog_has_focus(self):
        """A dialog is a window of its own on the older stack, and lies inside on the newer."""
        if gtk_version() < (4, 10):
            return self.focused_window() not in ("", self.window)
        return patiently(lambda: any(
            has_state(node, "FOCUSED") for role in ("dialog", "alert")
            for dialog in self.search(role) for node in walk(dialog)))

    # Reading

    def owns(self, application):
        return application.get_process_id() == self.process.pid

    def find_application(self):
        for application in applications():
            # Another may be quitting.
            with suppress(GLib.Error):
                if self.owns(application):
                    return application
        return None

    def search(self, role, name=None):
        """Yields what fits, and reads no further than it is asked to. Call it patiently().

        @role is the end of a role's name, so "button" also finds toggle buttons.
        """
        assert self.process.poll() is None, self.errors()
        if self.application is None:
            self.application = wait_for(lambda: patiently(self.find_application), "AT-SPI")
        return (node for node in walk(self.application)
                if role_of(node).endswith(role) and (name is None or node.get_name() == name))

    def names(self, role):
        return (node.get_name() for node in self.search(role))

    def nodes(self):
        return self.find_all("")

    def find_all(self, role, name=None):
        return patiently(lambda: list(self.search(role, name)))

    def find(self, role, name=None):
        return wait_for_item(lambda: self.search(role, name), f"{role} {name}")

    def labels(self):
        return patiently(lambda: list(self.names("label")))

    def wait_for_text(self, pattern):
        """Returns the first label in which the regular expression is found."""
        return wait_for_item(lambda: filter(re.compile(pattern).search, self.names("label")),
                             f"the text {pattern}")

    def figure(self, caption):
        """The value under a caption in the header bar. Waits for the caption."""
        return wait_for_item(
            lambda: (value for text, value in pairwise(self.names("label")) if text == caption),
            f"the figure {caption}")

    def place(self, button):
        return self.find("button", button).get_extents(Atspi.CoordType.WINDOW)

    def board(self):
        """The rows of 2048, from the names of the cells."""
        rows = {}
        for name in patiently(lambda: list(self.names("table cell"))):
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
        if event.type == "object:announcement" or has_state(event.source, "FOCUSED"):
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
