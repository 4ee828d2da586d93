/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-theme-tally.h"

static int
compare_tallies (gconstpointer one,
                 gconstpointer other)
{
  const FwThemeTally *a = one;
  const FwThemeTally *b = other;

  if (a->theme == FW_MOVE_THEME_OTHER || b->theme == FW_MOVE_THEME_OTHER)
    return (a->theme == FW_MOVE_THEME_OTHER) - (b->theme == FW_MOVE_THEME_OTHER);

  return (a->count < b->count) - (a->count > b->count);
}

GArray *
fw_theme_tally_list (GArray *reviews)
{
  GArray *tallies = g_array_new (FALSE, FALSE, sizeof (FwThemeTally));

  for (FwMoveTheme theme = 0; theme < FW_N_MOVE_THEMES; theme++)
    {
      FwThemeTally tally = { theme };

      for (guint i = reviews->len - MIN (reviews->len, FW_THEME_TALLY_REVIEWS); i < reviews->len; i++)
        tally.count += g_array_index (reviews, FwReviewed, i).n_faults[theme];

      if (tally.count > 0)
        g_array_append_val (tallies, tally);
    }

  g_array_sort (tallies, compare_tallies);

  return tallies;
}
