/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fw-test-window.h"

G_BEGIN_DECLS

/* Plays the whole application inside the test's process, through its command line, its actions and
 * its widgets. It knows nothing of the model. Keys and the pointer need a test from outside.
 *
 * Everything here reads what is on screen: the dialog if one is open, and else the window. A wait
 * that is in vain fails the test, and prints the text that was on screen. */

void fw_player_init (int    *argc,
                     char ***argv);

/* @test begins with no data and the default settings. A window that it leaves open is closed. */
void fw_player_add_test (const char *path,
                         GTestFunc   test);

/* The application's settings, which may be changed before a launch too. */
GSettings *fw_player_get_settings (void);

/* As `fourways @arguments` does, also while the window is open. Returns once it is on screen. */
void fw_player_launch (const char *arguments);

/* As a signal does. Returns once the application has saved and is freed. */
void fw_player_quit (void);

/* Quits, and launches on the same data and settings. */
void fw_player_restart (const char *arguments);

FwWindow *fw_player_get_window (void);

/* Waits until the window's @action, such as "undo", is enabled. @target may be NULL. */
void fw_player_activate (const char *action,
                         const char *target);

gboolean fw_player_is_enabled (const char *action);

/* @moves are letters: "LDRU". */
void fw_player_play (const char *moves);

/* Waits for a sensitive widget of @type whose accessible name, or else its first text or its
 * tooltip, is @name. */
gpointer fw_player_find (GType       type,
                         const char *name);

/* Waits for a button, a menu item or a row of that name, and activates it. */
void fw_player_click (const char *name);

/* The text of each label, one a line. The caller frees it. */
char *fw_player_read (void);

/* Whether the regular expression is found in that text. "^" and "$" match at each line. */
gboolean fw_player_shows (const char *pattern);

void fw_player_wait_for_text (const char *pattern);

/* Waits until @value is the text after @caption, as in the header bar. */
void fw_player_wait_for_figure (const char *caption,
                                const char *value);

/* The board as the names of its cells give it: "2,0/0,4". The caller frees it. */
char *fw_player_read_board (void);

void fw_player_wait_for_board (const char *board);

#define fw_player_wait_until(condition) fw_test_window_wait_until (fw_player_get_window (), condition)

G_END_DECLS
