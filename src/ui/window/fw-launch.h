/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "program/fw-options.h"

G_BEGIN_DECLS

/* The command line of `fourways`. Declare one with g_auto() and zero it. */
typedef struct
{
  FwOptions options;
  gboolean  version;
  gboolean  show_errors;
} FwLaunch;

/* @arguments begin with the program's name. Every error is one of usage. */
gboolean fw_launch_parse (FwLaunch *launch,
                          char    **arguments,
                          GError  **error);

void fw_launch_clear (FwLaunch *launch);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FwLaunch, fw_launch_clear)

G_END_DECLS
