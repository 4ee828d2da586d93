/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/maze/fw-journey.h"

G_BEGIN_DECLS

/* FwChapter is one card of the Journey's map: a chapter's levels along a winding road, in its own
 * colour. The button of each open level activates page.begin-level with its number. */
#define FW_TYPE_CHAPTER (fw_chapter_get_type ())
G_DECLARE_FINAL_TYPE (FwChapter, fw_chapter, FW, CHAPTER, GtkBox)

GtkWidget *fw_chapter_new (const FwJourney *journey,
                           guint            number);

/* The button of the level at @index in the chapter, which owns it. */
GtkWidget *fw_chapter_get_level (FwChapter *self,
                                 guint      index);

G_END_DECLS
