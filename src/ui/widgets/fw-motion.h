/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Makes every animation obey the player's choice of speed in @settings. @window gets the style class
 * "slow-motion" or "fast-motion", for those that are made in CSS. */
void fw_motion_follow (GtkWidget *window,
                       GSettings *settings);

/* A motion is an animation that redraws its widget, and that the widget reads as it draws.
 * The caller owns it. At rest its progress is 1. */
AdwAnimation *fw_motion_new (GtkWidget *widget);

/* Starts over, or stays at rest if the player or the system asks for less motion. @milliseconds is
 * its length at the normal speed. */
void fw_motion_play (AdwAnimation *motion,
                     guint         milliseconds);

/* From 0 to 1, at an even pace. */
double fw_motion_get_progress (AdwAnimation *motion);

/* How far a blocked key pushes things at this moment: from 0 to 1 and back. */
double fw_motion_get_bump (AdwAnimation *motion);

G_END_DECLS
