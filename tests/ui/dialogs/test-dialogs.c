/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Dialogs used faster than a test from outside can. */

#include "fw-test-window.h"
#include "ui/history/fw-history-row.h"

static FwWindow *window;

static void
wait_for_rows (GtkWidget *dialog,
               guint      count)
{
  for (guint n_rows = G_MAXUINT; n_rows != count;)
    {
      g_autoptr (GPtrArray) rows = NULL;

      fw_test_window_wait_for_frame (dialog);
      rows = fw_test_window_find (dialog, FW_TYPE_HISTORY_ROW);
      n_rows = rows->len;
    }
}

static void
delete_first_row (GtkWidget *dialog)
{
  g_autoptr (GPtrArray) rows = fw_test_window_find (dialog, FW_TYPE_HISTORY_ROW);

  g_assert_true (gtk_widget_activate_action (rows->pdata[0], "history.delete", "u", 0));
}

/* Presses Undo, or else Dismiss, on the toast that is not on its way out. */
static void
answer_toast (GtkWidget *dialog,
              gboolean   undoes)
{
  g_autoptr (GPtrArray) buttons = fw_test_window_find (dialog, GTK_TYPE_BUTTON);
  GtkWidget *undo = NULL;

  for (guint i = 0; i < buttons->len; i++)
    {
      if (g_strcmp0 (gtk_button_get_label (buttons->pdata[i]), "_Undo") == 0 &&
          gtk_widget_get_can_target (gtk_widget_get_parent (buttons->pdata[i])))
        undo = buttons->pdata[i];
    }

  g_assert_nonnull (undo);
  g_signal_emit_by_name (undoes ? undo : gtk_widget_get_next_sibling (undo), "clicked");
}

static void
test_quick_deletions_are_each_offered_back (void)
{
  GtkWidget *dialog;

  for (guint64 seed = 42; seed < 46; seed++)
    {
      FwSetup setup = fw_setup_default (FW_KIND_TILES, seed);

      fw_session_begin (window->session, &setup);
      for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
        fw_game_move (fw_window_get_game (window), direction, FW_PRESS_STEP);
    }

  gtk_widget_activate_action (GTK_WIDGET (window), "win.history", NULL);
  dialog = fw_dialogs_get_top (window->dialogs);
  wait_for_rows (dialog, 3);

  /* A toast outlives its Undo by one turn of the main loop. */
  delete_first_row (dialog);
  answer_toast (dialog, TRUE);
  delete_first_row (dialog);
  answer_toast (dialog, FALSE);
  wait_for_rows (dialog, 2);

  delete_first_row (dialog);
  delete_first_row (dialog);
  wait_for_rows (dialog, 0);
  for (guint n_rows = 1; n_rows <= 2; n_rows++)
    {
      answer_toast (dialog, TRUE);
      while (g_main_context_iteration (NULL, FALSE))
        continue;
      wait_for_rows (dialog, n_rows);
    }
}

static void
run_tests (FwWindow *shown)
{
  window = shown;
  if (g_test_run () != 0)
    exit (EXIT_FAILURE);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/dialogs/quick-deletions-are-each-offered-back",
                   test_quick_deletions_are_each_offered_back);

  return fw_test_window_run (run_tests);
}
