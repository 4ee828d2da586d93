/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the pages of both games share: moves, undo and redo, and the words for a screen reader. A
 * subclass supplies the words for its own game. */

#include "ui/page/fw-game-page.h"

#include <glib/gi18n.h>

#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

typedef struct
{
  FwGame  *game;
  gboolean quiet;

  /* What one move has to say is said at once, or each part would cut off the one before. */
  GString *remarks;
} FwGamePagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FwGamePage, fw_game_page, FW_TYPE_PAGE)

static FwGamePagePrivate *
get_private (gpointer self)
{
  return fw_game_page_get_instance_private (self);
}

static FwSession *
get_session (gpointer self)
{
  return fw_page_get_session (self);
}

static char *
describe_any_ending (FwGamePage *self)
{
  FwGame *game = get_private (self)->game;

  return fw_game_get_status (game) & FW_STATUS_OVER
             ? FW_GAME_PAGE_GET_CLASS (self)->describe_ending (game)
             : NULL;
}

static void
speak_remarks (FwGamePage *self)
{
  GString *remarks = get_private (self)->remarks;

  if (remarks->len > 0)
    fw_page_speak (FW_PAGE (self), remarks->str);

  g_string_truncate (remarks, 0);
}

static void
moved_cb (FwGamePage   *self,
          const FwMove *move,
          FwGame       *game)
{
  if (get_private (self)->quiet)
    return;

  fw_game_page_remark (self, FW_GAME_PAGE_GET_CLASS (self)->describe_move (game, move));
  fw_game_page_remark (self, describe_any_ending (self));
}

static void
finished_cb (FwGamePage *self)
{
  fw_game_page_remark (self, fw_labels_records (fw_session_get_scores (get_session (self))));
}

static void
reset_cb (FwPage *self)
{
  /* Translators: spoken after a move was taken back. */
  fw_page_read (self, _ ("Undone."));
}

static void
blocked_cb (FwGamePage *self,
            FwDirection direction)
{
  /* Translators: %s is the direction in which nothing could move. */
  fw_game_page_remark (self, g_strdup_printf (_ ("Blocked: %s."), fw_direction_get_label (direction)));
  fw_game_page_remark (self, describe_any_ending (self));
  speak_remarks (self);
}

static void
update_actions (FwPage *self)
{
  FwSession *session = get_session (self);

  fw_page_enable_action (self, "undo", fw_session_get_can_undo (session));
  fw_page_enable_action (self, "redo",
                         fw_game_get_can_redo (get_private (self)->game) &&
                             !fw_session_get_paused (session));
}

static void
paused_cb (FwPage *self)
{
  update_actions (self);
  fw_page_read (self, NULL);
}

static void
undo_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  fw_session_undo (get_session (self));
}

static void
redo_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  fw_game_redo (get_private (self)->game);
}

static void
fw_game_page_move (FwPage     *self,
                   FwDirection direction,
                   FwPress     press)
{
  /* A paused game is covered, so the key only uncovers it. */
  if (fw_session_get_paused (get_session (self)))
    fw_session_set_paused (get_session (self), FALSE);
  else
    fw_game_move (get_private (self)->game, direction, press);
}

static char *
fw_game_page_describe (FwPage *page)
{
  FwGamePage      *self = FW_GAME_PAGE (page);
  g_autofree char *position = NULL;
  g_autofree char *ending = NULL;

  if (fw_session_get_paused (get_session (self)))
    return g_strdup (_ ("Paused"));

  position = FW_GAME_PAGE_GET_CLASS (self)->describe_position (get_private (self)->game);
  ending = describe_any_ending (self);

  return g_strjoin (" ", position, ending, NULL);
}

static void
fw_game_page_constructed (GObject *self)
{
  FwSession       *session = get_session (self);
  FwGame          *game = fw_session_get_game (session);
  const FwRules   *rules = &fw_game_get_setup (game)->rules;
  g_autofree char *title = fw_labels_game (rules->kind, rules->size);
  g_autofree char *daily_title = g_strconcat (_ ("Daily Game"), ". ", title, NULL);
  gboolean         is_daily = fw_game_get_record (game)->origin == FW_ORIGIN_DAILY;

  G_OBJECT_CLASS (fw_game_page_parent_class)->constructed (self);

  get_private (self)->game = g_object_ref (game);
  g_object_set (self, "title", is_daily ? daily_title : title, NULL);

  fw_connect (game, "moved", moved_cb, self);
  fw_connect (game, "finished", finished_cb, self);
  fw_connect (game, "changed", speak_remarks, self);
  fw_connect (game, "changed", update_actions, self);
  fw_connect (game, "reset", reset_cb, self);
  fw_connect (game, "blocked", blocked_cb, self);
  fw_connect (session, "notify::can-undo", update_actions, self);
  fw_connect (session, "notify::paused", paused_cb, self);
  update_actions (FW_PAGE (self));
}

static void
fw_game_page_finalize (GObject *self)
{
  g_clear_object (&get_private (self)->game);
  g_string_free (get_private (self)->remarks, TRUE);

  G_OBJECT_CLASS (fw_game_page_parent_class)->finalize (self);
}

static void
fw_game_page_class_init (FwGamePageClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = fw_game_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = fw_game_page_finalize;
  FW_PAGE_CLASS (klass)->move = fw_game_page_move;
  FW_PAGE_CLASS (klass)->describe = fw_game_page_describe;
}

static void
fw_game_page_init (FwGamePage *self)
{
  static const GActionEntry actions[] = { { "undo", undo_cb }, { "redo", redo_cb } };

  get_private (self)->remarks = g_string_new (NULL);
  g_action_map_add_action_entries (fw_page_get_actions (FW_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
}

FwGame *
fw_game_page_get_game (FwGamePage *self)
{
  g_return_val_if_fail (FW_IS_GAME_PAGE (self), NULL);

  return get_private (self)->game;
}

void
fw_game_page_fill_new_game_menu (FwGamePage    *self,
                                 GtkMenuButton *button)
{
  g_return_if_fail (FW_IS_GAME_PAGE (self));

  FW_GAME_PAGE_GET_CLASS (self)->fill_new_game_menu (self, button);
}

void
fw_game_page_remark (FwGamePage *self,
                     char       *text)
{
  g_return_if_fail (FW_IS_GAME_PAGE (self));

  if (text != NULL && !get_private (self)->quiet)
    fw_labels_append_sentence (get_private (self)->remarks, text);
  else
    g_free (text);
}

void
fw_game_page_set_quiet (FwGamePage *self,
                        gboolean    quiet)
{
  g_return_if_fail (FW_IS_GAME_PAGE (self));

  get_private (self)->quiet = quiet;
}
