# SPDX-License-Identifier: GPL-3.0-or-later

"""Every string that a player sees is extracted, and translated in every catalogue."""

import re
import subprocess
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

TOP = Path(__file__).resolve().parents[2]
LANGUAGES = re.findall(r"^\w+$", (TOP / "po/LINGUAS").read_text(), re.MULTILINE)
LISTED = (TOP / "po/POTFILES.in").read_text().split()
SPOKEN_PROPERTIES = {"label", "title", "subtitle", "description", "tooltip-text", "heading",
                     "caption", "placeholder-text"}
KEY_NAMES = re.compile(
    r"(\b(Left|Up|Down|Right|Home|End|Return|Delete|BackSpace|[A-Z]\w*_\w+|[a-z])\b ?)+")


def run(*command):
    result = subprocess.run(command, cwd=TOP, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    """The strings of the sources as they are now."""
    path = tmp_path_factory.mktemp("po") / "fourways.pot"
    run("xgettext", "--from-code=UTF-8", "--files-from=po/POTFILES.in", f"--output={path}",
        "--keyword=_", "--keyword=N_", "--keyword=C_:1c,2", "--keyword=NC_:1c,2")
    return path


def test_every_file_with_strings_is_listed():
    marked = re.compile(r"\b(N?C?_|ngettext) \(|translatable=")
    sources = [path for path in TOP.glob("src/**/*") if path.suffix in (".c", ".h", ".ui")]
    found = {str(path.relative_to(TOP)) for path in sources if marked.search(path.read_text())}

    assert found == {name for name in LISTED if name.startswith("src/")}


@pytest.mark.parametrize("path", sorted(TOP.glob("src/ui/**/*.ui")), ids=lambda path: path.name)
def test_every_word_of_a_template_is_marked(path):
    """Paths and codes are the same in every language; they have a slash or a digit."""
    unmarked = [node.text for node in ElementTree.parse(path).iter()
                if node.tag != "lookup" and node.get("name") in SPOKEN_PROPERTIES
                and node.get("translatable") != "yes"
                and re.fullmatch(r"[^\d/]*[A-Za-z][^\d/]*", node.text or "")]

    assert unmarked == []


def test_every_sentence_in_the_window_s_code_is_marked():
    unmarked = []
    for path in TOP.glob("src/ui/**/*.c"):
        code = re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.DOTALL)
        code = re.sub(r'\b(N?C?_|ngettext) \((\s*"(\\.|[^"\\])*",?)+', "", code)
        unmarked += [text for text in re.findall(r'"((?:\\.|[^"\\\n])*)"', code)
                     if re.match(r"_?[A-Z][a-z]+ [A-Za-z]+", text)]

    assert [text for text in unmarked if not KEY_NAMES.fullmatch(text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_catalogue_is_complete(template, language):
    """msgcmp fails on a missing, empty or fuzzy translation."""
    assert run("msgcmp", f"po/{language}.po", template) == ""
    assert run("msgfmt", "--check", "--output=/dev/null", f"po/{language}.po") == ""


@pytest.mark.parametrize("language", LANGUAGES)
def test_sentences_keep_their_names_in_braces(language):
    catalogue = run("msgcat", "--no-wrap", f"po/{language}.po")
    entries = [re.findall(r'^msg(?:id|str)\S* "(.*)"$', entry, re.MULTILINE)
               for entry in catalogue.split("\n\n") if "{move}" in entry]

    assert entries
    for forms in entries:
        assert len({frozenset(re.findall(r"{.*?}", form)) for form in forms}) == 1, forms


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_menu_has_a_mnemonic_twice(language):
    catalogue = run("msgcat", "--no-wrap", f"po/{language}.po")
    translated = dict(re.findall(r'^msgid "(.+)"\nmsgstr "(.+)"$', catalogue, re.MULTILINE))
    menus = [menu for path in TOP.glob("src/ui/**/*.ui")
             for menu in ElementTree.parse(path).findall("menu")]

    assert len(menus) >= 2
    for menu in menus:
        labels = [translated[node.text] for node in menu.iterfind(".//item/*[@name='label']")]
        counts = Counter(label.split("_")[1][0].lower() for label in labels)
        assert max(counts.values()) == 1, labels
