/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one network that all of a program's coaches share. */

#include "model/coaching/fw-weights.h"

#include "program/fw-paths.h"

static gpointer
open_network (gpointer unused)
{
  g_autofree char *folder = fw_paths_get_data_file ("engine");

  return fw_network_open (folder, g_getenv ("FOURWAYS_WEIGHTS"));
}

FwNetwork *
fw_weights_get (FwSize   size,
                GError **error)
{
  static GOnce once = G_ONCE_INIT;
  FwNetwork   *network = g_once (&once, open_network, NULL);

  return fw_network_load (network, size, error) ? network : NULL;
}
