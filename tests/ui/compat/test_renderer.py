# SPDX-License-Identifier: GPL-3.0-or-later

"""Which renderer the window draws with."""

import re
from pathlib import Path

import pytest

from desktop import wait_for

HAS_GPU = any(any(Path("/dev").glob(name)) for name in ("dri/renderD*", "nvidiactl", "dxg"))


@pytest.mark.parametrize("renderer", [
    "cairo", pytest.param(None, marks=pytest.mark.skipif(HAS_GPU, reason="there is a GPU"))])
def test_gl_stays_unloaded_with_cairo_and_without_a_gpu(launch, renderer):
    player = launch(GSK_RENDERER=renderer, GDK_DEBUG=None, GDK_DISABLE=None)
    wait_for(player.board)

    libraries = Path(f"/proc/{player.process.pid}/maps").read_text()
    assert re.findall(r"lib(?:EGL|GLX)_\w+\.so|\w+_dri\.so|libLLVM", libraries) == []

    # Debian 12's GTK loads its media back end into every program, and that links to GL's front.
    if "libmedia-gstreamer.so" not in libraries:
        assert re.findall(r"lib(?:EGL|GL|GLX)\.so", libraries) == []
