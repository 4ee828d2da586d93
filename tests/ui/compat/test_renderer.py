# SPDX-License-Identifier: GPL-3.0-or-later

"""Which renderer the window draws with."""

import re
from pathlib import Path

import pytest

from desktop import wait_for

HAS_GPU = any(any(Path("/dev").glob(name)) for name in ("dri/renderD*", "nvidiactl", "dxg"))


@pytest.mark.parametrize("renderer", [
    "cairo", pytest.param(None, marks=pytest.mark.skipif(HAS_GPU, reason="there is a GPU"))])
def test_gl_stays_unloaded_with_cairo_and_without_a_gpu(launch, renderer, tmp_path):
    """Without GTK's modules: Debian 12 loads its media back end, and so GL, into every program."""
    player = launch(GSK_RENDERER=renderer, GDK_DEBUG=None, GDK_DISABLE=None,
                    GTK_EXE_PREFIX=str(tmp_path))
    wait_for(player.board)

    libraries = Path(f"/proc/{player.process.pid}/maps").read_text()
    assert re.findall(r"lib(?:EGL|GL|GLX)\.so|\w+_dri\.so|libLLVM", libraries) == []
