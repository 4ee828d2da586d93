/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/history/fw-statistics-page.h"

#include <glib/gi18n.h>

#include "model/fw-object.h"
#include "model/history/fw-history.h"
#include "ui/history/fw-reviews-card.h"
#include "ui/history/fw-statistics-card.h"
#include "ui/learn/fw-practice.h"
#include "ui/widgets/fw-card-grid.h"
#include "ui/widgets/fw-widget.h"

struct _FwStatisticsPage
{
  FwPage parent_instance;

  GtkStack  *stack;
  GtkWidget *cards;

  FwHistory    *history;
  GCancellable *collecting; /* NULL when done */
  guint         n_played;
};

G_DEFINE_FINAL_TYPE (FwStatisticsPage, fw_statistics_page, FW_TYPE_PAGE)

static void
add_cards (FwStatisticsPage *self,
           GArray           *all)
{
  FwSession *session = fw_page_get_session (FW_PAGE (self));
  g_autoptr (GArray) reviews = fw_mistakes_list_reviews (fw_session_get_database (session));
  gboolean has_tiles = reviews->len > 0;

  self->n_played = 0;
  for (guint i = 0; i < all->len; i++)
    {
      FwStatistics *statistics = &g_array_index (all, FwStatistics, i);
      gboolean      is_on_show = fw_rules_equal (&statistics->rules, fw_session_get_rules (session));

      if (statistics->n_played == 0)
        continue;

      self->n_played += statistics->n_played;
      has_tiles |= statistics->rules.kind == FW_KIND_TILES;
      gtk_widget_insert_before (
          fw_statistics_card_new (statistics, fw_session_get_scores (session)), self->cards,
          is_on_show ? gtk_widget_get_first_child (self->cards) : NULL);
    }

  if (has_tiles)
    gtk_widget_insert_after (fw_reviews_card_new (reviews), self->cards,
                             gtk_widget_get_first_child (self->cards));
}

static void
collected_cb (GObject      *source,
              GAsyncResult *result,
              gpointer      data)
{
  g_autoptr (GArray) all = fw_statistics_collect_finish (result);
  FwStatisticsPage *self = data;

  /* If it was cancelled, @self may be gone. */
  if (all == NULL)
    return;

  g_clear_object (&self->collecting);
  fw_widget_unparent_children (self->cards);
  add_cards (self, all);
  gtk_stack_set_visible_child_name (
      self->stack, gtk_widget_get_first_child (self->cards) != NULL ? "cards" : "empty");
  fw_page_read (FW_PAGE (self), NULL);
}

static void
history_changed_cb (FwStatisticsPage *self)
{
  /* A part of the games would give figures that look true and are not. */
  if (fw_history_is_loading (self->history))
    return;

  fw_cancellable_renew (&self->collecting);
  fw_statistics_collect_async (fw_history_get_summaries (self->history), self->collecting, collected_cb, self);
}

static void
practise_cb (GSimpleAction *action,
             GVariant      *theme,
             gpointer       self)
{
  fw_page_open (self,
                fw_practice_new_page (fw_page_get_session (self), g_variant_get_uint32 (theme)));
}

static char *
fw_statistics_page_describe (FwPage *page)
{
  FwStatisticsPage *self = FW_STATISTICS_PAGE (page);

  if (fw_history_is_loading (self->history) || self->collecting != NULL)
    return g_strdup (_ ("Loading"));

  return g_strdup_printf (ngettext ("%u game", "%u games", self->n_played), self->n_played);
}

static void
fw_statistics_page_dispose (GObject *object)
{
  FwStatisticsPage *self = FW_STATISTICS_PAGE (object);

  g_cancellable_cancel (self->collecting);
  g_clear_object (&self->collecting);
  g_clear_object (&self->history);

  G_OBJECT_CLASS (fw_statistics_page_parent_class)->dispose (object);
}

static void
fw_statistics_page_class_init (FwStatisticsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_statistics_page_dispose;
  FW_PAGE_CLASS (klass)->describe = fw_statistics_page_describe;

  g_type_ensure (FW_TYPE_CARD_GRID);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/fourways/history/fw-statistics-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsPage, cards);
}

static void
fw_statistics_page_init (FwStatisticsPage *self)
{
  static const GActionEntry actions[] = { { "practise", practise_cb, "u" } };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (fw_page_get_actions (FW_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
}

FwPage *
fw_statistics_page_new (FwSession *session)
{
  FwStatisticsPage *self = g_object_new (FW_TYPE_STATISTICS_PAGE, "session", session, NULL);

  self->history = fw_history_new (fw_session_get_store (session));
  fw_connect (self->history, "changed", history_changed_cb, self);
  fw_history_load (self->history);

  return FW_PAGE (self);
}
