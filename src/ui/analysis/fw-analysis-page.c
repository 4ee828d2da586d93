/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows an FwAnalysis. A direction makes a move, but while a tile is to be placed or the board is
 * edited it moves the mark, and digits then set the marked cell. */

#include "ui/analysis/fw-analysis-page.h"

#include <glib/gi18n.h>

#include "core/typed/fw-typed.h"
#include "model/learn/fw-attempt-progress.h"
#include "model/review/fw-analysis.h"
#include "model/coaching/fw-coaching.h"
#include "ui/a11y/fw-speech.h"
#include "ui/analysis/fw-analysis-panel.h"
#include "ui/analysis/fw-panel-layout.h"
#include "ui/analysis/fw-coach-board.h"
#include "ui/analysis/fw-coach-words.h"
#include "ui/dialogs/fw-board-dialog.h"
#include "ui/widgets/fw-button-content.h"
#include "ui/widgets/fw-clipboard.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

struct _FwAnalysisPage
{
  FwPage parent_instance;

  AdwWindowTitle  *heading;
  FwPanelLayout   *layout;
  FwBoardView     *board;
  FwAnalysisPanel *panel;

  FwAnalysis   *analysis;
  GCancellable *pasting;
};

G_DEFINE_FINAL_TYPE (FwAnalysisPage, fw_analysis_page, FW_TYPE_PAGE)

static const FwShortcut shortcuts[] = {
  { N_ ("Analysis Board") },
  { N_ ("Set Tiles"), "e", "page.edit" },
  { N_ ("Place a tile"), "2 4" },
  { N_ ("Double the tile"), "plus equal KP_Add", "page.double" },
  { N_ ("Halve the tile"), "minus KP_Subtract", "page.halve" },
  { N_ ("Remove the tile"), "Delete BackSpace KP_Delete", "page.erase" },
  { N_ ("Copy the position"), "<Control>c", "page.copy" },
  { N_ ("Paste a position"), "<Control>v", "page.paste" },
  { NULL },
};

static FwAnalysisMode
get_mode (FwAnalysisPage *self)
{
  return fw_analysis_get_mode (self->analysis);
}

static void
show_panel (FwAnalysisPage *self)
{
  fw_analysis_panel_update (self->panel, self->analysis);
  fw_page_enable_action (FW_PAGE (self), "solve",
                         fw_exact_chances_can_solve (fw_analysis_get_exact_chances (self->analysis)));
}

static void
show_opinion (FwAnalysisPage *self)
{
  const FwOpinion *opinion = fw_analysis_get_opinion (self->analysis);

  fw_coach_board_explain (self->board,
                          opinion != NULL ? &opinion->moves[opinion->best].explanation : NULL,
                          FW_COLOR_GOAL);
  if (opinion != NULL)
    fw_board_view_add_arrow (self->board, opinion->best, NULL, "best");

  show_panel (self);
}

static void
mark_empty_cell (FwAnalysisPage *self,
                 const FwBoard  *board)
{
  guint cell = fw_board_view_get_mark (self->board);

  while (board->ranks[cell] != 0)
    cell = (cell + 1) % fw_size_get_cells (board->size);

  fw_board_view_set_mark (self->board, cell);
}

static void
update (FwAnalysisPage *self)
{
  const FwBoard *board = fw_analysis_get_board (self->analysis);
  FwPage        *page = FW_PAGE (self);
  gboolean       is_editing = get_mode (self) == FW_ANALYSIS_EDITING;
  gboolean       has_tiles = fw_board_get_highest_rank (board) > 0;
  GAction       *edit = g_action_map_lookup_action (fw_page_get_actions (page), "edit");

  /* A move is on its way already. */
  if (!fw_board_equal (board, fw_board_view_get_board (self->board)))
    fw_board_view_set_board (self->board, board);

  fw_panel_layout_set_board_size (self->layout, board->size);
  fw_board_view_set_picking (self->board, get_mode (self) != FW_ANALYSIS_MOVING);
  if (get_mode (self) == FW_ANALYSIS_PLACING)
    mark_empty_cell (self, board);
  show_opinion (self);

  g_simple_action_set_state (G_SIMPLE_ACTION (edit), g_variant_new_boolean (is_editing));
  fw_page_enable_action (page, "edit", has_tiles);
  fw_page_enable_action (page, "clear", has_tiles);
  fw_page_enable_action (page, "copy", has_tiles);
  fw_page_enable_action (page, "double", is_editing);
  fw_page_enable_action (page, "halve", is_editing);
  fw_page_enable_action (page, "undo", fw_analysis_can_step (self->analysis, FALSE));
  fw_page_enable_action (page, "redo", fw_analysis_can_step (self->analysis, TRUE));
  fw_page_enable_action (page, "practice", fw_analysis_can_play (self->analysis));
}

