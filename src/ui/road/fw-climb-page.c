/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A climb is played like any game, without help. One that is lost can be reviewed. */

#include "ui/road/fw-climb-page.h"

#include <glib/gi18n.h>

#include "ui/a11y/fw-speech.h"
#include "ui/a11y/fw-tiles-speech.h"
#include "ui/analysis/fw-coach-board.h"
#include "ui/analysis/fw-coach-words.h"
#include "ui/analysis/fw-panel-layout.h"
#include "ui/input/fw-keymap.h"
#include "ui/learn/fw-learn-style.h"
#include "ui/review/fw-review-page.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

struct _FwClimbPage
{
  FwPage parent_instance;

  FwPanelLayout  *layout;
  FwBoardView    *view;
  GtkWidget      *panel;
  GtkLabel       *headline;
  GtkProgressBar *progress;
  GtkLabel       *words;
  GtkBox         *pips;
  GtkLabel       *tally;

  FwDatabase *database;
  FwClimb    *climb;
  guint       rank;
};

G_DEFINE_FINAL_TYPE (FwClimbPage, fw_climb_page, FW_TYPE_PAGE)

static const FwShortcut shortcuts[] = {
  { N_ ("Climbs") },
  { N_ ("Begin again at the end"), FW_KEYS_ENTER " " FW_KEYS_SPACE, "page.continue" },
  { NULL },
};

char *
fw_climb_page_format_title (guint rank)
{
  /* Translators: a noun: the last stretch of a game before a tile, which is %u. */
  return g_strdup_printf (_ ("Climb to %u"), 1U << rank);
}

char *
fw_climb_page_format_tally (const FwAttemptTally *tally)
{
  g_autofree char *share = fw_labels_percent ((double) tally->n_passed / MAX (tally->n_attempts, 1));
  GString         *text = g_string_new (NULL);

  /* Translators: the climbs that succeeded, all climbs, and a percentage. */
  if (tally->n_attempts > 0)
    g_string_printf (text, _ ("Made: %u of %u (%s)"), tally->n_passed, tally->n_attempts, share);

  if (tally->n_attempts > tally->n_recent)
    fw_labels_append (text, " · ",
                      g_strdup_printf (_ ("Lately: %u of %u"), __builtin_popcount (tally->recent), tally->n_recent));
  if (tally->n_passed < FW_CLIMBS_TO_PASS)
    fw_labels_append (text, " · ",
                      g_strdup_printf (ngettext ("Make it %u time to pass", "Make it %u times to pass",
                                                 FW_CLIMBS_TO_PASS),
                                       FW_CLIMBS_TO_PASS));

  return g_string_free (text, FALSE);
}

guint
fw_climb_page_get_missed (const FwAttemptTally *tally)
{
  return ~tally->recent & ((1U << tally->n_recent) - 1);
}

static char *
tell_headline (FwClimbPage *self)
{
  switch (fw_climb_get_state (self->climb))
    {
    case FW_CLIMB_MADE:
      return g_strdup_printf (_ ("You made %u!"), 1U << self->rank);
    case FW_CLIMB_LOST:
      return g_strdup (_ ("Game Over"));
    case FW_CLIMB_PLAYING:
    default:
      return g_strdup_printf (_ ("Reach %u"), 1U << self->rank);
    }
}

static const char *
tell_words (FwClimbPage *self)
{
  if (fw_climb_get_state (self->climb) == FW_CLIMB_LOST)
    return _ ("Review shows where it went wrong. Again deals a new start.");
  if (fw_climb_is_helped (self->climb))
    return _ ("You had a hint from the analysis board, so this is no pass.");
  if (fw_climb_get_state (self->climb) == FW_CLIMB_MADE)
    return _ ("Again deals a new start.");
  if (fw_climb_is_astray (self->climb))
    return _ ("The big tiles have not come together, so this may take lon"
              "g. You can play on, or give up for a new start.");

  return _ ("This is the last stretch of a real game. Any move is allowed, but there is no undo.");
}

static void
show_way (FwClimbPage *self)
{
  gtk_label_set_text (self->words, tell_words (self));
  gtk_progress_bar_set_fraction (self->progress, fw_climb_get_progress (self->climb));
  fw_page_enable_action (FW_PAGE (self), "give-up",
                         fw_game_get_move_count (fw_climb_get_game (self->climb)) > 0);
}

static void
update (FwClimbPage *self)
{
  FwClimbState   state = fw_climb_get_state (self->climb);
  FwAttemptTally tally = fw_climb_tally (self->database, self->rank);

  show_way (self);
  fw_label_take_text (self->headline, tell_headline (self));
  fw_widget_set_class (GTK_WIDGET (self->headline), "success", state == FW_CLIMB_MADE);
  fw_learn_style_show_pips (self->pips, FW_RECENT_ATTEMPTS, tally.recent, fw_climb_page_get_missed (&tally));
  fw_label_take_text (self->tally, fw_climb_page_format_tally (&tally));
  fw_page_enable_action (FW_PAGE (self), "review", state == FW_CLIMB_LOST);
  fw_page_enable_action (FW_PAGE (self), "continue", state != FW_CLIMB_PLAYING);
}

