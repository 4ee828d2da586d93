/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* FwConfetti lies over a board, and draws a short burst. It takes no click and no key. */
#define FW_TYPE_CONFETTI (fw_confetti_get_type ())
G_DECLARE_FINAL_TYPE (FwConfetti, fw_confetti, FW, CONFETTI, GtkWidget)

/* Throws it from @origin, about @reach far, unless the system asks for less motion. */
void fw_confetti_burst (FwConfetti      *self,
                        graphene_point_t origin,
                        float            reach);

G_END_DECLS
