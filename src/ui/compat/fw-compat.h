/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Every difference between GTK 4.8 with libadwaita 1.2 and later releases is in this module. */

/* fw-compat-dialogs.c. Each of the _new() calls returns one for fw_compat_dialog_present(). */

/* @content brings its own AdwHeaderBar. A @height of -1 fits the content. */
GtkWidget *fw_compat_dialog_new (GtkWidget  *content,
                                 const char *title,
                                 int         width,
                                 int         height);

/* Takes the properties that AdwAboutWindow and AdwAboutDialog share, as g_object_new() does. */
GtkWidget *fw_compat_about_new (const char *first_property,
                                ...) G_GNUC_NULL_TERMINATED;

typedef struct
{
  const char           *id;
  const char           *label;
  AdwResponseAppearance appearance;
} FwResponse;

/* A question with a button for each of @responses, which end with a NULL id. The first is also the
 * answer of Escape. It emits response (const char *id). */
GtkWidget *fw_compat_alert_new (const char       *heading,
                                const char       *body,
                                const FwResponse *responses);

/* A row without an @accelerator begins a section. The list ends with a NULL @title. */
typedef struct
{
  const char *title;
  const char *accelerator; /* several are parted by spaces */
  const char *action;
} FwShortcut;

GtkWidget *fw_compat_shortcuts_new (const FwShortcut *shortcuts);

/* The name of the signal, without arguments, that a dialog emits as it closes. */
const char *fw_compat_dialog_get_close_signal (void);

void fw_compat_dialog_present (GtkWidget *dialog,
                               GtkWidget *parent);

/* Closes the dialog that @widget is, or is inside. */
void fw_compat_dialog_close (GtkWidget *widget);

/* fw-compat-files.c: choosing files, through the portal where there is one. */

typedef enum
{
  FW_CHOOSE_OPEN,
  FW_CHOOSE_SAVE,
  FW_CHOOSE_FOLDER,
} FwChoose;

/* @name is the suggestion for a file to save. */
void fw_compat_choose_file (GtkWindow          *parent,
                            FwChoose            choose,
                            const char         *title,
                            const char         *name,
                            GAsyncReadyCallback callback,
                            gpointer            user_data);

/* NULL if the player chose nothing, or with @error if the chooser failed. */
GFile *fw_compat_choose_file_finish (GAsyncResult *result,
                                     GError      **error);

/* fw-compat-speech.c */

/* Has a screen reader say @message, as soon as the window of @widget is active. */
void fw_compat_announce (GtkWidget  *widget,
                         const char *message);

/* Lets a screen reader find the first focus of @window, even if nothing is announced there. */
void fw_compat_give_voice (GtkWindow *window);

/* fw-compat-a11y.c */

/* From now on, mends what GTK before 4.12 tells a screen reader of each widget that is shown. */
void fw_compat_mend_accessibility (void);

/* Sets an accessible description that outlasts announcements, which may borrow that property.
 * @description may be NULL. */
void fw_compat_set_description (GtkWidget  *widget,
                                const char *description);

/* Gives @widget its own description back. */
void fw_compat_restore_description (GtkWidget *widget);

/* Mends the accessible names of the toolkit's own buttons and menu items inside @widget, which
 * GTK up to 4.22 leaves empty or, in 4.8, spells with their mnemonics. */
void fw_compat_name_controls (GtkWidget *widget);

/* Gives the accessible name to a @list_item that has its child. */
void fw_compat_name_list_item (GtkListItem *list_item,
                               const char  *name);

/* fw-compat-renderer.c */

/* Without a GPU, GTK would emulate GL, which is far slower than cairo; and it loads the GL
 * driver even when it draws with cairo. This prevents both, unless the environment asks for them.
 * Call it before any thread exists. */
void fw_compat_choose_renderer (void);

/* Keeps text clean under that renderer, unless the player has chosen how fonts are drawn. GTK must
 * have a display. */
void fw_compat_choose_hinting (void);

typedef enum
{
  FW_GPU_NONE,
  FW_GPU_VIRTUAL, /* that of a virtual machine, which may or may not have 3D */
  FW_GPU_REAL,
} FwGpu;

/* The best GPU of the system whose /dev and /sys are in the folder @root. */
FwGpu fw_compat_find_gpu (const char *root);

/* Whether GL is done in software, by its GL_RENDERER. */
gboolean fw_compat_is_software_gl (const char *renderer);

/* fw-compat-memory.c */

/* Gives back the memory that only the start needs, once the window has settled. */
void fw_compat_trim_memory_soon (void);

/* fw-compat.c */

/* GTK 4.8 to 4.22 parse their own theme as their settings are made, only for libadwaita to replace it
 * with an empty one. Call this before any thread exists to begin with that. */
void fw_compat_skip_default_theme (void);

/* Stands for adw_init() after that call. GTK must have a display. */
void fw_compat_init_adwaita (void);

/* Takes the focus out of @widget and closes its popovers, before its contents go. GTK 4.8 may never
 * free what goes with the focus in it, and may then aim a tooltip at a dead popover. */
void fw_compat_release_focus (GtkWidget *widget);

/* The `color` that CSS gives to @widget. */
void fw_compat_get_color (GtkWidget *widget,
                          GdkRGBA   *color);

/* Whether @toplevel is minimized or, where the system tells, hidden in another way. */
gboolean fw_compat_is_out_of_sight (GdkToplevel *toplevel);

gboolean fw_compat_prefers_reduced_motion (GtkWidget *widget);

typedef enum
{
  FW_SCROLL_UNKNOWN,
  FW_SCROLL_WITH_FINGERS,
  FW_SCROLL_AGAINST_FINGERS, /* natural scrolling */
} FwScrollSense;

/* How the deltas of a scroll @event relate to the movement of the fingers. */
FwScrollSense fw_compat_get_scroll_sense (GdkEvent *event);

G_END_DECLS
