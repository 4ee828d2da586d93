# SPDX-License-Identifier: GPL-3.0-or-later

"""GNOME's own compositor, headless, with a touchpad made through its remote desktop interface."""

from gi.repository import Gio, GLib

from desktop import contained, stop, wait_for

REMOTE = "org.gnome.Mutter.RemoteDesktop"
SIZE = 800
LEFT_SHIFT = 42

# The flags of NotifyPointerAxis.
LIFTED, FINGER = 1, 4


class Mutter:
    """It uses the session bus of @desktop, which this process must have joined."""

    def __init__(self, desktop):
        self.socket = desktop.folder / "mutter"
        self.process = desktop.spawn(*contained(
            "env", "--unset=DISPLAY", "--unset=GDK_BACKEND", "mutter", "--headless", "--wayland",
            "--no-x11", f"--virtual-monitor={SIZE}x{SIZE}",
            f"--wayland-display={self.socket.name}"))
        desktop.run("gdbus", "wait", "--session", "--timeout=100", REMOTE)
        wait_for(self.socket.exists, "Mutter's socket")

        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.session, = self.call("/" + REMOTE.replace(".", "/"), REMOTE, "CreateSession", None)
        self.send("Start", "()")

        # A device exists from its first event, and no window is active without a keyboard.
        self.point(0, 0)
        for is_down in (True, False):
            self.send("NotifyKeyboardKeycode", "(ub)", LEFT_SHIFT, is_down)

    def call(self, path, interface, method, arguments):
        return self.bus.call_sync(REMOTE, path, interface, method, arguments, None, 0, 60000,
                                  None).unpack()

    def send(self, method, signature, *arguments):
        self.call(self.session, REMOTE + ".Session", method, GLib.Variant(signature, arguments))

    def point(self, x, y):
        """In percent of the screen. The pointer moves only by steps, so it starts from a corner."""
        self.send("NotifyPointerMotionRelative", "(dd)", -2 * SIZE, -2 * SIZE)
        self.send("NotifyPointerMotionRelative", "(dd)", x * SIZE / 100, y * SIZE / 100)

    def scroll(self, dx, dy, steps=5):
        """Two fingers scroll by (dx, dy) in all, and lift."""
        for _ in range(steps):
            self.send("NotifyPointerAxis", "(ddu)", dx / steps, dy / steps, FINGER)
        self.send("NotifyPointerAxis", "(ddu)", 0, 0, FINGER | LIFTED)

    def close(self):
        stop(self.process)
