/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the rival for a race, and begins its maze afresh. While a file or the history is read, the
 * page is held; if it has left the window by then, nothing is begun. */

#include "ui/maze/fw-maze-race.h"

#include <glib/gi18n.h>

#include "model/history/fw-history.h"
#include "model/maze/fw-race.h"
#include "model/store/fw-game-file.h"
#include "model/store/fw-store.h"
#include "ui/compat/fw-compat.h"
#include "ui/widgets/fw-labels.h"

static gboolean
is_on_show (FwPage *page)
{
  return gtk_widget_get_mapped (GTK_WIDGET (page));
}

static void
show_problem (FwPage       *page,
              const GError *error)
{
  g_autofree char *problem = fw_labels_error (error);

  fw_page_problem (page, problem);
}

static void
rival_loaded_cb (GObject      *file,
                 GAsyncResult *result,
                 gpointer      data)
{
  g_autoptr (FwPage) page = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (FwGame) rival = fw_game_file_load_finish (result, &error);

  if (!is_on_show (page))
    return;

  if (rival != NULL && fw_race_check_rival (rival, &error))
    fw_race_begin (fw_page_get_session (page), FW_MAZE_GAME (rival));
  else
    show_problem (page, error);
}

static void
history_changed_cb (FwHistory *history,
                    FwPage    *page)
{
  GArray          *summaries = fw_history_get_summaries (history);
  const FwSetup   *setup = fw_game_get_setup (fw_game_page_get_game (FW_GAME_PAGE (page)));
  const FwSummary *fastest = NULL;
  g_autoptr (GFile) file = NULL;

  if (fw_history_is_loading (history) || !is_on_show (page))
    return;

  for (guint i = 0; i < summaries->len; i++)
    {
      const FwSummary *run = &g_array_index (summaries, FwSummary, i);

      if (run->seed == setup->seed && fw_rules_equal (&run->rules, &setup->rules) &&
          (run->status & FW_STATUS_OVER) && (fastest == NULL || run->result < fastest->result))
        fastest = run;
    }

  if (fastest == NULL)
    {
      fw_page_toast (page, _ ("Solve this maze once to race your ghost"));
      return;
    }

  file = fw_store_get_game_file (&fastest->id);
  fw_game_file_load_async (file, NULL, rival_loaded_cb, g_object_ref (page));
}

void
fw_maze_race_earlier_run (FwGamePage *page)
{
  FwSession  *session;
  FwMazeGame *game;
  FwHistory  *history;

  g_return_if_fail (FW_IS_GAME_PAGE (page));

  session = fw_page_get_session (FW_PAGE (page));
  game = FW_MAZE_GAME (fw_game_page_get_game (page));

  /* After a lost race, the ghost to beat is still the same. */
  if (fw_maze_game_get_rival (game) != NULL &&
      (!(fw_game_get_status (FW_GAME (game)) & FW_STATUS_OVER) || fw_race_get_lead (game) <= 0))
    {
      fw_race_begin (session, fw_maze_game_get_rival (game));
    }
  else if (fw_game_get_status (FW_GAME (game)) & FW_STATUS_OVER)
    {
      fw_race_begin (session, game);
    }
  else
    {
      history = fw_history_new (fw_session_get_slots (session));
      g_object_set_data_full (G_OBJECT (page), "fw-race-history", history, g_object_unref);
      g_signal_connect_object (history, "changed", G_CALLBACK (history_changed_cb), page, 0);
      fw_history_load (history);
    }
}

static void
file_chosen_cb (GObject      *window,
                GAsyncResult *result,
                gpointer      data)
{
  g_autoptr (FwPage) page = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = fw_compat_choose_file_finish (result, &error);

  if (file != NULL)
    fw_game_file_load_async (file, NULL, rival_loaded_cb, g_steal_pointer (&page));
  else if (error != NULL)
    show_problem (page, error);
}

void
fw_maze_race_file (FwGamePage *page)
{
  g_return_if_fail (FW_IS_GAME_PAGE (page));

  fw_compat_choose_file (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page))), FW_CHOOSE_OPEN,
                         _ ("Race a Friend’s File"), NULL, file_chosen_cb, g_object_ref (page));
}
