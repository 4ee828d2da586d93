# SPDX-License-Identifier: GPL-3.0-or-later

"""fourways-cli play."""


def test_seed_42_begins_as_specified(cli):
    assert cli.json("play", "--seed=42")["board"] == [[0, 0, 2, 0], [0, 0, 2, 0], [0] * 4, [0] * 4]
