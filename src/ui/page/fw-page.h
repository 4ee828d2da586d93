/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/fw-direction.h"
#include "model/fw-session.h"
#include "ui/compat/fw-compat.h"

G_BEGIN_DECLS

/* FwPage is what fills the window: a game, or something that lies over the game until the player
 * goes back. The window knows no more of a page than this class tells.
 *
 * A page adds its actions to fw_page_get_actions(), where widgets and shortcuts find them as
 * "page.NAME". The window's own undo, redo, hint, solution and pause, with their shortcuts, stand for the page's
 * actions of those names, and are off where it has none.
 *
 * Properties, for a subclass or its template to set; heading, bar and tools must not change once
 * the page is open:
 *   title     what a screen reader says as the page appears
 *   view      the widget that takes the focus
 *   heading   the widget for the middle of the header bar
 *   bar       the widget for the row above a game, or NULL
 *   tools     the widget for the bar at the bottom, or NULL
 * Beside those:
 *   session   given at construction
 *   wide      whether buttons have room for their labels; the window sets it
 *
 * Signals, which the calls of the same names emit: speak (const char *), toast (const char *),
 * ask (GtkWidget *), celebrate (), open (FwPage *), close (). */
#define FW_TYPE_PAGE (fw_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (FwPage, fw_page, FW, PAGE, AdwBin)

struct _FwPageClass
{
  AdwBinClass parent_class;

  /* The page's keys, as a section of the list of shortcuts; see fw-keymap.h. May be NULL. */
  const FwShortcut *shortcuts;

  /* A direction came from a key, a swipe or an arrow button. A page without this leaves the
   * direction keys to the widget that has the focus. */
  void (*move) (FwPage *self, FwDirection direction, FwPress press);

  /* Whether the page has a use of its own for @keyval, which is then no direction. May be NULL. */
  gboolean (*wants_key) (FwPage *self, guint keyval);

  /* All that can be seen, in words for a screen reader. The caller frees it. */
  char *(*describe) (FwPage *self);
};

/* The page owns what these return. */
FwSession *fw_page_get_session (FwPage *self);

GActionMap *fw_page_get_actions (FwPage *self);

const char *fw_page_get_title (FwPage *self);

GtkWidget *fw_page_get_view (FwPage *self);

GtkWidget *fw_page_get_heading (FwPage *self);

GtkWidget *fw_page_get_bar (FwPage *self);

GtkWidget *fw_page_get_tools (FwPage *self);

void fw_page_enable_action (FwPage     *self,
                            const char *name,
                            gboolean    enabled);

void fw_page_move (FwPage     *self,
                   FwDirection direction,
                   FwPress     press);

gboolean fw_page_wants_key (FwPage *self,
                            guint   keyval);

gboolean fw_page_takes_moves (FwPage *self);

/* The move() of a page of buttons: the focus goes to the next one that way. */
void fw_page_move_focus (FwPage     *self,
                         FwDirection direction,
                         FwPress     press);

/* Has a screen reader say @text. */
void fw_page_speak (FwPage     *self,
                    const char *text);

/* Has a screen reader say all that can be seen, after @prelude unless that is NULL. */
void fw_page_read (FwPage     *self,
                   const char *prelude);

void fw_page_toast (FwPage     *self,
                    const char *text);

/* Has the window present @dialog, from the compat module. The page must be on show. */
void fw_page_ask (FwPage    *self,
                  GtkWidget *dialog);

/* Throws confetti over the page. It holds up no key, and is left out where motion is reduced. */
void fw_page_celebrate (FwPage *self);

/* Lays @other, which may be floating, over this page, with a way back. */
void fw_page_open (FwPage *self,
                   FwPage *other);

/* Goes back to the page beneath, as the Back button and Escape do. Every page that lies over the
 * game also closes when the session goes to another game. */
void fw_page_close (FwPage *self);

G_END_DECLS
