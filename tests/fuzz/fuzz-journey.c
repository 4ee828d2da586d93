/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The journey's progress. */

#include "fw-fuzz.h"
#include "model/maze/fw-journey.h"

int
LLVMFuzzerTestOneInput (const guint8 *data,
                        size_t        size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  FwJourney journey;

  if (!fw_journey_parse (bytes, &journey, &error))
    {
      g_assert (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  g_assert (fw_journey_count_stars (&journey) <= FW_N_LEVELS * FW_MAX_STARS);
  g_assert (fw_journey_is_open (&journey, fw_journey_get_next (&journey)));

  return 0;
}
