# SPDX-License-Identifier: GPL-3.0-or-later

"""The source tree has the shape that docs/contributing/architecture.md gives it."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
SOURCE = TOP / "src"
LEVELS = {"core": 0, "coach": 1, "program": 2, "model": 3, "ui": 4, "cli": 4}


def includes(pattern):
    """Each file with each of the project's headers that it includes, relative to src."""
    return [(path.relative_to(SOURCE), Path(name))
            for path in SOURCE.rglob(pattern)
            for name in re.findall(r'^#include "(.+)"', path.read_text(), re.MULTILINE)
            if (SOURCE / name).exists()]


def test_each_layer_uses_only_those_below():
    layers = {(path.parts[0], header.parts[0]) for path, header in includes("*.[ch]")}
    assert ("ui", "model") in layers
    assert [(a, b) for a, b in layers if a != b and LEVELS[a] <= LEVELS[b]] == []


def test_folders_of_the_window_depend_one_way():
    graph = TopologicalSorter()
    for path, header in includes("*.[ch]"):
        folders = path.parts[1], header.parts[1]
        if path.parts[0] == header.parts[0] == "ui" and folders[0] != folders[1]:
            graph.add(*folders)

    order = [name for name in graph.static_order() if name in ("widgets", "page", "maze", "window")]
    assert order == ["widgets", "page", "maze", "window"]


def test_modules_include_each_other_in_no_cycle():
    def module(path):
        return path.with_name(path.stem.removesuffix("-private"))

    graph = TopologicalSorter()
    for path, header in includes("*.[ch]"):
        if module(path) != module(header):
            graph.add(module(path), module(header))

    order = list(graph.static_order())
    assert order.index(Path("model/game/fw-timeline")) < order.index(Path("model/game/fw-game"))


def test_version_conditions_are_in_compat_alone():
    folders = {path.parent.relative_to(SOURCE) for path in SOURCE.rglob("*.[ch]")
               if "_CHECK_VERSION" in path.read_text()}
    assert folders == {Path("ui/compat")}


def test_environment_is_changed_only_before_there_are_threads():
    changers = {path.name for path in SOURCE.rglob("*.c")
                if re.search(r"\b(g_)?(un)?setenv \(", path.read_text())}
    assert changers == {"fw-compat-renderer.c"}


def test_architecture_names_every_folder():
    page = (TOP / "docs/contributing/architecture.md").read_text()
    folders = {path.name for path in [*SOURCE.glob("*/"), *SOURCE.glob("*/*/")]
               if any(path.glob("*.c"))}
    assert {name for name in folders if f"{name}/" not in page} == set()


def test_links_of_the_manual_lead_somewhere():
    def anchors(page):
        return {re.sub(r"[^\w\- ]", "", title).lower().replace(" ", "-")
                for title in re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)}

    pages = {TOP / "README.md", *(TOP / "docs").rglob("*.md")}
    links = [(page, (page.parent / path).resolve() if path else page, anchor) for page in pages
             for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text())]

    assert pages - {target for _, target, _ in links} == {TOP / "README.md"}
    assert [(page.name, target.name, anchor) for page, target, anchor in links
            if not target.exists() or anchor and anchor not in anchors(target)] == []
