/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/fw-size.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/fw-text.h"

gboolean
fw_size_parse (const char *text,
               guint       max_side,
               FwSize     *size,
               GError    **error)
{
  g_auto (GStrv) sides = g_strsplit_set (text, "xX", 2);
  guint   n_sides = g_strv_length (sides);
  guint64 cols;
  guint64 rows;

  if (n_sides == 0 ||
      !g_ascii_string_to_unsigned (sides[0], 10, FW_MIN_SIDE, max_side, &cols, NULL) ||
      !g_ascii_string_to_unsigned (sides[n_sides - 1], 10, FW_MIN_SIDE, max_side, &rows, NULL))
    {
      g_autofree char *shown = fw_text_excerpt (text);

      return fw_fail (error, _ ("“%s” is not a size: use N or COLSxROWS, each from 2 to %u"), shown,
                      max_side);
    }

  *size = (FwSize){ cols, rows };
  return TRUE;
}

char *
fw_size_to_string (FwSize size)
{
  return g_strdup_printf ("%ux%u", size.cols, size.rows);
}
