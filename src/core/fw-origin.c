/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/fw-origin.h"

#include <glib/gi18n.h>

static const struct
{
  FwOriginRights rights;
  const char    *label;
} origins[FW_N_ORIGINS] = {
  /* clang-format off */
  /*                         name       records counted kept unmoved */
  [FW_ORIGIN_PLAY]     = { { "play",     TRUE,   TRUE,   FALSE }, NULL },
  [FW_ORIGIN_DAILY]    = { { "daily",    TRUE,   TRUE,   FALSE }, N_ ("Daily Game") },
  [FW_ORIGIN_AUTOPLAY] = { { "autoplay", FALSE,  FALSE,  FALSE }, N_ ("Autoplay") },
  [FW_ORIGIN_IMPORT]   = { { "import",   FALSE,  TRUE,   TRUE  }, N_ ("Imported") },
  [FW_ORIGIN_SCORE]    = { { "score",    FALSE,  TRUE,   TRUE  }, N_ ("Imported") },
  /* Translators: marks a game that came from a file, such as a friend’s. */
  [FW_ORIGIN_SHARED]   = { { "shared",   FALSE,  FALSE,  TRUE  }, N_ ("Shared") },
  /* Translators: a noun. It marks a game that counts for no record. */
  [FW_ORIGIN_PRACTICE] = { { "practice", FALSE,  FALSE,  FALSE }, N_ ("Practice") },
  /* clang-format on */
};

const FwOriginRights *
fw_origin_get_rights (FwOrigin origin)
{
  g_assert (origin < FW_N_ORIGINS);

  return &origins[origin].rights;
}

const char *
fw_origin_get_label (FwOrigin origin)
{
  g_return_val_if_fail (origin < FW_N_ORIGINS, NULL);

  return origins[origin].label != NULL ? _ (origins[origin].label) : NULL;
}
