/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coaching/fw-weights.h"

#include "model/store/fw-file.h"
#include "program/fw-paths.h"

typedef struct
{
  FwNetwork *network;
  GError    *error;
} Outcome;

static gpointer
load (gpointer data)
{
  Outcome         *outcome = data;
  g_autofree char *path = fw_paths_get_weights ();
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = fw_file_read (file, &outcome->error);

  if (bytes == NULL)
    return NULL;

  outcome->network = fw_network_new (bytes, &outcome->error);
  if (outcome->network == NULL)
    fw_file_blame (file, &outcome->error);

  return NULL;
}

FwNetwork *
fw_weights_get (FwSize   size,
                GError **error)
{
  static GOnce   once = G_ONCE_INIT;
  static Outcome outcome;

  if (!fw_network_knows_size (size))
    return NULL;

  g_once (&once, load, &outcome);

  if (outcome.error != NULL)
    g_propagate_error (error, g_error_copy (outcome.error));

  return outcome.network;
}
