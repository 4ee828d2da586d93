#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later

"""Usage: make-sounds.py FILE...

Writes the game's sounds as WAV files. The name of each file says which sound it is.
"""

import math
import struct
import sys
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 22050

# Seconds in which a note swells and in which it is faded out, so that neither end clicks.
ATTACK = 0.004
RELEASE = 0.02

# The overtones of an instrument: a multiple of the note's frequency, and its strength.
Timbre = tuple[tuple[float, float], ...]
WOOD: Timbre = ((1, 1), (2, 0.15), (4, 0.12))
GLASS: Timbre = ((1, 1), (2.76, 0.25))

# A pentatonic scale from middle C, so that any two merges sound well together.
SCALE = [60 + 12 * octave + step for octave in range(3) for step in (0, 2, 4, 7, 9)]


class Note(NamedTuple):
    pitch: int  # as MIDI counts: 69 is 440 Hz
    start: float
    length: float
    volume: float = 0.25
    timbre: Timbre = WOOD


SOUNDS = {
    # The small merges are the common ones, so they are the shortest and the quietest.
    **{f"merge-{2 ** rank}": [Note(pitch, 0, 0.14 + 0.02 * rank, 0.16 + 0.012 * rank)]
       for rank, pitch in zip(range(2, 14), SCALE)},
    "gem": [Note(88, 0, 0.2, 0.16, GLASS), Note(95, 0.07, 0.35, 0.16, GLASS)],
    "win": [Note(72, 0, 0.4), Note(76, 0.1, 0.4), Note(79, 0.2, 0.4), Note(84, 0.3, 0.8),
            Note(60, 0.3, 0.8, 0.15)],
    "game-over": [Note(64, 0.1, 0.35), Note(60, 0.28, 0.35), Note(57, 0.46, 0.6)],
}


def sample(note: Note, time: float) -> float:
    """A struck note dies away, and its overtones die sooner."""
    frequency = 440 * math.pow(2, (note.pitch - 69) / 12)
    envelope = min(1, time / ATTACK, (note.length - time) / RELEASE)
    return note.volume * envelope * sum(
        strength * math.exp(-4 * math.sqrt(multiple) * time / note.length)
        * math.sin(math.tau * frequency * multiple * time)
        for multiple, strength in note.timbre)


def mix(notes: list[Note]) -> list[float]:
    samples = [0.0] * (math.ceil(RATE * max(note.start + note.length for note in notes)) + 1)
    for note in notes:
        for index in range(int(RATE * note.length)):
            samples[int(RATE * note.start) + index] += sample(note, index / RATE)
    return samples


def write(path: Path) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(b"".join(struct.pack("=h", round(32767 * value))
                                  for value in mix(SOUNDS[path.stem])))


if __name__ == "__main__":
    for name in sys.argv[1:]:
        write(Path(name))
