/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/history/fw-history-filter.h"

#include <glib/gi18n.h>

#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

/* The actions' states are the filter. That of "games" is a kind, or -1, and a size, or 0×0. */
#define GAMES_FORMAT "(iyy)"

static void
apply_cb (GActionGroup *actions,
          const char   *name,
          GVariant     *state,
          FwHistory    *history)
{
  g_autoptr (GVariant) games = g_action_group_get_action_state (actions, "games");
  g_autoptr (GVariant) order = g_action_group_get_action_state (actions, "order");
  g_autoptr (GVariant) unaided = g_action_group_get_action_state (actions, "unaided");
  FwHistoryQuery query = { .unaided = g_variant_get_boolean (unaided),
                           .by_result =
                               g_str_equal (g_variant_get_string (order, NULL), "result") };
  int            kind;

  g_variant_get (games, GAMES_FORMAT, &kind, &query.size.cols, &query.size.rows);
  query.has_kind = kind >= 0;
  query.kind = MAX (kind, 0);
  fw_history_set_query (history, &query);
}

static void
append_games (GMenu      *menu,
              const char *label,
              int         kind,
              FwSize      size)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "filter.games", GAMES_FORMAT, kind, size.cols,
                                     size.rows);
  g_menu_append_item (menu, item);
}

static int
compare_games (gconstpointer one,
               gconstpointer other,
               gpointer      data)
{
  const FwSummary *a = one;
  const FwSummary *b = other;

  return a->rules.kind != b->rules.kind ? (int) a->rules.kind - (int) b->rules.kind
                                        : fw_size_compare (a->rules.size, b->rules.size);
}

static gboolean
append_size (gpointer key,
             gpointer value,
             gpointer menu)
{
  const FwSummary *summary = key;
  g_autofree char *label = fw_labels_game (summary->rules.kind, summary->rules.size);

  append_games (menu, label, summary->rules.kind, summary->rules.size);

  return FALSE;
}

static void
append_sizes (GMenu     *menu,
              FwHistory *history)
{
  GArray *summaries = fw_history_get_summaries (history);
  g_autoptr (GTree) played = g_tree_new_with_data (compare_games, NULL);

  for (guint i = 0; i < summaries->len; i++)
    {
      FwSummary *summary = &g_array_index (summaries, FwSummary, i);

      if (summary->is_listed && !summary->is_waiting && !fw_summary_is_level (summary))
        g_tree_insert (played, summary, NULL);
    }

  g_tree_foreach (played, append_size, menu);
}

/* Made as it opens, because it lists the sizes that have been played. */
static void
create_menu_cb (GtkMenuButton *button,
                gpointer       history)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) order = g_menu_new ();
  g_autoptr (GMenu) aid = g_menu_new ();
  g_autoptr (GMenu) games = g_menu_new ();

  g_menu_append (order, _ ("_Newest First"), "filter.order::date");
  g_menu_append (order, _ ("_Best First"), "filter.order::result");
  g_menu_append (aid, _ ("No _Undo or Hint"), "filter.unaided");
  append_games (games, _ ("_All Games"), -1, (FwSize){ 0 });
  append_games (games, "2048", FW_KIND_TILES, (FwSize){ 0 });
  append_games (games, _ ("Maze"), FW_KIND_MAZE, (FwSize){ 0 });
  append_sizes (games, history);

  g_menu_append_section (menu, NULL, G_MENU_MODEL (order));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (aid));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (games));
  fw_menu_button_ensure_menu (button, G_MENU_MODEL (menu));
}

GActionGroup *
fw_history_filter_attach (GtkMenuButton *button,
                          FwHistory     *history)
{
  static const GActionEntry entries[] = {
    { "games", NULL, GAMES_FORMAT, "(-1, byte 0, byte 0)" },
    { "order", NULL, "s", "'date'" },
    { "unaided", NULL, NULL, "false" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), NULL);
  g_signal_connect_object (actions, "action-state-changed", G_CALLBACK (apply_cb), history, G_CONNECT_AFTER);
  gtk_widget_insert_action_group (GTK_WIDGET (button), "filter", G_ACTION_GROUP (actions));
  gtk_menu_button_set_create_popup_func (button, create_menu_cb, g_object_ref (history),
                                         g_object_unref);

  return G_ACTION_GROUP (actions);
}