static void
moved_cb (FwClimbPage  *self,
          const FwMove *move,
          FwTilesGame  *game)
{
  g_autofree char *words = fw_tiles_speech_trace (fw_tiles_game_get_board (game), move->trace);

  if (fw_climb_get_state (self->climb) == FW_CLIMB_PLAYING)
    fw_page_speak (FW_PAGE (self), words);
}

static void
begin (FwClimbPage *self)
{
  g_autoptr (FwClimb) last = self->climb;

  self->climb = fw_climb_new (self->database, self->rank);
  fw_board_view_set_game (self->view, FW_TILES_GAME (fw_climb_get_game (self->climb)));
  fw_connect (fw_climb_get_game (self->climb), "moved", moved_cb, self);
  if (last != NULL)
    g_signal_handlers_disconnect_by_data (fw_climb_get_game (last), self);

  update (self);
}

static void
again_cb (GSimpleAction *action,
          GVariant      *target,
          gpointer       data)
{
  FwClimbPage *self = data;

  fw_climb_give_up (self->climb);
  begin (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  fw_page_read (data, NULL);
}

static void
review_cb (GSimpleAction *action,
           GVariant      *target,
           gpointer       self)
{
  fw_page_open (self, fw_review_page_new (fw_page_get_session (self),
                                          fw_climb_get_game (FW_CLIMB_PAGE (self)->climb)));
}

static void
fw_climb_page_move (FwPage     *page,
                    FwDirection direction,
                    FwPress     press)
{
  FwClimbPage *self = FW_CLIMB_PAGE (page);

  if (fw_climb_get_state (self->climb) != FW_CLIMB_PLAYING)
    return;

  if (!fw_climb_play (self->climb, direction))
    {
      fw_coach_board_block (page, self->view, direction);
      return;
    }

  show_way (self);
  if (fw_climb_get_state (self->climb) == FW_CLIMB_PLAYING)
    return;

  update (self);
  fw_page_read (page, NULL);
  if (fw_climb_get_state (self->climb) == FW_CLIMB_MADE)
    fw_page_celebrate (page);
}

static char *
fw_climb_page_describe (FwPage *page)
{
  FwClimbPage *self = FW_CLIMB_PAGE (page);
  GString     *text = g_string_new (NULL);

  fw_labels_append_sentence (text, fw_coach_words_read (self->panel));
  fw_labels_append_sentence (text,
                             fw_speech_board (fw_tiles_game_get_board (FW_TILES_GAME (fw_climb_get_game (self->climb)))));

  return g_string_free (text, FALSE);
}

static void
fw_climb_page_finalize (GObject *object)
{
  g_clear_pointer (&FW_CLIMB_PAGE (object)->climb, fw_climb_free);

  G_OBJECT_CLASS (fw_climb_page_parent_class)->finalize (object);
}

static void
fw_climb_page_class_init (FwClimbPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_climb_page_finalize;
  FW_PAGE_CLASS (klass)->move = fw_climb_page_move;
  FW_PAGE_CLASS (klass)->describe = fw_climb_page_describe;
  FW_PAGE_CLASS (klass)->shortcuts = shortcuts;

  g_type_ensure (FW_TYPE_BOARD_VIEW);
  g_type_ensure (FW_TYPE_PANEL_LAYOUT);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/road/fw-climb-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwClimbPage, layout);
  gtk_widget_class_bind_template_child (widget_class, FwClimbPage, view);
  gtk_widget_class_bind_template_child (widget_class, FwClimbPage, panel);
  gtk_widget_class_bind_template_child (widget_class, FwClimbPage, headline);
  gtk_widget_class_bind_template_child (widget_class, FwClimbPage, progress);
  gtk_widget_class_bind_template_child (widget_class, FwClimbPage, words);
  gtk_widget_class_bind_template_child (widget_class, FwClimbPage, pips);
  gtk_widget_class_bind_template_child (widget_class, FwClimbPage, tally);
}

static void
fw_climb_page_init (FwClimbPage *self)
{
  static const GActionEntry actions[] = {
    { "give-up", again_cb },
    { "continue", again_cb },
    { "review", review_cb },
  };

  fw_learn_style_ensure ();
  gtk_widget_init_template (GTK_WIDGET (self));
  fw_panel_layout_set_brief (self->layout);
  g_action_map_add_action_entries (fw_page_get_actions (FW_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
}

FwPage *
fw_climb_page_new (FwSession *session,
                   guint      rank)
{
  g_autofree char *title = fw_climb_page_format_title (rank);
  FwClimbPage     *self;

  g_return_val_if_fail (FW_IS_SESSION (session), NULL);

  self = g_object_new (FW_TYPE_CLIMB_PAGE, "session", session, "title", title, NULL);
  self->database = fw_session_get_database (session);
  self->rank = rank;
  fw_coach_board_prepare (FW_PAGE (self), self->view);
  begin (self);

  return FW_PAGE (self);
}