static void
speak_mark (FwAnalysisPage *self)
{
  g_autofree char *words =
      fw_speech_cell (fw_analysis_get_board (self->analysis), fw_board_view_get_mark (self->board));

  fw_page_speak (FW_PAGE (self), words);
}

/* Not while the coach thinks, whose answer would cut it short. */
static void
speak (FwAnalysisPage *self)
{
  if (get_mode (self) == FW_ANALYSIS_EDITING)
    speak_mark (self);
  else if (fw_analysis_get_opinion (self->analysis) != NULL || !fw_analysis_can_play (self->analysis))
    fw_page_read (FW_PAGE (self), NULL);
}

static void
note_help (FwAnalysisPage *self)
{
  FwSession     *session = fw_page_get_session (FW_PAGE (self));
  const FwBoard *board = fw_analysis_get_board (self->analysis);

  fw_session_note_analysis (session, board);
  fw_attempt_progress_note_advice (fw_session_get_database (session), board);
}

static void
changed_cb (FwAnalysisPage *self)
{
  fw_analysis_panel_show_problem (self->panel, NULL);
  update (self);
  speak (self);
}

static void
judged_cb (FwAnalysisPage *self)
{
  show_opinion (self);
  speak (self);
}

static void
moved_cb (FwAnalysisPage *self,
          const FwTrace  *trace)
{
  fw_board_view_show_move (self->board, trace, fw_analysis_get_board (self->analysis));
}

static void
set_marked (FwAnalysisPage *self,
            guint           rank)
{
  if (!fw_analysis_set_tile (self->analysis, fw_board_view_get_mark (self->board), rank))
    speak_mark (self);
}

static void
cell_picked_cb (FwAnalysisPage *self,
                guint           cell,
                gboolean        is_secondary)
{
  if (get_mode (self) == FW_ANALYSIS_PLACING)
    set_marked (self, is_secondary ? 2 : fw_analysis_panel_get_new_rank (self->panel));
  else if (is_secondary)
    set_marked (self, 0);
  else
    speak_mark (self);
}

static gboolean
key_pressed_cb (FwAnalysisPage *self,
                guint           keyval,
                guint           keycode,
                GdkModifierType state)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));

  if (digit < 0 || get_mode (self) == FW_ANALYSIS_MOVING ||
      state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  fw_analysis_type_digit (self->analysis, fw_board_view_get_mark (self->board), digit);

  return GDK_EVENT_STOP;
}

static void
erase_cb (GSimpleAction *action,
          GVariant      *target,
          gpointer       self)
{
  if (get_mode (self) != FW_ANALYSIS_MOVING)
    set_marked (self, 0);
}

static void
step_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  fw_analysis_step (FW_ANALYSIS_PAGE (self)->analysis,
                    g_str_equal (g_action_get_name (G_ACTION (action)), "redo"));
}

static void
edit_cb (GSimpleAction *action,
         GVariant      *state,
         gpointer       data)
{
  FwAnalysisPage *self = data;

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  fw_analysis_set_editing (self->analysis, g_variant_get_boolean (state));
  if (get_mode (self) == FW_ANALYSIS_EDITING)
    fw_page_read (data, NULL);
}

static void
by_hand_cb (GSimpleAction *action,
            GVariant      *state,
            gpointer       self)
{
  g_simple_action_set_state (action, state);
  fw_analysis_set_by_hand (FW_ANALYSIS_PAGE (self)->analysis, g_variant_get_boolean (state));
}

static void
set_tile_cb (GSimpleAction *action,
             GVariant      *rank,
             gpointer       self)
{
  set_marked (self, g_variant_get_uint32 (rank));
}

static void
scale_cb (GSimpleAction *action,
          GVariant      *target,
          gpointer       data)
{
  FwAnalysisPage *self = data;
  const FwBoard  *board = fw_analysis_get_board (self->analysis);
  guint           rank = board->ranks[fw_board_view_get_mark (self->board)];

  if (g_str_equal (g_action_get_name (G_ACTION (action)), "double"))
    set_marked (self, rank + 1);
  else if (rank > 0)
    set_marked (self, rank - 1);
}

