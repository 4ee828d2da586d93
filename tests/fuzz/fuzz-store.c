/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The data folder's slot files, and the history's cache. */

#include "fw-fuzz.h"
#include "model/history/fw-statistics.h"
#include "model/history/fw-summary-cache.h"
#include "model/store/fw-slot-file.h"

static void
read_slot (GBytes *bytes)
{
  FwSlotEntry entries[FW_N_ROLES];
  FwId        id;

  if (!fw_slot_file_parse (bytes, entries, NULL))
    return;

  for (FwRole role = 0; role < FW_N_ROLES; role++)
    {
      g_assert (fw_id_parse (entries[role].id.text, "", &id) ||
                (role != FW_ROLE_CURRENT && entries[role].id.text[0] == '\0'));
      g_assert (entries[role].forgotten >= -1);
    }
}

static void
read_cache (GBytes *bytes)
{
  g_autoptr (GArray) summaries = g_array_new (FALSE, FALSE, sizeof (FwSummary));
  g_autoptr (GArray) statistics = NULL;
  guint                  n_cards;
  const FwCachedSummary *cards = fw_summary_cache_read (bytes, &n_cards);

  for (guint i = 0; i < n_cards; i++)
    {
      const FwSummary *summary = &cards[i].summary;

      g_free (fw_board_to_string (&summary->board));
      g_assert (strlen (summary->player) < sizeof summary->player);
      g_assert (*fw_kind_to_string (summary->rules.kind) != '\0');
      g_assert (fw_summary_equal (summary, summary));
      g_array_append_vals (summaries, summary, 1);
    }

  statistics = fw_statistics_collect (summaries);
  g_assert (statistics->len <= n_cards);
}

/* A fuzzer would never find the digest, so the input is also laid over sound cards, bit by bit,
 * and sealed. */
static GBytes *
seal (const guint8 *data,
      size_t        size)
{
  guint                       n_cards = size / sizeof (FwCachedSummary) + 1;
  g_autofree FwCachedSummary *cards = g_new0 (FwCachedSummary, n_cards);

  for (guint i = 0; i < n_cards; i++)
    cards[i].summary = (FwSummary){ .id = { "0123456789abcdef" }, .rules.size = { 4, 4 } };
  for (size_t i = 0; i < size; i++)
    ((guint8 *) cards)[i] ^= data[i];

  return fw_summary_cache_write (cards, n_cards);
}

int
LLVMFuzzerTestOneInput (const guint8 *data,
                        size_t        size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GBytes) sealed = seal (data, size);

  read_slot (bytes);
  read_cache (bytes);
  read_cache (sealed);

  return 0;
}
