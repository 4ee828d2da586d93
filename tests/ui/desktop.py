# SPDX-License-Identifier: GPL-3.0-or-later

"""A headless desktop of the tests' own: X server, window manager, session and accessibility bus."""

import json
import os
import shutil
import subprocess
import tempfile
import time
from functools import cache
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = Path(os.environ.get("FOURWAYS_BUILD", HERE.parent.parent / "_build")).resolve()

# In seconds. Only a failing test waits this long.
PATIENCE = int(os.environ.get("FOURWAYS_PATIENCE", 30))


def attempts(timeout=PATIENCE):
    """Yields until the time is up. The pauses grow, since each look at the window slows it."""
    deadline = time.monotonic() + timeout
    pause = 0.02
    yield
    while time.monotonic() < deadline:
        time.sleep(pause)
        pause = min(1.5 * pause, 0.2)
        yield


def wait_for(probe, what="a condition", timeout=PATIENCE):
    """Polls until probe() is true, and returns its value."""
    for _ in attempts(timeout):
        if value := probe():
            return value
    raise AssertionError(f"gave up waiting for {what}")


def wait_equal(probe, expected, timeout=PATIENCE):
    for _ in attempts(timeout):
        if (value := probe()) == expected:
            return
    raise AssertionError(f"{value!r} never became {expected!r}")


def two_days():
    """The environments of two time zones in which it is about noon, the second a day later."""
    ahead = (12 - time.gmtime().tm_hour) % 24
    return {"TZ": f"TEST{24 - ahead:+d}"}, {"TZ": f"TEST{-ahead:+d}"}


def stop(process):
    process.terminate()
    try:
        process.wait(10)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def contained(*command):
    """A command that sees only its own processes, all of which end when it or its caller does.

    It is taken from the system in the folder FOURWAYS_ROOT, if that is set.
    """
    root = os.environ.get("FOURWAYS_ROOT")
    shared = tempfile.gettempdir()
    mounts = ["--bind", root, "/", "--bind", "/tmp", "/tmp", "--bind", shared, shared, "--dev",
              "/dev"] if root else ["--dev-bind", "/", "/"]
    return ["bwrap", *mounts, "--unshare-pid", "--proc", "/proc", "--die-with-parent", *command]


def start_x_server(size="1920x1080", *options):
    """Returns the process and the name of its display."""
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset",
         *options],
        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    return server, ":" + server.stdout.readline().strip()


def find_helper(name):
    return shutil.which(name, path="/usr/libexec:/usr/lib/at-spi2-core:/usr/lib")


@cache
def gtk_version():
    """Of the GTK that the window was built with, which FOURWAYS_GTK tells for a Flatpak."""
    if version := os.environ.get("FOURWAYS_GTK"):
        return tuple(int(part) for part in version.split("."))

    found = json.loads((BUILD / "meson-info/intro-dependencies.json").read_text())
    version = next(library["version"] for library in found if library["name"] == "gtk4")
    return tuple(int(part) for part in version.split("."))


def without_gl():
    """Software GL is slow to start, and leaks. The switch for it moved in GTK 4.16."""
    return {"GDK_DISABLE": "gl,vulkan"} if gtk_version() >= (4, 16) else {"GDK_DEBUG": "gl-disable"}


class Desktop:
    """Its `env` is what a program needs in order to appear on it.

    The file Xvfb_screen0 in its `folder` always holds the screen.
    """

    def __init__(self, size="1920x1080", accessible=True):
        self.folder = Path(tempfile.mkdtemp(prefix="fourways-desktop-"))
        server, display = start_x_server(size, "-fbdir", self.folder)
        self.processes = [server]
        self.env = {
            "DISPLAY": display,
            "XDG_RUNTIME_DIR": str(self.folder),
            "GDK_BACKEND": "x11",
            "GSK_RENDERER": "cairo",
            "ADW_DISABLE_PORTAL": "1",
            "GIO_USE_VFS": "local",
            **without_gl(),
        }

        bus = self.spawn("dbus-daemon", f"--config-file={HERE / 'session.conf'}", "--print-address",
                         f"--address=unix:path={self.folder}/bus", stdout=subprocess.PIPE)
        self.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()

        # Openbox answers questions before it is ready to show windows.
        ready = self.folder / "openbox-ready"
        self.spawn("openbox", "--config-file", HERE / "openbox.xml", "--startup",
                   f"touch '{ready}'")
        wait_for(ready.exists, "openbox")

        if accessible:
            self.spawn(find_helper("at-spi-bus-launcher"), "--launch-immediately")
            self.run("gdbus", "wait", "--session", "--timeout=30", "org.a11y.Bus")
        else:
            self.env["GTK_A11Y"] = "test"

    def own_env(self):
        return {"PATH": os.environ["PATH"], "HOME": str(self.folder), "LC_ALL": "C.UTF-8",
                "GSETTINGS_BACKEND": "memory", **self.env}

    def spawn(self, *command, stdout=subprocess.DEVNULL, **more_env):
        process = subprocess.Popen(command, env=self.own_env() | more_env, stdout=stdout,
                                   stderr=subprocess.DEVNULL, text=True)
        self.processes.append(process)
        return process

    def run(self, *command, check=True):
        return subprocess.run([str(word) for word in command], env=self.own_env(), check=check,
                              capture_output=True, text=True, timeout=120).stdout.strip()

    def clipboard(self):
        """GTK 4.8 at times sends a text with its terminating zero."""
        return self.run("xclip", "-out", "-selection", "clipboard", check=False).rstrip("\0")

    def locale_env(self, name):
        """Compiles the locale at first use, so that the system need not have it."""
        path = self.folder / f"{name}.UTF-8"
        if not path.exists():
            self.run("localedef", "-i", name, "-f", "UTF-8", path)
        return {"LOCPATH": str(self.folder), "LC_ALL": path.name}

    def close(self):
        for process in reversed(self.processes):
            stop(process)
        shutil.rmtree(self.folder, ignore_errors=True)
