/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ways to a game whose start is given: a code, a board, a Daily Game, a level or a race. The player
 * may have met that start before, which decides what the game counts as. Requests work as in
 * fw-session-requests.c. */

#include "model/fw-session-private.h"

#include "core/maze/fw-levels.h"
#include "model/history/fw-daily.h"
#include "model/fw-today.h"
#include "model/history/fw-day.h"
#include "model/store/fw-starts.h"
#include "model/store/fw-stored-games.h"

static gboolean
is_known (FwSession     *self,
          const FwSetup *setup)
{
  return fw_starts_look_up (self->database, setup, NULL).is_known;
}

static void
request_setup (FwSession     *self,
               FwRun          run,
               const FwSetup *setup)
{
  g_return_if_fail (FW_IS_SESSION (self));

  fw_session_request (self, &(FwRequest){ run, *setup, TRUE });
}

static void
run_begin (FwSession       *self,
           const FwRequest *request)
{
  const FwSetup *setup = &request->setup;
  gboolean       was_played = is_known (self, setup);

  if (setup->has_board || (was_played && setup->rules.kind == FW_KIND_MAZE))
    fw_session_begin_as (self, setup, FW_ORIGIN_PRACTICE, FALSE);
  else
    fw_session_begin_as (self, setup, FW_ORIGIN_PLAY, was_played);
}

static gboolean
has_daily_result (FwSession     *self,
                  const FwSetup *setup)
{
  g_autoptr (GDateTime) date = fw_daily_get_date (setup->seed);
  FwDay day = fw_day_load (self->database, fw_today_number_date (date));

  return fw_summary_is_over (&day.games[setup->rules.kind]);
}

/* The latest unfinished try at a Daily Game or a level, unless the player has finished one since. Until a
 * day has its result, only the Daily Game itself is a try, unless it @is_earlier_day. */
static FwId
find_open_try (FwSession     *self,
               const FwSetup *setup,
               gboolean       is_earlier_day)
{
  g_autoptr (GArray) games = fw_stored_games_find (self->store, setup);
  gboolean is_daily = fw_daily_is_setup (setup);
  gboolean takes_practice = !is_daily || is_earlier_day || has_daily_result (self, setup);
  FwId     open = { 0 };
  guint64  date = 0;

  for (guint i = 0; i < games->len; i++)
    {
      const FwSummary *game = &g_array_index (games, FwSummary, i);
      gboolean         is_try = game->origin == (is_daily ? FW_ORIGIN_DAILY : FW_ORIGIN_PLAY) ||
                        (game->origin == FW_ORIGIN_PRACTICE && takes_practice && !game->is_copy);

      if (is_try && !fw_summary_is_over (game) && fw_id_equal (&game->id, &self->id))
        return game->id;

      if (is_try && !fw_summary_is_over (game))
        open = game->id, date = game->date;
      else if (is_try && game->date > date)
        open = (FwId){ 0 };
    }

  return open;
}

gboolean
fw_session_has_open_try (FwSession     *self,
                         const FwSetup *setup,
                         gboolean       is_earlier_day)
{
  FwId id = find_open_try (self, setup, is_earlier_day);

  return fw_id_is_set (&id);
}

static void
run_daily (FwSession       *self,
           const FwRequest *request)
{
  const FwSetup *setup = &request->setup;

  if (fw_session_show_aside (self, request, find_open_try (self, setup, FALSE)))
    return;

  if (has_daily_result (self, setup))
    fw_session_begin_as (self, setup, FW_ORIGIN_PRACTICE, FALSE);
  else
    fw_session_begin_as (self, setup, FW_ORIGIN_DAILY, is_known (self, setup));
}

void
fw_session_begin (FwSession     *self,
                  const FwSetup *setup)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  FwSetup today = fw_setup_daily (setup->rules.kind, now);

  request_setup (self, fw_setup_has_same_code (setup, &today) ? run_daily : run_begin, setup);
}

void
fw_session_begin_daily (FwSession *self,
                        FwKind     kind,
                        GDateTime *date)
{
  FwSetup setup = fw_setup_daily (kind, date);

  request_setup (self, run_daily, &setup);
}

static void
run_earlier_day (FwSession       *self,
                 const FwRequest *request)
{
  if (!fw_session_show_aside (self, request, find_open_try (self, &request->setup, TRUE)))
    fw_session_begin_as (self, &request->setup, FW_ORIGIN_PRACTICE, FALSE);
}

void
fw_session_play_earlier_day (FwSession *self,
                             FwKind     kind,
                             GDateTime *date)
{
  FwSetup setup = fw_setup_daily (kind, date);

  request_setup (self, run_earlier_day, &setup);
}

static void
run_level (FwSession       *self,
           const FwRequest *request)
{
  if (!fw_session_show_aside (self, request, find_open_try (self, &request->setup, FALSE)))
    run_begin (self, request);
}

void
fw_session_play_level (FwSession *self,
                       guint      level)
{
  FwSetup setup = fw_level_get_setup (level);

  request_setup (self, run_level, &setup);
}

static void
run_race (FwSession       *self,
          const FwRequest *request)
{
  fw_session_begin_as (self, &request->setup, FW_ORIGIN_PRACTICE, !is_known (self, &request->setup));
}

void
fw_session_begin_race (FwSession     *self,
                       const FwSetup *setup)
{
  request_setup (self, run_race, setup);
}
