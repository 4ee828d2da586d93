/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player begins at the stage of the first tile that their games do not usually reach. What is next
 * is the lesson against their commonest error, if it is not finished, and otherwise the first thing
 * from that stage on that is not done. The stages before it come last. */

#include "model/learn/fw-road.h"

#include "model/coaching/fw-coaching.h"
#include "model/history/fw-records.h"
#include "model/history/fw-theme-tally.h"
#include "model/learn/fw-lesson-progress.h"

/* An error that was made less often may be an accident. */
#define LEAST_ERRORS 3

static FwStop
make_lesson_stop (FwDatabase     *database,
                  const FwLesson *lesson)
{
  return (FwStop){ FW_STOP_LESSON, g_bit_storage (lesson->tile) - 1, lesson,
                   .is_done = fw_lesson_progress_has_finished (database, lesson) };
}

GArray *
fw_road_list_stops (FwDatabase *database,
                    guint       rank)
{
  GArray *stops;
  FwStop  stop;

  g_return_val_if_fail (database != NULL && rank >= FW_FIRST_STAGE && rank <= FW_LAST_STAGE, NULL);

  stops = g_array_new (FALSE, FALSE, sizeof (FwStop));
  for (const FwLesson *lesson = fw_lessons; lesson < fw_lessons + FW_N_LESSONS; lesson++)
    if (lesson->tile == fw_rank_to_value (rank))
      {
        stop = make_lesson_stop (database, lesson);
        g_array_append_val (stops, stop);
      }

  stop = (FwStop){ FW_STOP_CLIMB, rank, .tally = fw_climb_tally (database, rank) };
  stop.is_done = stop.tally.n_passed >= FW_CLIMBS_TO_PASS;
  g_array_append_val (stops, stop);

  for (guint i = 0; i < FW_N_FORMATIONS; i++)
    if (fw_formations[i].tile == fw_rank_to_value (rank))
      {
        stop = (FwStop){ FW_STOP_ENDGAME, rank, .formation = &fw_formations[i] };
        stop.tally = fw_attempt_progress_tally (database, fw_formations[i].id);
        stop.is_done = stop.tally.n_passed > 0;
        g_array_append_val (stops, stop);
      }

  return stops;
}

/* Returns the rank of the stage to begin at. */
static guint
read_games (FwDatabase *database,
            FwRoad     *road)
{
  FwRules          rules = fw_rules_default (FW_KIND_TILES);
  g_autofree char *category = fw_rules_to_category (&rules);
  guint64          best = 0;

  road->games_rank = fw_coaching_get_usual_rank (database);
  if (road->games_rank > 0)
    {
      road->reason = FW_ROAD_USUAL_TILE;
      return road->games_rank + 1;
    }

  /* A tile that was made once is not yet mastered. */
  fw_records_get (database, FW_BEST_TILE, category, &best);
  if (best >= fw_rank_to_value (FW_FIRST_STAGE))
    {
      road->reason = FW_ROAD_BEST_TILE;
      road->games_rank = MIN (g_bit_storage (best), FW_N_RANKS) - 1;
    }

  return road->games_rank;
}

static void
read_reviews (FwDatabase *database,
              FwRoad     *road)
{
  g_autoptr (GArray) reviews = fw_mistakes_list_reviews (database);
  g_autoptr (GArray) tallies = fw_theme_tally_list (reviews);
  const FwThemeTally *commonest = (const FwThemeTally *) tallies->data;
  const FwLesson     *lesson;

  if (tallies->len == 0 || commonest->count < LEAST_ERRORS)
    return;

  lesson = fw_lesson_find_for_theme (commonest->theme);
  if (lesson != NULL && !fw_lesson_progress_has_finished (database, lesson))
    {
      road->next = make_lesson_stop (database, lesson);
      road->reason = FW_ROAD_COMMON_ERROR;
      road->theme = commonest->theme;
    }
}

FwRoad
fw_road_load (FwDatabase *database)
{
  FwRoad road = { .next.is_done = TRUE };
  guint  first;

  g_return_val_if_fail (database != NULL, road);

  first = read_games (database, &road);
  first = CLAMP (first, FW_FIRST_STAGE, FW_LAST_STAGE) - FW_FIRST_STAGE;

  for (guint i = 0; i < FW_N_STAGES; i++)
    {
      g_autoptr (GArray) stops =
          fw_road_list_stops (database, FW_FIRST_STAGE + (first + i) % FW_N_STAGES);

      for (guint j = 0; j < stops->len; j++)
        {
          const FwStop *stop = &g_array_index (stops, FwStop, j);

          road.n_stops++;
          road.n_done += stop->is_done;

          /* Whoever has done everything can still raise their share of their own climb. */
          if (road.next.is_done && (!stop->is_done || (i == 0 && stop->kind == FW_STOP_CLIMB)))
            road.next = *stop;
        }
    }

  road.stage_rank = road.next.rank;
  read_reviews (database, &road);

  return road;
}