static void
clear_cb (GSimpleAction *action,
          GVariant      *target,
          gpointer       data)
{
  FwAnalysisPage *self = data;

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  fw_analysis_set_board (self->analysis, &(FwBoard){ fw_analysis_get_board (self->analysis)->size });
}

static void
copy_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  fw_coach_board_copy (self, fw_analysis_get_board (FW_ANALYSIS_PAGE (self)->analysis));
}

static void
paste_board (FwAnalysisPage *self,
             const FwBoard  *board)
{
  fw_analysis_panel_show_problem (self->panel, NULL);
  fw_analysis_set_board (self->analysis, board);
}

static void
pasted_cb (GObject      *clipboard,
           GAsyncResult *result,
           gpointer      data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = fw_clipboard_read_finish (result, &error);
  g_autofree char *message = NULL;
  GtkWidget       *question = NULL;
  FwBoard          board;

  /* The page may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (text != NULL && fw_typed_read_board (text, NULL, &board, &error))
    {
      paste_board (data, &board);
      return;
    }

  if (text != NULL && gtk_widget_get_mapped (data))
    question = fw_board_dialog_new (text, G_CALLBACK (paste_board), data);
  if (question != NULL)
    {
      fw_page_ask (data, question);
      return;
    }

  /* Translators: %s is the reason. */
  message = g_strdup_printf (_ ("Could not paste a board: %s"), error->message);
  fw_analysis_panel_show_problem (FW_ANALYSIS_PAGE (data)->panel, message);
  fw_page_speak (data, message);
}

static void
paste_cb (GSimpleAction *action,
          GVariant      *target,
          gpointer       data)
{
  FwAnalysisPage *self = data;

  fw_clipboard_read_async (gtk_widget_get_clipboard (data), self->pasting, pasted_cb, self);
}

static void
practice_cb (GSimpleAction *action,
             GVariant      *target,
             gpointer       data)
{
  g_autoptr (FwAnalysisPage) self = g_object_ref (data); /* The window closes it. */
  g_autoptr (FwGame) game = fw_analysis_create_game (self->analysis);

  fw_session_practice (fw_page_get_session (data), game);
}

static void
solve_cb (GSimpleAction *action,
          GVariant      *target,
          gpointer       data)
{
  FwAnalysisPage *self = data;

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  fw_exact_chances_solve (fw_analysis_get_exact_chances (self->analysis));
  show_panel (self);
  fw_page_speak (data, _ ("Solving the endgame…"));
}

static void
send_direction (FwAnalysisPage *self,
                FwDirection     direction)
{
  if (get_mode (self) != FW_ANALYSIS_MOVING)
    {
      fw_board_view_move_mark (self->board, direction);
      speak_mark (self);
    }
  else if (!fw_analysis_move (self->analysis, direction))
    fw_coach_board_block (FW_PAGE (self), self->board, direction);
}

static void
fw_analysis_page_move (FwPage     *page,
                       FwDirection direction,
                       FwPress     press)
{
  send_direction (FW_ANALYSIS_PAGE (page), direction);
}

/* With Num Lock on, the keypad's arrows are digits here. */
static gboolean
fw_analysis_page_wants_key (FwPage *page,
                            guint   keyval)
{
  return get_mode (FW_ANALYSIS_PAGE (page)) != FW_ANALYSIS_MOVING && keyval >= GDK_KEY_KP_0 &&
         keyval <= GDK_KEY_KP_9;
}

static char *
fw_analysis_page_describe (FwPage *page)
{
  FwAnalysisPage *self = FW_ANALYSIS_PAGE (page);
  const FwBoard  *board = fw_analysis_get_board (self->analysis);
  GString        *text = g_string_new (NULL);

  fw_labels_append_sentence (text, fw_analysis_panel_describe (self->panel));
  fw_labels_append_sentence (text, fw_speech_board (board));
  if (get_mode (self) != FW_ANALYSIS_MOVING)
    fw_labels_append_sentence (text, fw_speech_cell (board, fw_board_view_get_mark (self->board)));

  return g_string_free (text, FALSE);
}

