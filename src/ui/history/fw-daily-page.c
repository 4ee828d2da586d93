/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/history/fw-daily-page.h"

#include <glib/gi18n.h>

#include "model/fw-today.h"
#include "model/history/fw-daily.h"
#include "ui/history/fw-daily-calendar.h"
#include "ui/history/fw-daily-words.h"
#include "ui/history/fw-details.h"
#include "ui/widgets/fw-figure.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-shrink-bin.h"
#include "ui/widgets/fw-thumbnail.h"
#include "ui/widgets/fw-widget.h"

struct _FwDailyPage
{
  FwPage parent_instance;

  FwThumbnail     *thumbnail;
  GtkLabel        *date;
  GtkLabel        *result;
  GtkLabel        *details;
  GtkWidget       *buttons;
  GtkWidget       *copy_button;
  GtkWidget       *play_button;
  FwFigure        *streak;
  FwFigure        *longest;
  FwFigure        *played;
  FwDailyCalendar *calendar;

  FwKind  kind;
  GArray *days;
  guint   today; /* a seed, as is @chosen */
  guint   chosen;
  guint   n_in_a_row;
};

G_DEFINE_FINAL_TYPE (FwDailyPage, fw_daily_page, FW_TYPE_PAGE)

static guint
get_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return fw_setup_daily (FW_KIND_TILES, now).seed;
}

static void
show_unplayed (FwDailyPage *self,
               GDateTime   *day)
{
  FwSetup   setup = fw_setup_daily (self->kind, day);
  FwSummary opening = { .rules = setup.rules };
  FwTiles   tiles;

  if (self->kind == FW_KIND_TILES)
    {
      fw_tiles_begin (&tiles, &setup);
      opening.board = tiles.board;
    }

  fw_thumbnail_set_summary (self->thumbnail, &opening);
  gtk_label_set_text (self->result, _ ("Today’s Game"));
  fw_details_take_text (self->details,
                        g_strdup (_ ("The same for everyone. Your first result stands.")));
  gtk_button_set_label (GTK_BUTTON (self->play_button), _ ("Play"));
}

static void
show_played (FwDailyPage     *self,
             GDateTime       *day,
             const FwSummary *summary)
{
  gboolean is_over = (summary->status & FW_STATUS_OVER) != 0;
  FwSetup  setup = fw_setup_daily (self->kind, day);
  gboolean is_open = !is_over || fw_session_has_open_try (fw_page_get_session (FW_PAGE (self)), &setup);
  GString *details = g_string_new (is_over ? NULL : _ ("Unfinished"));

  fw_labels_append (details, " · ", fw_daily_words_details (summary));
  fw_thumbnail_set_summary (self->thumbnail, summary);
  fw_label_take_text (self->result, fw_daily_words_result (summary));
  fw_details_take_text (self->details, g_string_free (details, FALSE));
  gtk_button_set_label (GTK_BUTTON (self->play_button), is_open ? _ ("Continue") : _ ("Play Again"));
}

static void
show_day (FwDailyPage *self,
          guint        seed)
{
  g_autoptr (GDateTime) day = fw_daily_get_date (seed);
  const FwSummary *summary = fw_daily_find (self->days, day);
  gboolean         is_over = summary != NULL && (summary->status & FW_STATUS_OVER);

  self->chosen = seed;
  fw_label_take_text (self->date, fw_labels_day (day));
  if (summary != NULL)
    show_played (self, day, summary);
  else
    show_unplayed (self, day);

  /* A maze that could be studied here would be half solved while its clock stood. */
  gtk_widget_set_visible (GTK_WIDGET (self->thumbnail), is_over || self->kind == FW_KIND_TILES);
  gtk_widget_set_visible (self->copy_button, is_over);
  gtk_widget_set_visible (self->play_button, seed == self->today);
  gtk_widget_set_visible (self->buttons, is_over || seed == self->today);
  fw_widget_set_class (self->play_button, "suggested-action", !is_over);
}

static void
update (FwDailyPage *self)
{
  g_autoptr (GDateTime) today = NULL;

  self->today = get_today ();
  today = fw_daily_get_date (self->today);
  g_clear_pointer (&self->days, g_array_unref);
  self->days = fw_daily_list (fw_session_get_database (fw_page_get_session (FW_PAGE (self))), self->kind);
  self->n_in_a_row = fw_daily_count_streak (self->days, today);

  fw_figure_take_value (self->streak, fw_labels_number (self->n_in_a_row));
  fw_figure_take_value (self->longest, fw_labels_number (fw_daily_count_longest_streak (self->days)));
  fw_figure_take_value (self->played, fw_labels_number (self->days->len));
  fw_daily_calendar_show (self->calendar, self->days, today);
  show_day (self, self->today);

  /* So that Enter plays. */
  g_object_set (self, "view", gtk_widget_get_visible (self->copy_button) ? self->copy_button : self->play_button, NULL);
  fw_page_read (FW_PAGE (self), NULL);
}

