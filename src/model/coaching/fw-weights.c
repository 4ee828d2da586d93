/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one network that all of a program's coaches share. */

#include "model/coaching/fw-weights.h"

#include <glib/gi18n.h>

#include "model/fw-problems.h"
#include "program/fw-paths.h"

static gpointer
open_engine_data (gpointer unused)
{
  g_autofree char *folder = fw_paths_get_data_file ("engine");

  return fw_engine_data_open (folder, g_getenv ("FOURWAYS_WEIGHTS"));
}

FwEngineData *
fw_weights_get (FwSize   size,
                GError **error)
{
  static GOnce  once = G_ONCE_INIT;
  FwEngineData *engine_data = g_once (&once, open_engine_data, NULL);
  gboolean      is_usable = fw_engine_data_load (engine_data, size, error);

  g_prefix_error (error, "%s: ", _ ("the coach plays weaker without its weights"));

  return is_usable ? engine_data : NULL;
}

void
fw_weights_tell (const GError *error)
{
  static gboolean is_told;

  if (error == NULL || is_told)
    return;

  is_told = TRUE;
  fw_problems_tell (error->message);
}