static void
fw_analysis_page_dispose (GObject *object)
{
  FwAnalysisPage *self = FW_ANALYSIS_PAGE (object);

  g_cancellable_cancel (self->pasting);
  g_clear_object (&self->pasting);
  g_clear_object (&self->analysis);

  G_OBJECT_CLASS (fw_analysis_page_parent_class)->dispose (object);
}

static void
fw_analysis_page_class_init (FwAnalysisPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_analysis_page_dispose;
  FW_PAGE_CLASS (klass)->move = fw_analysis_page_move;
  FW_PAGE_CLASS (klass)->wants_key = fw_analysis_page_wants_key;
  FW_PAGE_CLASS (klass)->describe = fw_analysis_page_describe;
  FW_PAGE_CLASS (klass)->shortcuts = shortcuts;

  g_type_ensure (FW_TYPE_ANALYSIS_PANEL);
  g_type_ensure (FW_TYPE_BOARD_VIEW);
  g_type_ensure (FW_TYPE_BUTTON_CONTENT);
  g_type_ensure (FW_TYPE_PANEL_LAYOUT);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/analysis/fw-analysis-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwAnalysisPage, heading);
  gtk_widget_class_bind_template_child (widget_class, FwAnalysisPage, layout);
  gtk_widget_class_bind_template_child (widget_class, FwAnalysisPage, board);
  gtk_widget_class_bind_template_child (widget_class, FwAnalysisPage, panel);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
fw_analysis_page_init (FwAnalysisPage *self)
{
  static const GActionEntry actions[] = {
    { "undo", step_cb },
    { "redo", step_cb },
    { "edit", NULL, NULL, "false", edit_cb },
    { "by-hand", NULL, NULL, "false", by_hand_cb },
    { "set-tile", set_tile_cb, "u" },
    { "double", scale_cb },
    { "halve", scale_cb },
    { "erase", erase_cb },
    { "clear", clear_cb },
    { "copy", copy_cb },
    { "paste", paste_cb },
    { "practice", practice_cb },
    { "solve", solve_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (fw_page_get_actions (FW_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
  self->pasting = g_cancellable_new ();
}

static FwPage *
create_page (FwSession      *session,
             const char     *title,
             const FwBoard  *board,
             const FwRules  *rules,
             const FwCorner *corner,
             FwCoaching      coaching)
{
  FwAnalysisPage *self =
      g_object_new (FW_TYPE_ANALYSIS_PAGE, "session", session, "title", title, NULL);

  self->analysis =
      fw_analysis_new (board, rules, coaching, corner, g_random_int ());
  adw_window_title_set_title (self->heading, title);
  fw_coach_board_prepare (FW_PAGE (self), self->board);

  fw_connect (self->analysis, "moved", moved_cb, self);
  fw_connect (self->analysis, "changed", changed_cb, self);
  fw_connect (self->analysis, "changed", note_help, self);
  fw_connect (self->analysis, "judged", judged_cb, self);
  fw_connect (fw_analysis_get_exact_chances (self->analysis), "changed", show_panel, self);
  fw_connect (fw_analysis_get_exact_chances (self->analysis), "solved", speak, self);
  fw_connect (self->board, "arrow-clicked", send_direction, self);
  fw_connect (self->board, "cell-picked", cell_picked_cb, self);
  note_help (self);
  update (self);

  return FW_PAGE (self);
}

FwPage *
fw_analysis_page_new (FwSession     *session,
                      const FwBoard *board,
                      const FwRules *rules)
{
  FwPage *page;

  g_return_val_if_fail (FW_IS_SESSION (session) && board != NULL && rules != NULL, NULL);

  page = create_page (session, _ ("Analysis Board"), board, rules, NULL,
                      fw_coaching_for_player (fw_session_get_settings (session),
                                              fw_session_get_database (session)));
  g_action_group_change_action_state (G_ACTION_GROUP (fw_page_get_actions (page)), "by-hand",
                                      g_variant_new_boolean (TRUE));

  return page;
}

FwPage *
fw_analysis_page_new_for_line (FwSession      *session,
                               const FwBoard  *board,
                               const FwRules  *rules,
                               const FwCorner *corner,
                               FwCoaching      coaching)
{
  g_return_val_if_fail (FW_IS_SESSION (session) && board != NULL && rules != NULL, NULL);

  return create_page (session, _ ("Try a Line"), board, rules, corner, coaching);
}
