/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/game/fw-game.h"

G_BEGIN_DECLS

/* FwApplication keeps one session and one window. A later launch hands it its command line. */
#define FW_TYPE_APPLICATION (fw_application_get_type ())
G_DECLARE_FINAL_TYPE (FwApplication, fw_application, FW, APPLICATION, AdwApplication)

/* @game, unless NULL, is the file of this process's command line, already read. */
FwApplication *fw_application_new (GSettings *settings,
                                   FwGame    *game);

G_END_DECLS
