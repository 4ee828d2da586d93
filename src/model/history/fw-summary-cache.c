/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/history/fw-summary-cache.h"

/* The cache is the entries as they lie in memory, then a digest. The digest covers the release and
 * the layout too, so that a cache from another build is dropped like a damaged one. */
#define DIGEST_SIZE 16

static void
compute_digest (const FwCachedSummary *entries,
                guint                  n_entries,
                guint8                *digest)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  gsize layout = sizeof (FwCachedSummary);
  gsize digest_size = DIGEST_SIZE;

  g_checksum_update (checksum, (const guchar *) PACKAGE_VERSION, -1);
  g_checksum_update (checksum, (const guchar *) &layout, sizeof layout);
  g_checksum_update (checksum, (const guchar *) entries, n_entries * sizeof (FwCachedSummary));
  g_checksum_get_digest (checksum, digest, &digest_size);
}

GBytes *
fw_summary_cache_write (const FwCachedSummary *entries,
                        guint                  n_entries)
{
  GByteArray *contents = g_byte_array_new ();
  guint8      digest[DIGEST_SIZE];

  compute_digest (entries, n_entries, digest);
  g_byte_array_append (contents, (const guint8 *) entries, n_entries * sizeof (FwCachedSummary));
  g_byte_array_append (contents, digest, DIGEST_SIZE);

  return g_byte_array_free_to_bytes (contents);
}

static gboolean
is_size (FwSize size,
         guint  max_side)
{
  return MIN (size.cols, size.rows) >= FW_MIN_SIDE && MAX (size.cols, size.rows) <= max_side;
}

static gboolean
is_board (const FwBoard *board)
{
  return fw_size_equal (board->size, (FwSize){ 0, 0 }) ||
         (is_size (board->size, FW_BOARD_MAX_SIDE) &&
          fw_board_get_highest_rank (board) < FW_N_RANKS);
}

/* Views index tables with these values, so the digest alone is not trusted. */
static gboolean
is_sound (const FwSummary *summary)
{
  FwId id;

  return summary->id.text[FW_ID_LENGTH] == '\0' && fw_id_parse (summary->id.text, "", &id) &&
         summary->rules.kind < FW_N_KINDS &&
         is_size (summary->rules.size, fw_kind_get_max_side (summary->rules.kind)) &&
         summary->rules.style < FW_N_STYLES && summary->rules.fours <= 20 &&
         summary->origin < FW_N_ORIGINS && summary->date <= FW_MAX_DATE &&
         summary->result <= 2 * FW_MAX_GIVEN_SCORE && is_board (&summary->board) &&
         memchr (summary->player, '\0', sizeof summary->player) != NULL &&
         g_utf8_validate (summary->player, -1, NULL);
}

const FwCachedSummary *
fw_summary_cache_read (GBytes *bytes,
                       guint  *n_entries)
{
  gsize                  size;
  const FwCachedSummary *entries = g_bytes_get_data (bytes, &size);
  guint                  count = size / sizeof (FwCachedSummary);
  guint8                 digest[DIGEST_SIZE];

  *n_entries = 0;
  if (size % sizeof (FwCachedSummary) != DIGEST_SIZE)
    return NULL;

  compute_digest (entries, count, digest);
  if (memcmp (digest, entries + count, DIGEST_SIZE) != 0)
    return NULL;

  for (guint i = 0; i < count; i++)
    {
      if (!is_sound (&entries[i].summary))
        return NULL;
    }

  *n_entries = count;
  return entries;
}
