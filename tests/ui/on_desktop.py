# SPDX-License-Identifier: GPL-3.0-or-later

"""Usage: on_desktop.py COMMAND...

Runs a program on a headless desktop, in a scratch home.
"""

import os
import subprocess
import sys

from desktop import Desktop


def main():
    desktop = Desktop(accessible=False)
    homes = {f"XDG_{name}_HOME": str(desktop.folder / name) for name in ("DATA", "CONFIG", "CACHE")}
    try:
        return subprocess.call(sys.argv[1:], env=os.environ | desktop.own_env() | homes)
    finally:
        desktop.close()


if __name__ == "__main__":
    sys.exit(main())
