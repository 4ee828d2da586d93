# SPDX-License-Identifier: GPL-3.0-or-later

"""The files that fit Fourways into a desktop pass their validators and agree with each other."""

import json
import re
import shlex
import shutil
import subprocess
from configparser import ConfigParser
from pathlib import Path
from xml.etree import ElementTree

import pytest

TOP = Path(__file__).resolve().parents[2]
COMMANDS = ["play", "hint", "review", "autoplay", "stats", "progress", "puzzles", "endgame"]


def run(*command, **kwargs):
    """Returns all that a command prints, which must succeed."""
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                            **kwargs)
    assert result.returncode == 0, result.stdout
    return result.stdout


@pytest.fixture(scope="module")
def app_id(build):
    return re.search(r'APP_ID "(.*)"', (build / "config.h").read_text())[1]


@pytest.fixture(scope="module")
def installed(build):
    """Finds the file that is installed under a path with the given end."""
    plan = json.loads((build / "meson-info/intro-installed.json").read_text())

    def find(end):
        [source] = [source for source, target in plan.items() if target.endswith(end)]
        return Path(source)

    return find


@pytest.fixture(scope="module")
def desktop(installed, app_id):
    keys = ConfigParser(interpolation=None)
    keys.optionxform = str
    keys.read(installed(f"/applications/{app_id}.desktop"), encoding="utf-8")
    return keys


@pytest.fixture(scope="module")
def metainfo(installed, app_id):
    return installed(f"/metainfo/{app_id}.metainfo.xml")


@pytest.fixture(scope="module")
def published_metainfo(build, app_id):
    return build / f"tests/data/{app_id}.metainfo.xml"


def test_desktop_file_is_valid(installed, app_id):
    assert run("desktop-file-validate", installed(f"/applications/{app_id}.desktop")) == ""


def test_searching_for_2048_finds_the_game_in_every_language(desktop):
    entry = desktop["Desktop Entry"]
    translated = [key for key in entry if key.startswith("Keywords[")]

    for key in ["Keywords", *translated]:
        assert "2048" in entry[key].split(";"), key


@pytest.mark.parametrize("action, game", [("tiles", "2048"), ("maze", "maze")])
def test_desktop_action_chooses_its_game(desktop, cli, action, game):
    program, *options = shlex.split(desktop[f"Desktop Action {action}"]["Exec"])

    assert action in desktop["Desktop Entry"]["Actions"].split(";")
    assert program == "fourways"
    assert cli.json("play", *options)["game"] == game


@pytest.mark.parametrize("name, size", [("scalable/apps/{}.svg", "128x128"),
                                        ("symbolic/apps/{}-symbolic.svg", "16x16")])
def test_desktop_file_has_its_icons(installed, desktop, name, size):
    icon = installed("/icons/hicolor/" + name.format(desktop["Desktop Entry"]["Icon"]))

    assert "{width}x{height}".format_map(ElementTree.parse(icon).getroot().attrib) == size


@pytest.mark.parametrize("size", [48, 64, 128])
def test_icon_is_there_as_a_png_too(installed, app_id, size):
    icon = installed(f"/icons/hicolor/{size}x{size}/apps/{app_id}.png")

    assert run("identify", "-format", "%m %w %h", icon) == f"PNG {size} {size}"


def test_published_metainfo_is_valid(published_metainfo):
    assert "successful" in run("appstreamcli", "validate", "--no-net", published_metainfo)


def test_installed_metainfo_lacks_at_most_a_home_page(metainfo):
    report = subprocess.run(["appstreamcli", "validate", "--no-net", "--no-color", metainfo],
                            capture_output=True, text=True).stdout

    assert "Validation" in report
    assert re.findall(r"^[EW]: \S+ (\S+)", report, re.MULTILINE) in ([], ["url-homepage-missing"])


def test_metainfo_names_this_release(metainfo, cli):
    newest = ElementTree.parse(metainfo).find("releases/release").get("version")

    assert cli.run("--version").stdout == f"fourways-cli {newest}\n"


def test_summary_fits_a_software_center(metainfo):
    summaries = [summary.text for summary in ElementTree.parse(metainfo).findall("summary")]

    assert len(max(summaries, key=len)) <= 35


def test_schema_is_valid(installed, app_id):
    schema = installed(f"/glib-2.0/schemas/{app_id}.gschema.xml")

    assert run("glib-compile-schemas", "--strict", "--dry-run", schema.parent) == ""


def test_settings_of_the_first_release_keep_their_names_and_types():
    schema = ElementTree.parse(TOP / "data/fourways.gschema.xml.in")
    released = {
        "a{st}": "best-scores best-times fewest-extra-moves",
        "b": "fog keys-run maze-pad reverse-swipes tiles-pad window-maximized",
        "i": "window-height window-width",
        "s": "fours game maze-size palette tiles-size",
        "u": "autoplay-speed",
    }

    assert {(key.get("name"), key.get("type")) for key in schema.iter("key")} >= {
        (name, type_) for type_, names in released.items() for name in names.split()}


@pytest.mark.parametrize("name, type_", [("game.fourways", "application/x-fourways"),
                                         ("renamed", "application/x-fourways"),
                                         ("game.vrs", "application/x-2048verse-replay")])
def test_saved_game_has_the_type_that_the_desktop_file_opens(installed, app_id, desktop, cli, env,
                                                             tmp_path, name, type_):
    database = Path(env["XDG_DATA_HOME"], "mime")
    (database / "packages").mkdir(parents=True)
    shutil.copy(installed(f"/mime/packages/{app_id}.xml"), database / "packages")
    cli.json("play", "--moves=LURD", f"--save={tmp_path / name}")

    assert run("update-mime-database", database, env=env) == ""
    info = run("gio", "info", "--attributes=standard::content-type", tmp_path / name, env=env)
    assert info.split()[-1] == type_
    assert type_ in desktop["Desktop Entry"]["MimeType"].split(";")


@pytest.mark.parametrize("program", ["fourways", "fourways-cli"])
def test_man_page_is_valid(installed, program):
    assert run("groff", "-man", "-ww", "-z", installed(f"/man6/{program}.6")) == ""


def test_man_pages_describe_exactly_the_options_there_are(installed, cli, env):
    def options(text):
        return set(re.findall(r"--[a-z][a-z-]*", text.replace("\\-", "-")))

    window = options(installed("/man6/fourways.6").read_text())
    commands = options(installed("/man6/fourways-cli.6").read_text())
    offered = options("".join(cli.run(command, "--help").stdout for command in COMMANDS))

    assert offered | {"--version", "--show-errors"} == window | commands


def test_flatpak_has_the_same_id(app_id):
    manifest = json.loads((TOP / f"build-aux/flatpak/{app_id}.json").read_text())

    assert manifest["id"] == app_id
