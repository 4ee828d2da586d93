/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-tuples.h"

G_BEGIN_DECLS

/* The weights file, as the trainer writes it and fw_unpack() reads it. */

#define FW_WEIGHTS_MAGIC "FWCOACH\n"
#define FW_WEIGHTS_VERSION 1
#define FW_WEIGHTS_VERSION_LOG_ODDS 2 /* the same layout; see fw_tuples_odds_to_value() */
#define FW_WEIGHTS_VERSION_LATE 3     /* log-odds in the shape of fw-late-tuples.h */
#define FW_WEIGHTS_DIGEST_SIZE 16

/* The most fine weights that keep the network within 40 MB of memory. */
#define FW_WEIGHTS_MAX_FINE 7500000

/* The orders of the Exp-Golomb codes. */
#define FW_WEIGHTS_GAP_ORDER 0
#define FW_WEIGHTS_VALUE_ORDER 4

/* Numbers are little-endian. */
typedef struct
{
  char    magic[8];
  guint32 version;
  guint32 horizon; /* the moves ahead that the network was trained to care for */
  guint32 scale;   /* the sum of weights that stands for a value, or log-odds, of 1 */
  guint32 n_fine;
} FwWeightsHeader;

/* The tables in a file of @version. */
static inline guint
fw_weights_count_tables (guint version)
{
  return version == FW_WEIGHTS_VERSION_LATE ? FW_N_TABLES : FW_TABLE_HOOK;
}

/* The MD5 sum that ends the file. It guards against accidents; the reader trusts nothing for it. */
static inline void
fw_weights_compute_digest (const guint8 *data,
                           gsize         size,
                           guint8       *digest)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  gsize length = FW_WEIGHTS_DIGEST_SIZE;

  g_checksum_update (checksum, data, size);
  g_checksum_get_digest (checksum, digest, &length);
}

G_END_DECLS
