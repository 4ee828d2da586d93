/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Game files: opened, dropped on the window, and saved. */

#include "ui/window/fw-window-private.h"

#include <glib/gi18n.h>

#include "model/fw-problems.h"
#include "model/store/fw-game-file.h"

#define SUFFIX ".fourways"

static void
loaded_cb (GObject      *source,
           GAsyncResult *result,
           gpointer      data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FwGame) game = fw_game_file_load_finish (result, &error);
  FwWindow *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  fw_dialogs_close_all (self->dialogs);
  if (game != NULL)
    fw_session_open (self->session, game);
  else
    fw_problems_tell_failure (_ ("The file could not be opened."), error);

  fw_window_stop_expecting (self);
}

void
fw_window_open (FwWindow *self,
                GFile    *file)
{
  g_return_if_fail (FW_IS_WINDOW (self));

  fw_game_file_load_async (file, fw_window_expect_game (self), loaded_cb, self);
}

GFile *
fw_window_choose_file_finish (FwWindow     *self,
                              GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  GFile *file = fw_dialogs_choose_file_finish (self->dialogs, result, &error);

  if (error != NULL)
    fw_problems_tell_failure (_ ("No file could be chosen."), error);

  return file;
}

static void
open_chosen_cb (GObject      *self,
                GAsyncResult *result,
                gpointer      data)
{
  g_autoptr (GFile) file = fw_window_choose_file_finish (FW_WINDOW (self), result);

  if (file != NULL)
    fw_window_open (FW_WINDOW (self), file);
}

static void
open_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  fw_dialogs_choose_file (FW_WINDOW (self)->dialogs, FW_CHOOSE_OPEN, _ ("Open Game"), NULL,
                          open_chosen_cb, NULL);
}

typedef struct
{
  FwWindow *window;
  FwGame   *game;
  void (*then) (FwWindow *self, FwGame *game);
  gboolean asked_again;
} Saving;

static void
saving_free (Saving *saving)
{
  g_object_unref (saving->window);
  g_object_unref (saving->game);
  g_free (saving);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Saving, saving_free)

static void
saved_cb (GObject      *source,
          GAsyncResult *result,
          gpointer      data)
{
  g_autoptr (Saving) saving = data;
  g_autoptr (GError) error = NULL;

  if (!fw_game_file_save_finish (result, &error))
    fw_problems_tell_failure (_ ("The file could not be saved."), error);
  else if (saving->then != NULL)
    saving->then (saving->window, saving->game);
  else
    fw_window_show_toast (saving->window, _ ("Game saved"), NULL, NULL);

  g_application_release (g_application_get_default ());
}

/* The file to write in place of @chosen, or NULL if only the chooser can give it: a sandbox allows
 * no name but the chosen one, and replacing a file needs the player's word. */
static GFile *
find_free_sibling (GFile      *chosen,
                   const char *name)
{
  g_autoptr (GFile) folder = g_file_get_parent (chosen);
  g_autoptr (GFile) sibling = folder != NULL ? g_file_get_child (folder, name) : NULL;

  if (sibling == NULL || g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS) ||
      g_file_query_exists (sibling, NULL))
    return NULL;

  return g_steal_pointer (&sibling);
}

static void
save_chosen_cb (GObject      *self,
                GAsyncResult *result,
                gpointer      data)
{
  g_autoptr (Saving) saving = data;
  g_autoptr (GFile) file = fw_window_choose_file_finish (FW_WINDOW (self), result);
  const FwRecord  *record = fw_game_get_record (saving->game);
  g_autofree char *base = file != NULL ? g_file_get_basename (file) : NULL;

  if (file == NULL)
    return;

  /* A Flatpak's file type is known by its suffix alone. Who removes it twice means it. */
  if (!g_str_has_suffix (base, SUFFIX) && !saving->asked_again)
    {
      g_autofree char *name = g_strconcat (base, SUFFIX, NULL);
      g_autoptr (GFile) chosen = g_steal_pointer (&file);

      file = find_free_sibling (chosen, name);
      if (file == NULL)
        {
          saving->asked_again = TRUE;
          fw_dialogs_choose_file (FW_WINDOW (self)->dialogs, FW_CHOOSE_SAVE, _ ("Save Game"), name,
                                  save_chosen_cb, g_steal_pointer (&saving));
          return;
        }
    }

  g_application_hold (g_application_get_default ());
  fw_game_file_save_async (file, record, saved_cb, g_steal_pointer (&saving));
}

void
fw_window_save_game (FwWindow *self,
                     FwGame   *game,
                     void (*then) (FwWindow *self, FwGame *game))
{
  g_autofree char *code = fw_setup_to_code (fw_game_get_setup (game));
  g_autofree char *name = g_strconcat (code != NULL ? code : "2048", SUFFIX, NULL);
  Saving           saving = { g_object_ref (self), g_object_ref (game), then };

  fw_dialogs_choose_file (self->dialogs, FW_CHOOSE_SAVE, _ ("Save Game"), name, save_chosen_cb,
                          g_memdup2 (&saving, sizeof saving));
}

static void
save_as_cb (GSimpleAction *action,
            GVariant      *target,
            gpointer       self)
{
  fw_window_save_game (self, fw_window_get_game (self), NULL);
}

static gboolean
drop_cb (FwWindow     *self,
         const GValue *value)
{
  GSList *files = g_value_get_boxed (value);

  if (files != NULL)
    fw_window_open (self, files->data);

  return files != NULL;
}

void
fw_window_init_files (FwWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", open_cb },
    { "save-as", save_as_cb },
  };
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}
