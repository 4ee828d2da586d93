# SPDX-License-Identifier: GPL-3.0-or-later

"""The scripts of build-aux, on systems that are made of stub programs."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

BUILD_AUX = Path(__file__).resolve().parents[2] / "build-aux"
BASICS = ["bash", "cat", "dirname", "echo", "env", "flock", "grep", "mkdir", "nice", "rm", "sed",
          "sort", "xargs"]


class System:
    """A checkout, and a PATH that holds only the basics and what a test adds."""

    def __init__(self, folder):
        self.top = folder / "a checkout"
        self.bin = folder / "bin"
        self.log = folder / "log"
        shutil.copytree(BUILD_AUX, self.top / "build-aux")
        self.bin.mkdir()
        self.log.touch()
        for name in BASICS:
            (self.bin / name).symlink_to(shutil.which(name))

    def add(self, name, script=""):
        path = self.bin / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'#!/bin/sh\necho "${{0##*/}} $*" >> "{self.log}"\n{script}\n')
        path.chmod(0o755)

    def add_toolchain(self):
        for name in ["cc", "meson", "ninja", "msgfmt", "pkg-config"]:
            self.add(name)
        self.add(self.top / "_build/src/ui/fourways")

    def calls(self, name):
        return [line for line in self.log.read_text().splitlines() if line.split()[0] == name]

    def run(self, script, *args, **env):
        return subprocess.run([self.top / "build-aux" / script, *args], capture_output=True,
                              text=True, env={"PATH": self.bin} | env)


@pytest.fixture
def system(tmp_path):
    return System(tmp_path)


def test_run_starts_the_game_with_its_arguments(system):
    system.add_toolchain()

    assert system.run("run", "--game=maze", "--size=9", DISPLAY=":0").returncode == 0
    assert system.calls("fourways") == ["fourways --game=maze --size=9"]


def test_run_says_that_there_is_no_display(system):
    system.add_toolchain()
    result = system.run("run")

    assert result.returncode == 1
    assert "there is no display" in result.stderr
    assert system.calls("fourways") == []


def test_run_does_not_start_an_old_game_when_the_build_fails(system):
    system.add_toolchain()
    system.add("ninja", "echo 'main.c: broken'; exit 1")
    result = system.run("run", DISPLAY=":0")

    assert result.returncode == 1
    assert "main.c: broken" in result.stderr
    assert system.calls("fourways") == []


def test_run_installs_only_what_is_missing_and_says_so(system):
    system.add_toolchain()
    system.add("dpkg-query", '[ "$3" = libadwaita-1-dev ] || echo installed')
    system.add("apt-get")
    system.add("sudo", '"$@"')
    result = system.run("run", "--version")

    assert "installing with apt-get: libadwaita-1-dev\n" in result.stderr
    assert system.calls("apt-get")[-1].endswith("install --no-install-recommends libadwaita-1-dev")
    assert system.calls("fourways") == ["fourways --version"]


def test_run_lists_what_an_unknown_distribution_needs(system):
    result = system.run("run")

    assert result.returncode == 1
    assert "GTK 4.8, libadwaita 1.2, JSON-GLib 1.6 and SQLite 3.37" in result.stderr


@pytest.mark.parametrize("script", ["flatpak/install", "flatpak/bundle"])
@pytest.mark.parametrize("tools, message", [
    ({}, "flatpak is missing"),
    ({"flatpak": "exit 1"}, "flatpak-builder is missing"),
    ({"flatpak": "exit 1", "flatpak-builder": "echo flatpak-builder 1.2.3"}, "1.2.3 is too old"),
    ({"flatpak": "exit 1", "flatpak-builder": "echo flatpak-builder-1.10.0"}, "package elfutils"),
])
def test_flatpak_names_the_tool_that_is_missing_or_too_old(system, script, tools, message):
    for name, body in tools.items():
        system.add(name, f'[ "$1" = --default-arch ] && echo x86_64 && exit\n{body}')
    result = system.run(script)

    assert result.returncode == 1
    assert message in result.stderr


def test_flatpak_fetches_a_missing_sdk_and_builds_with_the_flatpak_of_the_builder(system):
    system.add("flatpak", 'case $* in --default-arch) echo x86_64 ;; info*Sdk*) exit 1 ;; esac')

    assert system.run("flatpak/bundle").returncode == 0
    *_, install, build, bundle = system.calls("flatpak")
    assert install == "flatpak --user install --assumeyes flathub org.gnome.Sdk/x86_64/50"
    assert build.startswith("flatpak run org.flatpak.Builder ")
    assert bundle.startswith("flatpak build-bundle ")


@pytest.mark.parametrize("failing", [None, "test --asan", "check", "test --tsan", "lint"])
def test_ci_runs_every_stage_and_fails_if_one_does(system, failing):
    shutil.copytree(BUILD_AUX.parent / ".ci", system.top / ".ci")
    system.add_toolchain()
    system.add("micromamba")
    for script in ["test", "lint", "flatpak/check", "tally.py"]:
        system.add(system.top / "build-aux" / script, f'[ "${{0##*/}}${{1:+ $*}}" != "{failing}" ]')
    result = system.run("../.ci/run")

    assert (result.returncode, result.stdout.count("FAILED")) == ((1, 1) if failing else (0, 0))
    assert [len(system.calls(name)) for name in ("test", "lint", "check")] == [4, 1, 1]


def run_tally(folder, result, output):
    log = folder / "testlog.json"
    log.write_text(json.dumps({"name": "program", "result": result, "stdout": output}) + "\n")
    return subprocess.run([sys.executable, BUILD_AUX / "tally.py", log], capture_output=True,
                          text=True)


def test_tally_tells_why_a_program_ended_early(tmp_path):
    tally = run_tally(tmp_path, "ERROR", "1..2\nok 1 a\nBail out! Gave up waiting\n")

    assert tally.stdout.startswith("failed: program (ERROR)\n  Bail out! Gave up waiting\n")


@pytest.mark.parametrize("result, output, last_line, status", [
    ("OK", "1..2\nok 1 a\n# ok, a comment\nok 2 b\n", "2 passed, 0 failed", 0),
    ("OK", "1..2\nok 1 a\nok 2 b # SKIP no display\n", "1 passed, 0 failed", 0),
    ("OK", "", "1 passed, 0 failed", 0),
    ("FAIL", "1..3\nok 1 a\nnot ok 2 b\nnot ok 3 c\n", "1 passed, 2 failed", 1),
    ("ERROR", "1..1\nok 1 a\n", "1 passed, 1 failed", 1),
    ("TIMEOUT", "", "0 passed, 1 failed", 1),
    ("SKIP", "1..0\n", "0 passed, 0 failed", 1),
], ids=["passes", "skip", "not TAP", "failures", "crash", "time-out", "nothing ran"])
def test_tally_counts_single_tests(tmp_path, result, output, last_line, status):
    tally = run_tally(tmp_path, result, output)

    assert (tally.stdout.splitlines()[-1], tally.returncode) == (last_line, status)
