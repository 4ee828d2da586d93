/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/history/fw-details.h"

#include "ui/widgets/fw-widget.h"

#define SEPARATOR " · "

/* A Chinese character takes two. */
#define MAX_COLUMNS 16

static guint
count_columns (const char *start,
               const char *end)
{
  guint n_columns = 0;

  for (const char *p = start; p < end; p = g_utf8_next_char (p))
    n_columns += g_unichar_iswide (g_utf8_get_char (p)) ? 2 : 1;

  return n_columns;
}

void
fw_details_take_text (GtkLabel *label,
                      char     *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  const char *last = text + strcspn (text, "\n");

  for (const char *part = text, *end; part < last; part = end + strlen (SEPARATOR))
    {
      const char *separator = g_strstr_len (part, last - part, SEPARATOR);

      end = separator != NULL ? separator : last;
      if (count_columns (part, end) <= MAX_COLUMNS)
        {
          PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

          /* With its dot, so that no line begins with one. */
          whole->start_index = part - text;
          whole->end_index = end - text + (separator != NULL ? strlen (SEPARATOR) - 1 : 0);
          pango_attr_list_insert (attributes, whole);
        }

      if (separator == NULL)
        break;
    }

  gtk_label_set_attributes (label, attributes);
  fw_label_take_text (label, text);
}
