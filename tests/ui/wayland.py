# SPDX-License-Identifier: GPL-3.0-or-later

"""Real touchpad events: headless sway, a virtual touchpad, and a stand-in for a newer compositor.

Both clients speak Wayland's wire format, in which a message is an object, a size with an opcode,
and arguments of four bytes each.
"""

import os
import select
import shutil
import socket
import struct
import subprocess
import tempfile
import threading
from pathlib import Path

from desktop import stop, wait_for

DISPLAY = 1
VERTICAL, HORIZONTAL = 0, 1
SOURCE_FINGER = 1


def pack(target, opcode, *arguments):
    body = b""
    for argument in arguments:
        if isinstance(argument, str):
            text = argument.encode() + b"\0"
            body += struct.pack("=I", len(text)) + text + b"\0" * (-len(text) % 4)
        else:
            body += struct.pack("=I", argument & 0xffffffff)
    return struct.pack("=II", target, (8 + len(body)) << 16 | opcode) + body


def take_messages(buffer):
    """Removes the whole messages from a bytearray, and yields (object, opcode, body) for each."""
    while len(buffer) >= 8:
        target, word = struct.unpack_from("=II", buffer)
        if len(buffer) < word >> 16:
            return
        body = bytes(buffer[8:word >> 16])
        del buffer[:word >> 16]
        yield target, word & 0xffff, body


def words(body):
    return struct.unpack(f"={len(body) // 4}I", body)


def interface_of(body):
    """Of wl_registry's `global` event or `bind` request."""
    return body[8:7 + words(body)[1]].decode()


def connect(path):
    connection = socket.socket(socket.AF_UNIX)
    connection.connect(str(path))
    return connection


class Sway:
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="fourways-sway-"))
        (self.folder / "config").write_text("xwayland disable\nswaybg_command -\n")
        command = ["sway", "--config", self.folder / "config"]
        if os.geteuid() == 0:
            shutil.chown(self.folder, "nobody")
            command = ["setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups", *command]

        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL, env={
            "PATH": os.environ["PATH"], "XDG_RUNTIME_DIR": str(self.folder),
            "WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1"})
        self.control = wait_for(lambda: list(self.folder.glob("sway-ipc.*")), "sway")[0]
        self.socket = wait_for(lambda: list(self.folder.glob("wayland-?")), "its socket")[0]

    def shows(self, pid):
        tree = subprocess.run(["swaymsg", "-s", self.control, "-t", "get_tree"], text=True,
                              capture_output=True).stdout
        return f'"pid": {pid},' in tree

    def close(self):
        stop(self.process)
        shutil.rmtree(self.folder, ignore_errors=True)


class Touchpad:
    """A zwlr_virtual_pointer_v1. It keeps its own time, so a slow swipe takes none."""

    REGISTRY, MANAGER, POINTER = 2, 4, 5
    MOTION_ABSOLUTE, AXIS, FRAME, AXIS_SOURCE, AXIS_STOP = 1, 3, 4, 5, 6

    def __init__(self, path):
        self.connection = connect(path)
        self.buffer = bytearray()
        self.time = 1000
        self.send(DISPLAY, 1, self.REGISTRY)
        offered = {interface_of(body): words(body)[0]
                   for target, body in self.sync(3) if target == self.REGISTRY}

        manager = "zwlr_virtual_pointer_manager_v1"
        self.send(self.REGISTRY, 0, offered[manager], manager, 1, self.MANAGER)
        self.send(self.MANAGER, 0, 0, self.POINTER)
        self.sync()

    def send(self, *message):
        self.connection.sendall(pack(*message))

    def sync(self, callback=6):
        """Waits until the compositor has caught up, and returns its events."""
        events = []
        self.send(DISPLAY, 0, callback)
        while not any(target == callback for target, _ in events):
            data = self.connection.recv(65536)
            assert data, "the compositor hung up"
            self.buffer += data
            events += [(target, body) for target, _, body in take_messages(self.buffer)]
        return events

    def end_frame(self, milliseconds):
        self.send(self.POINTER, self.FRAME)
        self.time += milliseconds
        self.sync()

    def point(self, x, y):
        """In percent of the screen."""
        self.send(self.POINTER, self.MOTION_ABSOLUTE, self.time, x, y, 100, 100)
        self.end_frame(10)

    def scroll(self, dx, dy, steps=5, interval=10, lifts=True):
        """Two fingers scroll by (dx, dy) in all."""
        moving = [(axis, delta) for axis, delta in [(HORIZONTAL, dx), (VERTICAL, dy)] if delta]
        for _ in range(steps):
            for axis, delta in moving:
                self.send(self.POINTER, self.AXIS, self.time, axis, round(256 * delta / steps))
                self.send(self.POINTER, self.AXIS_SOURCE, SOURCE_FINGER)
            self.end_frame(interval)

        for axis, _ in moving if lifts else []:
            self.send(self.POINTER, self.AXIS_STOP, self.time, axis)
            self.send(self.POINTER, self.AXIS_SOURCE, SOURCE_FINGER)
        self.end_frame(300)

    def close(self):
        self.connection.close()


class DirectionRelay(threading.Thread):
    """Stands between one client and sway, and reports each scroll as `inverted` or not.

    That takes version 9 of wl_seat, which sway 1.7 lacks.
    """

    AXIS, AXIS_RELATIVE_DIRECTION = 4, 10

    def __init__(self, compositor, path):
        super().__init__(daemon=True)
        self.compositor = compositor
        self.inverted = False
        self.roles = {DISPLAY: "wl_display"}
        self.listener = socket.socket(socket.AF_UNIX)
        self.listener.bind(str(path))
        self.listener.listen()
        self.start()

    def pass_request(self, target, opcode, body):
        role, values = (self.roles.get(target), opcode), words(body)
        if role == ("wl_display", 1):
            self.roles[values[0]] = "wl_registry"
        elif role == ("wl_seat", 0):
            self.roles[values[0]] = "wl_pointer"
        elif role == ("wl_registry", 0) and interface_of(body) == "wl_seat":
            self.roles[values[-1]] = "wl_seat"
            values = (*values[:-2], min(values[-2], self.seat_version), values[-1])
        return pack(target, opcode, *values)

    def pass_event(self, target, opcode, body):
        role, values, before = (self.roles.get(target), opcode), words(body), b""
        if role == ("wl_display", 1):
            self.roles.pop(values[0], None)
        elif role == ("wl_registry", 0) and interface_of(body) == "wl_seat":
            self.seat_version = values[-1]
            values = (*values[:-1], 9)
        elif role == ("wl_pointer", self.AXIS):
            before = pack(target, self.AXIS_RELATIVE_DIRECTION, values[1], self.inverted)
        return before + pack(target, opcode, *values)

    def run(self):
        with self.listener, self.listener.accept()[0] as client, connect(self.compositor) as server:
            routes = {client: (server, self.pass_request, bytearray(), []),
                      server: (client, self.pass_event, bytearray(), [])}
            while all(self.forward(source, *routes[source])
                      for source in select.select(routes, [], [])[0]):
                pass

    @staticmethod
    def forward(source, sink, convert, buffer, descriptors):
        try:
            data, received, _, _ = socket.recv_fds(source, 4096, 28)
            buffer += data
            descriptors += received
            if output := b"".join(convert(*message) for message in take_messages(buffer)):
                socket.send_fds(sink, [output], descriptors)
                while descriptors:
                    os.close(descriptors.pop())
            return bool(data)
        except ConnectionError:
            return False
