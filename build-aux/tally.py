#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later

"""Counts the single tests in meson's logs, where meson itself counts whole programs."""

import argparse
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

TAP_LINE = re.compile(r"^(ok|not ok)\b *\d* *(.*)$", re.MULTILINE)
LAST_WORDS = re.compile(r"^(?:Bail out!|SUMMARY:).*$", re.MULTILINE)
VERDICTS = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}


def find_last_words(program: dict[str, str]) -> str:
    """The lines in which a program that ended early says why."""
    output = program.get("stdout", "") + program.get("stderr", "")
    return "".join(f"\n  {line}" for line in LAST_WORDS.findall(output))


def judge(program: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Yields the verdict and the name of each test that a program ran."""
    verdicts = set()
    for word, name in TAP_LINE.findall(program.get("stdout", "")):
        verdict = "failed" if word != "ok" else "skipped" if "# SKIP" in name else "passed"
        verdicts.add(verdict)
        yield verdict, name

    # A crash, a time-out or a leak at exit leaves no “not ok” behind.
    verdict = VERDICTS.get(program["result"], "failed")
    if not verdicts or (verdict == "failed" and verdict not in verdicts):
        yield verdict, f"{program['name']} ({program['result']}){find_last_words(program)}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", nargs="+", type=Path, metavar="testlog.json")

    counts: Counter[str] = Counter()
    for log in parser.parse_args().logs:
        for line in log.read_text(encoding="utf-8").splitlines() if log.exists() else []:
            for verdict, name in judge(json.loads(line)):
                counts[verdict] += 1
                if verdict != "passed":
                    print(f"{verdict}: {name}")

    print(f"{counts['passed']} passed, {counts['failed']} failed")
    return 0 if counts["passed"] and not counts["failed"] else 1


if __name__ == "__main__":
    sys.exit(main())
