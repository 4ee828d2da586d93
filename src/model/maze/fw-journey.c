/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze/fw-journey.h"

/* The levels after the last one solved that are open. */
#define N_OPEN_AHEAD 3

FwJourney
fw_journey_load (FwDatabase *database)
{
  g_autoptr (FwRows) rows = fw_database_query (database, "SELECT level, stars FROM stars", NULL);
  FwJourney journey = { 0 };

  while (fw_rows_next (rows))
    {
      FwSetup setup;
      guint   level;

      if (fw_setup_parse_code (fw_rows_take_text (rows), &setup, NULL) && fw_level_find (&setup, &level))
        journey.stars[level] = fw_rows_take_number (rows, FW_MAX_STARS);
    }

  return journey;
}

void
fw_journey_add_stars (FwDatabase    *database,
                      const FwSetup *level,
                      guint          stars)
{
  g_autofree char *code = fw_setup_to_code (level);

  fw_database_run (database,
                   "INSERT INTO stars VALUES (?1, ?2) ON CONFLICT DO UPDATE SET stars = max (stars, ?2)",
                   "(su)", code, stars);
}

void
fw_journey_note (FwDatabase *database,
                 FwGame     *game)
{
  guint stars =
      FW_IS_MAZE_GAME (game) && fw_game_is_over (game) ? fw_journey_rate (FW_MAZE_GAME (game)) : 0;

  if (stars > 0)
    fw_journey_add_stars (database, fw_game_get_setup (game), stars);
}

guint
fw_journey_rate (FwMazeGame *game)
{
  const FwRecord *record;
  guint           level;

  g_return_val_if_fail (FW_IS_MAZE_GAME (game), 0);

  record = fw_game_get_record (FW_GAME (game));
  if (!fw_level_find (&record->setup, &level) || record->inherited > 0 ||
      record->origin == FW_ORIGIN_SHARED)
    return 0;

  return fw_level_rate (level, fw_maze_get_shortest (fw_maze_game_get_maze (game)),
                        fw_record_count_moves_made (record), record->hints > 0);
}

/* The number of levels up to the last one solved. */
static guint
get_reach (const FwJourney *journey)
{
  guint reach = FW_N_LEVELS;

  while (reach > 0 && journey->stars[reach - 1] == 0)
    reach--;

  return reach;
}

guint
fw_journey_get_next (const FwJourney *journey)
{
  guint level = 0;

  if (get_reach (journey) < FW_N_LEVELS)
    return get_reach (journey);

  while (level + 1 < FW_N_LEVELS && journey->stars[level] == FW_MAX_STARS)
    level++;

  return level;
}

gboolean
fw_journey_is_open (const FwJourney *journey,
                    guint            level)
{
  return level < get_reach (journey) + N_OPEN_AHEAD;
}

guint
fw_journey_count_stars (const FwJourney *journey)
{
  guint n_stars = 0;

  for (guint level = 0; level < FW_N_LEVELS; level++)
    n_stars += journey->stars[level];

  return n_stars;
}
