# SPDX-License-Identifier: GPL-3.0-or-later

"""The data folder of a GNOME 2048 with one game in progress and one score."""


def write_gnome_2048(folder):
    (folder / "scores").mkdir(parents=True)
    (folder / "saved").write_text("3 3\n2 4 8\n0 0 16\n0 0 64\n420\n")
    (folder / "scores/grid4").write_text("5120 1700000000 <b>&\n")
