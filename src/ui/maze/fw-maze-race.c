/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the rival for a race, and begins its maze afresh. While a file is read, the
 * page is held; if it has left the window by then, nothing is begun. */

#include "ui/maze/fw-maze-race.h"

#include <glib/gi18n.h>

#include "model/fw-problems.h"
#include "model/maze/fw-race.h"
#include "model/store/fw-data-folder.h"
#include "model/store/fw-game-file.h"
#include "model/store/fw-stored-games.h"
#include "ui/compat/fw-compat.h"
#include "ui/widgets/fw-labels.h"

static gboolean
is_on_show (FwPage *page)
{
  return gtk_widget_get_mapped (GTK_WIDGET (page));
}

static void
show_problem (const GError *error)
{
  g_autofree char *problem = fw_labels_error (error);

  fw_problems_tell (problem);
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
    show_problem (error);
}

/* The fastest finished run through the maze on show. The id is empty if there is none. */
static FwId
find_fastest (FwGamePage *page)
{
  FwStore *store = fw_session_get_store (fw_page_get_session (FW_PAGE (page)));
  g_autoptr (GArray) runs =
      fw_stored_games_find (store, fw_game_get_setup (fw_game_page_get_game (page)));
  const FwSummary *fastest = NULL;

  for (guint i = 0; i < runs->len; i++)
    {
      const FwSummary *run = &g_array_index (runs, FwSummary, i);

      if (fw_summary_is_over (run) && (fastest == NULL || run->result < fastest->result))
        fastest = run;
    }

  return fastest != NULL ? fastest->id : (FwId){ 0 };
}

static void
race_fastest (FwGamePage *page)
{
  FwId id = find_fastest (page);
  g_autoptr (GFile) file = fw_id_is_set (&id) ? fw_data_folder_get_game (&id) : NULL;

  if (file != NULL)
    fw_game_file_load_async (file, NULL, rival_loaded_cb, g_object_ref (page));
}

gboolean
fw_maze_race_has_ghost (FwGamePage *page)
{
  FwId id = find_fastest (page);

  return fw_id_is_set (&id) ||
         fw_maze_game_get_rival (FW_MAZE_GAME (fw_game_page_get_game (page))) != NULL;
}

void
fw_maze_race_earlier_run (FwGamePage *page)
{
  FwSession  *session;
  FwMazeGame *game;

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
      race_fastest (page);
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
    show_problem (error);
}

void
fw_maze_race_file (FwGamePage *page)
{
  g_return_if_fail (FW_IS_GAME_PAGE (page));

  fw_compat_choose_file (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page))), FW_CHOOSE_OPEN,
                         _ ("Race a Friend’s File"), NULL, file_chosen_cb, g_object_ref (page));
}
