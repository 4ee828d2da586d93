# SPDX-License-Identifier: GPL-3.0-or-later

"""What the real Orca says. The Flatpak's check runs these tests too."""

import re

import pytest

from player import TRAP
from screen_reader import Orca


class TestOrca:
    @pytest.fixture(scope="class")
    def running_orca(self, desktop):
        orca = Orca(desktop)
        try:
            orca.next("^Screen reader on")
            yield orca
        finally:
            orca.close()

    @pytest.fixture
    def orca(self, running_orca, env):
        # GTK 4.8 leaks the list of a widget's actions each time that Orca asks for it.
        env["ASAN_OPTIONS"] = "detect_leaks=0"
        running_orca.forget()
        return running_orca

    def test_game_from_launch_to_its_review(self, orca, launch):
        player = launch(TRAP)
        orca.next("2048, 3 × 3. Row 1: 8, 8, 64. Row 2: 64, 16, 128. Row 3: 32, 128, 8. Score 0.")
        player.press("Up")
        orca.next("^Blocked: Up.$")
        player.press("ctrl+h")
        orca.next("^Hint: Right. Right is safer than Left")
        player.press("Left")
        orca.next(r"^Merged into 16. New \d, row 1, column 3. Score 16. Game over. Final score 16.")

        player.press("ctrl+r")
        orca.next("Lost to an Error. Move 1 ended the game.")
        player.press("End", "Up")
        orca.next("Move 1. Blunder. Played: Left. Better: Right.")

        player.press("Escape")
        orca.next("^2048, 3 × 3.*Game over")
        player.press("ctrl+n", "Left", "Up", "Right", "ctrl+n")
        orca.next("Previous game kept")
        player.quit()

    def test_toast_is_said_once(self, orca, launch):
        player = launch("--seed=42")
        orca.next("Row 4: ")
        player.press("Up")
        orca.next("^Merged into 4")
        player.press("ctrl+c")
        said = orca.until("^Copied 2048-4x4-42$")
        player.press("Up")
        said += orca.until("^Blocked|^New")

        assert len([words for words in said if "Copied" in words or "toast" in words]) == 1
        player.quit()

    def test_lesson_and_puzzle(self, orca, launch):
        player = launch()
        orca.next("Row 4: ")
        player.press("alt+3")
        orca.next("Start Here. Merging. .* The road: 0 of ")
        player.press("Down")
        orca.next("^Start Here")
        player.press("Return")
        orca.next("^Merging. Make 8 within 1 move .*Row 4: .* Step 1 of 5$")
        player.press("Left")
        orca.next("Solved!")

        player.press("Escape")
        orca.next("Start Here. Merging. .* The road: 0 of ")
        player.invoke("Puzzle Streak")
        orca.next(r"Puzzle Streak.* \d moves?.*Row 4: ")
        player.press("ctrl+h")
        orca.next(r"\d moves? .*(Left|Right|Up|Down) .*Your streak ends at 0.")
        player.quit()

    def test_climb_and_endgame(self, orca, launch):
        player = launch()
        orca.next("Row 4: ")
        player.press("alt+3")
        player.invoke("Climb to 512")
        orca.next("^Climb to 512. Reach 512. .*Row 4: 256, 128")
        player.press("Up")
        orca.next(r"New \d, row|^Blocked: Up")

        player.press("Escape")
        player.invoke("Reach 8192")
        player.invoke("Snake, 8 Free Cells")
        orca.next("Build another 32. .*must stand still. .*Row 4: 4096, 2048, 1024, 512")
        player.press("Up")
        orca.next("^Lost. Skill 0%.*ends the drill, not the game")
        player.press("Left")
        orca.next(r"^Move 1. Blunder. .*Up 0%.* Up shifts the \d+, which must stand still")
        player.quit()

    def test_analysis_board_and_my_mistakes(self, orca, launch):
        player = launch(TRAP)
        orca.next("Row 3: ")
        player.press("ctrl+e")
        orca.next("^Analysis Board.*Row 3: 32, 128, 8")
        player.press("Escape", "alt+3")
        player.invoke("My Mistakes")
        orca.next("Nothing to Repeat Today")
        player.quit()

    def test_maze(self, orca, launch):
        player = launch("--code=maze-5x5-2")
        orca.next(r"Maze, 5 × 5.*Row 1, column 1. Open: .*Goal: Down 4, Right 4.")
        player.press("Up")
        orca.next("^Blocked: Up.$")
        player.press("Down")
        orca.next(r"^Row 2, column 1. Open: Up \(walked\)")
        player.press("shift+Down")
        orca.next("Maze solved!")
        player.quit()

    def test_today_and_its_pages(self, orca, launch):
        player = launch()
        orca.next("Row 4: ")
        player.press("ctrl+t")
        orca.next("Begin a streak. Daily 2048: Play. Daily Maze: Play. Daily Puzzle: Play.")
        player.activate("statistics")
        orca.next("0 games")
        player.press("ctrl+l")
        orca.next("0 games")
        player.press("alt+2")
        orca.next("Level 1. Lead the blue dot")
        player.press("ctrl+j")
        orca.next("0 of 216 stars")
        player.quit()

    def test_dialogs_are_read(self, orca, launch):
        player = launch()
        orca.next("Row 4: ")
        player.press("F1")
        orca.next("Slide all the tiles with the arrow keys")
        player.press("Tab")
        orca.next("^Make the 2048 tile to win")
        player.close_dialog()

        player.activate("import")
        orca.next("No games or scores were found.*gnome-2048")
        player.close_dialog()
        player.quit()

    def test_chosen_game_is_told_and_no_widget_class(self, orca, launch):
        player = launch("--seed=42")
        said = orca.until("Row 4: ")
        player.press("Up")
        said += orca.until("^Merged")

        for name in ["2048", "Maze", "Today", "Learn"]:
            player.press("Tab")
            said += orca.until(f"^{name} ")
        player.press("ctrl+b")
        said = " ".join(said + orca.until("^Row 1: "))

        assert re.search(r"2048 \w+ button\W+pressed.*Maze \w+ button\W+not pressed", said)
        assert not re.search("(Gtk|Adw|Fw)[A-Z]", said)
        player.quit()