static void
chosen_cb (FwDailyPage *self,
           guint        seed)
{
  show_day (self, seed);
  fw_page_read (FW_PAGE (self), NULL);
}

static void
kind_cb (GSimpleAction *action,
         GVariant      *state,
         gpointer       data)
{
  FwDailyPage *self = data;

  if (!fw_kind_parse (g_variant_get_string (state, NULL), &self->kind, NULL))
    return;

  g_simple_action_set_state (action, state);
  update (self);
}

static void
play_cb (FwDailyPage *self)
{
  g_autoptr (FwSession) session = g_object_ref (fw_page_get_session (FW_PAGE (self)));
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  FwKind kind = self->kind;

  /* The game may be on show already, and then nothing else would close the page. */
  fw_page_close (FW_PAGE (self));
  fw_session_begin_daily (session, kind, now);
}

static void
copy_cb (FwDailyPage *self)
{
  g_autoptr (GDateTime) day = fw_daily_get_date (self->chosen);
  const FwSummary *summary = fw_daily_find (self->days, day);
  g_autofree char *text = NULL;

  /* A button that is pressed by key clicks a moment later, when another day may be on show. */
  if (summary == NULL)
    return;

  text = fw_daily_words_share (summary, day);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  fw_page_toast (FW_PAGE (self), _ ("Result copied"));
}

static void
fw_daily_page_move (FwPage     *page,
                    FwDirection direction,
                    FwPress     press)
{
  static const GtkDirectionType ways[] = { GTK_DIR_UP, GTK_DIR_RIGHT, GTK_DIR_DOWN, GTK_DIR_LEFT };
  GtkWindow                    *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page)));

  gtk_widget_child_focus (GTK_WIDGET (page), GTK_IS_BUTTON (gtk_window_get_focus (window))
                                                 ? ways[direction]
                                                 : GTK_DIR_TAB_FORWARD);
  gtk_window_set_focus_visible (window, TRUE);
}

static char *
fw_daily_page_describe (FwPage *page)
{
  FwDailyPage     *self = FW_DAILY_PAGE (page);
  guint            n_days = self->n_in_a_row;
  g_autofree char *streak =
      g_strdup_printf (ngettext ("%u day in a row", "%u days in a row", n_days), n_days);

  return g_strjoin (". ", gtk_label_get_text (self->date), gtk_label_get_text (self->result), streak,
                    gtk_label_get_text (self->details), NULL);
}

static void
fw_daily_page_dispose (GObject *object)
{
  FwDailyPage *self = FW_DAILY_PAGE (object);

  g_clear_pointer (&self->days, g_array_unref);

  G_OBJECT_CLASS (fw_daily_page_parent_class)->dispose (object);
}

static void
fw_daily_page_class_init (FwDailyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_daily_page_dispose;
  FW_PAGE_CLASS (klass)->move = fw_daily_page_move;
  FW_PAGE_CLASS (klass)->describe = fw_daily_page_describe;

  g_type_ensure (FW_TYPE_DAILY_CALENDAR);
  g_type_ensure (FW_TYPE_FIGURE);
  g_type_ensure (FW_TYPE_SHRINK_BIN);
  g_type_ensure (FW_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/history/fw-daily-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwDailyPage, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, FwDailyPage, date);
  gtk_widget_class_bind_template_child (widget_class, FwDailyPage, result);
  gtk_widget_class_bind_template_child (widget_class, FwDailyPage, details);
  gtk_widget_class_bind_template_child (widget_class, FwDailyPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, FwDailyPage, copy_button);
  gtk_widget_class_bind_template_child (widget_class, FwDailyPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, FwDailyPage, streak);
  gtk_widget_class_bind_template_child (widget_class, FwDailyPage, longest);
  gtk_widget_class_bind_template_child (widget_class, FwDailyPage, played);
  gtk_widget_class_bind_template_child (widget_class, FwDailyPage, calendar);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
}

static void
fw_daily_page_init (FwDailyPage *self)
{
  static const GActionEntry actions[] = {
    { "kind", NULL, "s", "''", kind_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (fw_page_get_actions (FW_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
}

FwPage *
fw_daily_page_new (FwSession *session)
{
  FwDailyPage *self;

  g_return_val_if_fail (FW_IS_SESSION (session), NULL);

  self = g_object_new (FW_TYPE_DAILY_PAGE, "session", session, NULL);
  fw_today_watch (self, G_CALLBACK (update));
  fw_connect (fw_session_get_store (session), "reloaded", update, self);
  g_action_group_change_action_state (
      G_ACTION_GROUP (fw_page_get_actions (FW_PAGE (self))), "kind",
      g_variant_new_string (fw_kind_to_string (fw_session_get_rules (session)->kind)));

  return FW_PAGE (self);
}
