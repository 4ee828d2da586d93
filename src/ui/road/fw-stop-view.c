/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A climb and an endgame are pictured in the player's corner, as they will be played. */

#include "ui/road/fw-stop-view.h"

#include <glib/gi18n.h>

#include "model/coaching/fw-coaching.h"
#include "model/learn/fw-lesson-progress.h"
#include "ui/learn/fw-course-page.h"
#include "ui/learn/fw-endgame-page.h"
#include "ui/learn/fw-endgame-words.h"
#include "ui/road/fw-climb-page.h"
#include "ui/widgets/fw-labels.h"

static void
show_lesson (FwLearnCard    *card,
             FwCardContent   content,
             FwDatabase     *database,
             const FwLesson *lesson)
{
  guint            n_steps = fw_lesson_get_n_steps (lesson);
  guint            step = fw_lesson_progress_get_step (database, lesson);
  g_autofree char *place = g_strdup_printf (_ ("Step %u of %u"), step + 1, n_steps);
  FwBoard          board;

  fw_board_parse (lesson->steps[n_steps - 1].board, &board, NULL);
  content.title = _ (lesson->title);
  content.detail = _ (lesson->summary);
  content.state = content.is_done ? C_ ("lesson", "Finished") : place;
  content.board = &board;
  content.n_pips = n_steps;
  content.passed = (1 << (content.is_done ? n_steps : step)) - 1;
  fw_learn_card_show (card, &content);
}

static void
show_climb (FwLearnCard  *card,
            FwCardContent content,
            FwCorner      corner,
            const FwStop *stop)
{
  g_autofree char *title = fw_climb_page_format_title (stop->rank);
  g_autofree char *tally = fw_climb_page_format_tally (&stop->tally);
  FwBoard          board = fw_climb_get_start (stop->rank, 0);

  board = fw_corner_turn_board (FW_CORNER_DEFAULT, corner, &board);
  content.title = title;
  content.detail = stop->tally.n_attempts > 0 ? tally : _ ("Play the last stretch of a real game");
  content.board = &board;
  content.n_pips = FW_RECENT_ATTEMPTS;
  content.passed = stop->tally.recent;
  content.missed = fw_climb_page_get_missed (&stop->tally);
  fw_learn_card_show (card, &content);
}

static void
show_endgame (FwLearnCard  *card,
              FwCardContent content,
              FwCorner      corner,
              const FwStop *stop)
{
  g_autofree char *title = fw_formation_get_title (stop->formation);
  g_autofree char *skill = fw_endgame_words_skill (stop->tally.best_skill);
  g_autoptr (GString) detail = g_string_new (_ ("Endgame"));
  FwEndgame endgame = fw_formation_get_endgame (stop->formation, corner);

  fw_labels_append (detail, " · ",
                    stop->tally.best_skill > 0 ? g_strdup_printf (_ ("Best skill: %s"), skill)
                                               : fw_endgame_words_task (endgame.rank));
  content.title = title;
  content.detail = detail->str;
  content.board = &endgame.start;
  fw_learn_card_show (card, &content);
}

void
fw_stop_view_show (FwLearnCard  *card,
                   FwDatabase   *database,
                   const FwStop *stop,
                   const char   *kicker,
                   const char   *reason)
{
  FwCardContent content = {
    .kicker = kicker,
    .note = stop->tally.has_open ? _ ("Your attempt is waiting.") : reason,
    .state = stop->is_done ? _ ("Passed") : NULL,
    .is_done = stop->is_done,
  };

  g_return_if_fail (FW_IS_LEARN_CARD (card));

  if (stop->kind == FW_STOP_LESSON)
    show_lesson (card, content, database, stop->lesson);
  else if (stop->kind == FW_STOP_CLIMB)
    show_climb (card, content, fw_coaching_get_usual_corner (database), stop);
  else
    show_endgame (card, content, fw_coaching_get_usual_corner (database), stop);
}

FwPage *
fw_stop_view_create_page (FwSession    *session,
                          const FwStop *stop)
{
  FwDatabase *database = fw_session_get_database (session);

  if (stop->kind == FW_STOP_LESSON)
    return fw_course_page_new (session, fw_course_new_lesson (database, stop->lesson));
  if (stop->kind == FW_STOP_CLIMB)
    return fw_climb_page_new (session, stop->rank);

  return fw_endgame_page_new (session, fw_drill_new (database, stop->formation));
}
