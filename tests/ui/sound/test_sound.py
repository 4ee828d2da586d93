# SPDX-License-Identifier: GPL-3.0-or-later

"""What reaches a null sink, on a sound server of the tests' own."""

from array import array
from pathlib import Path

import pytest

from desktop import gtk_version, stop, wait_equal, wait_for
from player import has_state, read_setting, write_settings

RATE = 22050

needs_back_end = pytest.mark.skipif(gtk_version() >= (4, 20),
                                    reason="conda-forge builds GTK without a media back end")


class Sink:
    """Its `env` leads a program to it."""

    def __init__(self, desktop, folder):
        socket = folder / "pulse"
        self.env = {"PULSE_SERVER": f"unix:{socket}",
                    "GST_REGISTRY": str(desktop.folder / "gstreamer-registry")}
        self.server = desktop.spawn(
            "pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
            f"--load=module-null-sink sink_name=null format=s16le rate={RATE} channels=1",
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}")
        wait_for(socket.exists, "the sound server")

        with open(folder / "recording", "wb") as file:
            self.recorder = desktop.spawn(
                "parec", "--device=null.monitor", "--format=s16ne", f"--rate={RATE}",
                "--channels=1", "--latency-msec=20", stdout=file, **self.env)
        self.recording = open(folder / "recording", "rb")

    def listen(self):
        """The next tenth of a second, without its silent samples."""
        size = RATE // 10 * 2
        wait_for(lambda: Path(self.recording.name).stat().st_size >= self.recording.tell() + size,
                 "the recording")
        return [sample for sample in array("h", self.recording.read(size)) if sample]

    def next_sound(self):
        """Waits for a sound and for its end, and returns its samples."""
        def skip_silence():
            while not (samples := self.listen()) and self.is_behind():
                pass
            return samples

        samples = wait_for(skip_silence, "a sound")
        while more := self.listen():
            samples += more
        return samples

    def is_behind(self):
        return Path(self.recording.name).stat().st_size - self.recording.tell() > RATE

    def stays_silent(self):
        """Up to now, and for at least half a second more of the sink's time."""
        while self.is_behind():
            if self.listen():
                return False
        return not any(self.listen() for _ in range(10))

    def close(self):
        self.recording.close()
        stop(self.recorder)
        stop(self.server)


def pitch(samples):
    """In hertz, from how often the wave crosses zero."""
    return sum((a < 0) != (b < 0) for a, b in zip(samples, samples[1:])) / 2 * RATE / len(samples)


@pytest.fixture
def sink(desktop, tmp_path):
    sink = Sink(desktop, tmp_path)
    yield sink
    sink.close()


def find_switch(player):
    return wait_for(lambda: [node for node in player.nodes() if node.get_name() == "Sound"
                             and node.get_role_name() in ("check box", "switch")], "the switch")[0]


def flip_switch(player):
    player.activate("preferences")
    assert find_switch(player).do_action(0)


def has_started_gstreamer(player):
    """Goes by its plugins, since Debian 12's GTK loads the library into every program."""
    return "/gstreamer-1.0/" in Path(f"/proc/{player.process.pid}/maps").read_text()


def merge(player, move, score):
    player.play(move)
    wait_equal(lambda: player.figure("Score"), score)


@needs_back_end
def test_sound_reaches_the_sink_only_while_it_is_on(sink, launch, env):
    player = launch("--board=2,2,4,8/0,0,0,0/0,0,0,0/0,0,0,0", "--seed=1", **sink.env)
    merge(player, "L", "4")
    assert sink.stays_silent()
    assert not has_started_gstreamer(player)

    flip_switch(player)
    assert pitch(sink.next_sound()) > 1300, "the sample"
    assert has_started_gstreamer(player)
    player.close_dialog()
    merge(player, "L", "12")
    assert pitch(sink.next_sound()) == pytest.approx(294, rel=0.05)

    flip_switch(player)
    wait_equal(lambda: read_setting(env, "sound"), False)
    player.close_dialog()
    merge(player, "L", "28")
    assert sink.stays_silent()


@needs_back_end
def test_merges_rise_in_pitch_and_sound_each_time(sink, launch, env):
    write_settings(env, sound="true")
    player = launch("--board=64,64,128,256/0,0,0,0/0,0,0,0/0,0,0,0", "--seed=1", **sink.env)
    pitches = []
    for keys in (["Left"], ["Left"], ["ctrl+z", "Left"], ["Left"]):
        player.press(*keys)
        pitches.append(pitch(sink.next_sound()))

    assert pitches == pytest.approx([523, 587, 587, 659], rel=0.04)


@needs_back_end
@pytest.mark.parametrize("arguments, moves", [
    (["--game=maze", "--size=2", "--seed=1", "--style=classic"], "RDR"),
    (["--board=0,8/16,32", "--seed=1"], "L"),
], ids=["solved", "lost"])
def test_end_of_a_game_is_heard(sink, launch, env, arguments, moves):
    write_settings(env, sound="true")
    launch(*arguments, **sink.env).play(moves)
    assert sink.next_sound()


def test_missing_back_end_only_disables_the_switch(launch, env):
    player = launch("--board=2,2,0/0,0,0/0,0,0", GTK_MEDIA="none")
    flip_switch(player)
    player.wait_for_text("^Sound cannot be played")
    switch = find_switch(player)
    wait_equal(lambda: [has_state(switch, "SENSITIVE"), has_state(switch, "CHECKED")],
               [False, False])
    wait_equal(lambda: read_setting(env, "sound"), False)

    player.close_dialog()
    merge(player, "L", "4")
