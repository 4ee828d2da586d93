# SPDX-License-Identifier: GPL-3.0-or-later

"""The real Orca on a desktop of the tests, and what it says."""

import os
import pty
import re
import subprocess
import tempfile
import threading
import tty
from contextlib import suppress
from pathlib import Path

from desktop import contained, wait_for

SPEECH_SETTINGS = """\
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
"""

# In Orca's debug log the words are followed by the settings of the voice.
UTTERANCE = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{[^\n]*|None)?\n", re.DOTALL)


class Orca:
    """It refuses to start if it sees another Orca, so it sees no process but its own."""

    def __init__(self, desktop):
        home = Path(tempfile.mkdtemp(prefix="orca-", dir=desktop.folder))
        (home / ".config/speech-dispatcher").mkdir(parents=True)
        (home / ".config/speech-dispatcher/speechd.conf").write_text(SPEECH_SETTINGS)
        (home / ".libao").write_text("default_driver=null\n")

        # Python flushes each line only to a terminal.
        self.terminal, other_end = pty.openpty()
        tty.setraw(other_end)
        self.process = subprocess.Popen(
            contained("orca", "--debug-file=/dev/stdout", "--disable=braille"),
            env=desktop.own_env() | {"HOME": str(home), "XDG_RUNTIME_DIR": str(home)},
            stdin=subprocess.DEVNULL, stdout=other_end, stderr=other_end)
        os.close(other_end)

        self.log = bytearray()
        self.position = 0
        self.reader = threading.Thread(target=self.read, daemon=True)
        self.reader.start()

    def read(self):
        with suppress(OSError):
            while data := os.read(self.terminal, 65536):
                self.log += data

    def said(self):
        """Every utterance so far."""
        return [" ".join(words.split())
                for words in UTTERANCE.findall(self.log.decode(errors="replace"))]

    def forget(self):
        self.position = len(self.said())

    def until(self, pattern):
        """Waits for an utterance that matches. Returns it and the unread ones before it."""
        def heard():
            assert self.process.poll() is None, self.log[-2000:].decode(errors="replace")
            unread = self.said()[self.position:]
            return next((unread[:index + 1] for index, words in enumerate(unread)
                         if re.search(pattern, words)), None)

        try:
            utterances = wait_for(heard, f"Orca to say {pattern!r}")
        except AssertionError:
            print("Orca said:", *self.said()[self.position:], sep="\n")
            raise
        self.position += len(utterances)
        return utterances

    def next(self, pattern):
        return self.until(pattern)[-1]

    def close(self):
        # Orca 43 ignores a polite signal.
        self.process.kill()
        self.process.wait()
        self.reader.join(10)
        os.close(self.terminal)
