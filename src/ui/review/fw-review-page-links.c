/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a review leads to: a tried line, its mistakes, a lesson, an endgame and a retry. All but the
 * retry are pages that lie over the review, so going back finds it as it was left. */

#include "ui/review/fw-review-page-private.h"

#include <glib/gi18n.h>

#include "model/learn/fw-mistakes.h"
#include "ui/analysis/fw-analysis-page.h"
#include "ui/analysis/fw-coach-board.h"
#include "ui/learn/fw-course-page.h"
#include "ui/learn/fw-endgame-page.h"
#include "ui/learn/fw-practice.h"
#include "ui/widgets/fw-widget.h"

static void
open_over (FwReviewPage *self,
           FwPage       *page)
{
  fw_replay_set_playing (fw_game_review_get_replay (self->game_review), FALSE);
  fw_page_open (FW_PAGE (self), page);
}

static FwPage *
open_line (FwReviewPage *self)
{
  FwCorner corner = fw_game_review_get_corner (self->game_review);
  FwPage  *line = fw_analysis_page_new_for_line (
       fw_page_get_session (FW_PAGE (self)), fw_tiles_game_get_board (FW_TILES_GAME (self->game)),
       &fw_game_get_setup (self->game)->rules, &corner,
       fw_game_review_get_coaching (self->game_review));

  open_over (self, g_object_ref_sink (line));

  return line;
}

static void
arrow_clicked_cb (FwReviewPage *self,
                  FwDirection   direction)
{
  g_autoptr (FwPage) line = NULL;

  /* That arrow belongs to another position. */
  if (self->line != NULL)
    return;

  line = open_line (self);
  fw_page_move (line, direction, FW_PRESS_STEP);
}

static void
drill_cb (GSimpleAction *action,
          GVariant      *target,
          gpointer       data)
{
  FwReviewPage *self = data;
  FwSession    *session = fw_page_get_session (data);
  g_autoptr (GArray) mistakes = fw_mistakes_list (self->game, fw_review_page_get_review (self));

  open_over (self, fw_course_page_new (session, fw_course_new_review (
                                                    fw_session_get_database (session), mistakes)));
}

static void
endgame_cb (GSimpleAction *action,
            GVariant      *target,
            gpointer       data)
{
  FwReviewPage *self = data;
  FwSession    *session = fw_page_get_session (data);

  open_over (self, fw_endgame_page_new (session, fw_drill_new_given (fw_session_get_database (session), &self->endgame)));
}

static void
lesson_cb (GSimpleAction *action,
           GVariant      *target,
           gpointer       self)
{
  open_over (self,
             fw_practice_new_linked_page (fw_page_get_session (self), g_variant_get_uint32 (target),
                                          fw_review_page_get_review (self)->strength));
}

static void
keep_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  FwReviewPage *self = data;

  fw_game_review_keep_mistakes (self->game_review);
  gtk_widget_grab_focus (fw_page_get_view (data));
  g_simple_action_set_enabled (action, FALSE);
  fw_page_toast (data, _ ("Added to My Mistakes"));
}

static void
try_cb (GSimpleAction *action,
        GVariant      *target,
        gpointer       self)
{
  g_object_unref (open_line (self));
}

static void
practice_cb (GSimpleAction *action,
             GVariant      *target,
             gpointer       data)
{
  g_autoptr (FwReviewPage) self = g_object_ref (data); /* The window closes it. */

  fw_session_practice (fw_page_get_session (data), self->game);
}

static void
copy_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  fw_coach_board_copy (self, fw_board_view_get_board (FW_REVIEW_PAGE (self)->board));
}

void
fw_review_page_init_links (FwReviewPage *self)
{
  static const GActionEntry actions[] = {
    { "drill", drill_cb },
    { "endgame", endgame_cb },
    { "lesson", lesson_cb, "u" },
    { "keep", keep_cb },
    { "try", try_cb },
    { "practice", practice_cb },
    { "copy", copy_cb },
  };

  g_action_map_add_action_entries (fw_page_get_actions (FW_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
  if (self->board != NULL)
    fw_connect (self->board, "arrow-clicked", arrow_clicked_cb, self);
}
