/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Words that the maze's page, its menu and the journey share. */

#include "ui/maze/fw-maze-words.h"

#include <glib/gi18n.h>

#include "core/maze/fw-levels.h"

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

const char *
fw_maze_words_tip (guint level)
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
    return _ ("Par is the fewest moves. Make it for three stars.");
  if (level == 2)
    return _ ("You can also drag the blue dot along its way.");

  return NULL;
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
