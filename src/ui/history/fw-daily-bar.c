/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/history/fw-daily-bar.h"

#include <glib/gi18n.h>

#include "model/fw-object.h"
#include "model/fw-today.h"
#include "model/history/fw-daily.h"
#include "ui/history/fw-daily-words.h"
#include "ui/widgets/fw-button-content.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-shrink-bin.h"
#include "ui/widgets/fw-widget.h"

struct _FwDailyBar
{
  AdwBin parent_instance;

  GtkLabel  *detail;
  GtkWidget *copy_button;
  GtkWidget *today_button;

  FwSession *session;
  FwKind     kind;
  GDateTime *day;
  FwSummary  first; /* while the button is visible */
};

G_DEFINE_FINAL_TYPE (FwDailyBar, fw_daily_bar, ADW_TYPE_BIN)

static guint toast_signal;

static void
update (FwDailyBar *self)
{
  g_autoptr (GArray) days = fw_daily_list (fw_session_get_database (self->session), self->kind);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  const FwSummary *first = fw_daily_find (days, self->day);
  const FwSummary *latest = fw_daily_find (days, now);
  gboolean         has_result = first != NULL && fw_summary_is_over (first);
  gboolean         is_today = fw_setup_daily (self->kind, now).seed == fw_setup_daily (self->kind, self->day).seed;
  g_autofree char *result = has_result ? fw_labels_result (&first->rules, first->result) : NULL;

  if (has_result)
    self->first = *first;

  /* Translators: %s is the score or the time that stands for a day. Keep it short. */
  fw_label_take_text (self->detail, has_result ? g_strdup_printf (_ ("First result: %s"), result) : fw_labels_day (self->day));
  gtk_widget_set_visible (self->copy_button, has_result);
  gtk_widget_set_visible (self->today_button, !is_today && (latest == NULL || !fw_summary_is_over (latest)));
}

static void
copy_cb (FwDailyBar *self)
{
  g_autofree char *text = fw_daily_words_share (&self->first, self->day);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  g_signal_emit (self, toast_signal, 0, _ ("Result copied"));
}

/* Not at `finished`: the session hears of the last move only after that. */
static void
game_changed_cb (FwDailyBar *self,
                 FwGame     *game)
{
  if (fw_game_is_over (game))
    update (self);
}

static void
fw_daily_bar_dispose (GObject *object)
{
  FwDailyBar *self = FW_DAILY_BAR (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->day, g_date_time_unref);

  G_OBJECT_CLASS (fw_daily_bar_parent_class)->dispose (object);
}

static void
fw_daily_bar_class_init (FwDailyBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_daily_bar_dispose;

  toast_signal = fw_signal_new ("toast", klass, G_TYPE_STRING);

  g_type_ensure (FW_TYPE_BUTTON_CONTENT);
  g_type_ensure (FW_TYPE_SHRINK_BIN);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/history/fw-daily-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FwDailyBar, detail);
  gtk_widget_class_bind_template_child (widget_class, FwDailyBar, copy_button);
  gtk_widget_class_bind_template_child (widget_class, FwDailyBar, today_button);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
}

static void
fw_daily_bar_init (FwDailyBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fw_daily_bar_new (FwSession *session)
{
  FwGame     *game = fw_session_get_game (session);
  FwDailyBar *self;

  if (!fw_session_shows_daily_game (session))
    return NULL;

  self = g_object_new (FW_TYPE_DAILY_BAR, NULL);
  self->session = g_object_ref (session);
  self->kind = fw_game_get_setup (game)->rules.kind;
  self->day = fw_daily_get_date (fw_game_get_setup (game)->seed);

  fw_connect (game, "changed", game_changed_cb, self);
  fw_today_watch (self, G_CALLBACK (update));
  update (self);

  return GTK_WIDGET (self);
}
