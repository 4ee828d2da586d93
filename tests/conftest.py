# SPDX-License-Identifier: GPL-3.0-or-later

"""What all the Python tests share: the programs, a scratch home, and TAP output for meson."""

import json
import os
import subprocess
from pathlib import Path

import pytest

TESTS = Path(__file__).resolve().parent
BUILD = Path(os.environ.get("FOURWAYS_BUILD", TESTS.parent / "_build")).resolve()


class Tap:
    def __init__(self):
        self.count = 0

    def report(self, report):
        self.count += 1
        skip = f" # SKIP {report.longrepr[2]}" if report.skipped else ""
        verdict = "not ok" if report.failed else "ok"
        print(f"{verdict} {self.count} {report.nodeid}{skip}", flush=True)
        if report.failed:
            for text in [report.longreprtext, *(text for _, text in report.sections)]:
                print("".join(f"# {line}\n" for line in text.splitlines()), end="", flush=True)

    def pytest_collectreport(self, report):
        if report.failed:
            self.report(report)

    def pytest_runtest_logreport(self, report):
        if report.when == "call" or not report.passed:
            self.report(report)

    def pytest_sessionfinish(self):
        print(f"1..{self.count}")


def pytest_configure(config):
    if config.pluginmanager.is_blocked("terminal"):
        # The terminal's option, which the report of a failed comparison reads.
        config.option.verbose = 0
        config.pluginmanager.register(Tap())


class Cli:
    """Runs fourways-cli."""

    def __init__(self, env):
        self.env = env

    def run(self, *args, **kwargs):
        kwargs.setdefault("env", self.env)
        return subprocess.run([BUILD / "src/cli/fourways-cli", *args], capture_output=True,
                              text=True, timeout=600, **kwargs)

    def json(self, *args, **kwargs):
        result = self.run(*args, "--json", **kwargs)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)


@pytest.fixture(scope="session")
def build():
    return BUILD


@pytest.fixture
def env(tmp_path):
    """The environment of a player who has never played, and has no display."""
    kept = {name: value for name, value in os.environ.items()
            if name in ("PATH", "XDG_DATA_DIRS", "GTK_EXE_PREFIX", "GIO_MODULE_DIR")
            or name.endswith("SAN_OPTIONS")}
    (tmp_path / "home").mkdir()
    return kept | {
        "HOME": str(tmp_path / "home"),
        "XDG_DATA_HOME": str(tmp_path / "home/data"),
        "XDG_CONFIG_HOME": str(tmp_path / "home/config"),
        "XDG_CACHE_HOME": str(tmp_path / "home/cache"),
        "GSETTINGS_BACKEND": "keyfile",
        "GIO_USE_VFS": "local",
        "LC_ALL": "C.UTF-8",
        "G_DEBUG": "fatal-warnings",
        "G_SLICE": "always-malloc",
    }


@pytest.fixture
def cli(env):
    return Cli(env)
