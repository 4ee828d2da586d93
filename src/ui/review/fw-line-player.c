/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each move is shown with its arrow, and its new tile is ringed. */

#include "ui/review/fw-line-player.h"

#include "ui/a11y/fw-speech.h"
#include "ui/analysis/fw-coach-board.h"
#include "ui/analysis/fw-coach-words.h"
#include "ui/widgets/fw-labels.h"

#define STEP_MS 900
#define REST_MS 2200

struct _FwLinePlayer
{
  FwBoardView    *view;
  GArray         *line;
  guint           n_shown;
  guint           timer_id;
  GSourceOnceFunc done;
  gpointer        user_data;
};

static void
step_cb (gpointer data)
{
  FwLinePlayer *self = data;
  const FwTurn *turn = &g_array_index (self->line, FwTurn, self->n_shown++);
  FwBoard       after = turn->board;
  FwTrace       trace;

  self->timer_id = 0;
  if (self->n_shown == self->line->len)
    {
      self->done (self->user_data);
      return;
    }

  fw_board_slide (&after, turn->played, &trace);
  trace.spawned = 0;
  while (after.ranks[trace.spawned] == turn[1].board.ranks[trace.spawned])
    trace.spawned++;

  fw_board_view_show_move (self->view, &trace, &turn[1].board);
  fw_coach_board_explain (self->view, NULL, FW_COLOR_GOAL);
  fw_board_view_add_arrow (self->view, turn->played, NULL, "fair");
  fw_board_view_light_cell (self->view, trace.spawned, FW_COLOR_PLAYER);
  self->timer_id =
      g_timeout_add_once (self->n_shown + 1 < self->line->len ? STEP_MS : REST_MS, step_cb, self);
}

FwLinePlayer *
fw_line_player_new (FwBoardView    *view,
                    GArray         *line,
                    GSourceOnceFunc done,
                    gpointer        user_data)
{
  FwLinePlayer *self;

  g_return_val_if_fail (FW_IS_BOARD_VIEW (view) && line != NULL && line->len > 1, NULL);

  self = g_new (FwLinePlayer, 1);
  *self = (FwLinePlayer){ view, line, .done = done, .user_data = user_data };
  step_cb (self);

  return self;
}

void
fw_line_player_free (FwLinePlayer *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_array_unref (self->line);
  g_free (self);
}

char *
fw_line_player_describe (FwLinePlayer *self)
{
  GString *text = g_string_new (NULL);
  guint    n_moves = self->line->len - 1;

  for (guint i = 0; i < n_moves; i++)
    fw_speech_add_sentence (text, "%s.",
                            fw_direction_get_label (g_array_index (self->line, FwTurn, i).played));

  fw_labels_append_sentence (text,
                             fw_speech_board (&g_array_index (self->line, FwTurn, n_moves).board));

  return g_string_free (text, FALSE);
}
