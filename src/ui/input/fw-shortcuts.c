/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/input/fw-shortcuts.h"

#include <glib/gi18n.h>

#include "ui/compat/fw-compat.h"

/* Bare keys have no action here: as accelerators they would be taken from menus and entries. */
static const FwShortcut shortcuts[] = {
  { N_ ("Playing") },
  { N_ ("Move"), "Left Up Down Right" },
  { N_ ("Move with the left hand"), "W A S D" },
  { N_ ("Move as in Vim"), "H J K L" },
  { N_ ("Run to the next junction"), "<Shift>Right" },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y", "win.redo" },
  { N_ ("Pause the maze"), "<Control>p", "win.pause" },

  { N_ ("Games") },
  { N_ ("New Game"), "<Control>n", "win.new-game" },
  { N_ ("Daily Game"), "<Control>d", "win.daily" },
  { N_ ("Switch to 2048"), "<Alt>1", "win.game::2048" },
  { N_ ("Switch to the maze"), "<Alt>2", "win.game::maze" },
  { N_ ("Learn"), "<Alt>3", "win.learn" },
  { N_ ("History"), "<Control>l", "win.history" },
  { N_ ("Open Game"), "<Control>o", "win.open" },
  { N_ ("Save Game"), "<Control>s", "win.save-as" },
  { N_ ("Copy Challenge Code"), "<Control>c", "win.copy-code" },
  { N_ ("Paste Challenge Code"), "<Control>v", "win.paste-code" },

  { N_ ("Maze") },
  { N_ ("Zoom in"), "<Control>plus <Control>equal <Control>KP_Add", "page.zoom-in" },
  { N_ ("Zoom out"), "<Control>minus <Control>KP_Subtract", "page.zoom-out" },
  { N_ ("Fit the maze"), "<Control>0 <Control>KP_0", "page.zoom-reset" },
  { N_ ("Drop or lift a flag"), "<Control>f", "page.flag" },
  { N_ ("Journey"), "<Control>j", "page.journey" },
  { N_ ("Race your ghost"), "<Control>g", "page.race" },

  { N_ ("Coach") },
  { N_ ("Hint"), "<Control>h", "win.hint" },
  { N_ ("Show Solution"), "<Control><Shift>h", "win.solution" },
  { N_ ("Autoplay"), "<Control>p", "win.autoplay" },
  { N_ ("Review"), "<Control>r", "win.review" },
  { N_ ("Analysis Board"), "<Control>e", "win.analyse" },

  { N_ ("Study") },
  { N_ ("Step"), "Left Right" },
  { N_ ("Previous or next mistake"), "Up Down" },
  { N_ ("First or last position"), "Home End" },
  { N_ ("Play or pause"), "space" },
  { N_ ("Try a Line"), "T" },
  { N_ ("Learn From Your Mistakes"), "M" },
  { N_ ("Set Tiles"), "E" },

  { N_ ("Screen Reader") },
  { N_ ("Read the position"), "<Control>b", "win.read" },
  { N_ ("Read the next cell"), "<Control>Right" },

  { N_ ("General") },
  { N_ ("Back"), "Escape" },
  { N_ ("How to Play"), "F1", "win.help" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Fullscreen"), "F11", "win.fullscreen" },
  { N_ ("Preferences"), "<Control>comma", "win.preferences" },
  { N_ ("Keyboard Shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("Close Window"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
  { NULL },
};

void
fw_shortcuts_install (GtkApplication *application)
{
  for (const FwShortcut *row = shortcuts; row->title != NULL; row++)
    {
      g_auto (GStrv) accelerators = NULL;

      if (row->action == NULL)
        continue;

      accelerators = g_strsplit (row->accelerator, " ", -1);
      gtk_application_set_accels_for_action (application, row->action,
                                             (const char *const *) accelerators);
    }
}

GtkWidget *
fw_shortcuts_dialog_new (void)
{
  return fw_compat_shortcuts_new (shortcuts);
}
