# SPDX-License-Identifier: GPL-3.0-or-later

"""Writes 2048verse replays from their description, apart from the program's reader."""

import string

DIGITS = (string.digits + string.ascii_lowercase + string.ascii_uppercase
          + "".join(map(chr, range(0xc0, 0x100))) + "\xa4\xbe")


def record(key, tile, row, col, r=7, q=255):
    """A move and its new tile. By default its time is unknown."""
    bits = "UDLR".index(key) | tile // 4 << 2 | col << 4 | row << 7 | r << 10 | q << 13
    return "".join(DIGITS[bits >> shift & 127] for shift in (14, 7, 0))


# Two rows of three, in all four directions. The moves take 100, 286, 1048 and 16384 ms.
RECORDS = [record("U", 2, 0, 0), record("U", 2, 0, 2), record("L", 4, 1, 0, 0, 100),
           record("D", 2, 0, 2, 1, 10), record("R", 2, 1, 0, 2, 2), record("U", 4, 1, 1, 4, 0)]
REPLAY = "2x3-1_" + "".join(RECORDS)
BOARD = [[2, 0, 2], [0, 4, 8]]
