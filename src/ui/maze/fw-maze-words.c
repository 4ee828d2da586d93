/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Words that the maze's page, its menu and the journey share. */

#include "ui/maze/fw-maze-words.h"

#include <glib/gi18n.h>

#include "core/maze/fw-levels.h"
#include "ui/widgets/fw-labels.h"

const char *
fw_maze_words_rule (FwStyle style)
{
  static const char *const rules[FW_N_STYLES] = {
    [FW_STYLE_CLASSIC] = N_ ("One long way, from corner to corner."),
    [FW_STYLE_BRANCHING] = N_ ("Many forks, and one way to the green goal."),
    [FW_STYLE_ICE] = N_ ("You slide until something stops you."),
    [FW_STYLE_GEMS] = N_ ("Collect every gem, then reach the goal."),
  };

  return _ (rules[style]);
}

/* What @level brings in that no level before it had, or NULL. */
static const char *
find_news (guint level)
{
  FwRules  rules = fw_level_get_setup (level).rules;
  gboolean style_is_new = TRUE;
  gboolean fog_is_new = rules.fog;

  for (guint earlier = 0; earlier < level; earlier++)
    {
      style_is_new = style_is_new && fw_level_get_setup (earlier).rules.style != rules.style;
      fog_is_new = fog_is_new && !fw_level_get_setup (earlier).rules.fog;
    }

  if (level == 0)
    return _ ("Lead the blue dot to the green diamond.");
  if (style_is_new)
    return fw_maze_words_rule (rules.style);
  if (fog_is_new)
    return _ ("The fog hides what you have not seen.");
  if (level == 1)
    return _ ("Take the shortest way to earn three stars.");
  if (level == 2)
    return _ ("You can also drag the blue dot along its way.");

  return NULL;
}

char *
fw_maze_words_tip (FwMazeGame *game)
{
  const FwSetup   *setup = fw_game_get_setup (FW_GAME (game));
  guint            shortest = fw_maze_get_shortest (fw_maze_game_get_maze (game));
  g_autofree char *moves = NULL;
  guint            level;

  if (!fw_level_find (setup, &level))
    return g_strdup (setup->rules.fog ? _ ("The fog hides what you have not seen.")
                                      : fw_maze_words_rule (setup->rules.style));
  if (find_news (level) != NULL)
    return g_strdup (find_news (level));

  moves = fw_labels_moves (fw_level_get_allowance (level, shortest, FW_MAX_STARS));

  /* Translators: %s is a number of moves, such as "14 moves". */
  return g_strdup_printf (_ ("Solve it in %s for three stars."), moves);
}

const char *
fw_maze_words_chapter (guint chapter)
{
  static const char *const titles[FW_N_LEVELS / FW_LEVELS_A_CHAPTER] = {
    /* Translators: this and the next five are the chapters of the journey. */
    N_ ("First Steps"),
    N_ ("Into the Fog"),
    N_ ("Thin Ice"),
    N_ ("The Old Mines"),
    N_ ("Whiteout"),
    N_ ("The Labyrinth"),
  };

  return _ (titles[chapter]);
}

char *
fw_maze_words_level (guint level)
{
  return g_strdup_printf (_ ("Level %u"), level + 1);
}

char *
fw_maze_words_stars (guint stars,
                     guint most)
{
  /* Translators: the stars earned, and the most there are: 3 or 216. */
  return g_strdup_printf (_ ("%u of %u stars"), stars, most);
}
