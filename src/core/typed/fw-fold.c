/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/typed/fw-fold.h"

#include <string.h>

#define BOX_DRAWING_FIRST 0x2500
#define BOX_DRAWING_LAST 0x257f

/* What Unicode's own tables do not relate to ASCII. */
static const struct
{
  const char *forms;
  char        plain;
} lookalikes[] = {
  { "−", '-' },
  { "│┃║┆┇┊┋╎╏¦", '|' },
  { "×✕✖", 'x' },
  { "'`“”‘’„«»「」『』", '"' },
  { "、", ',' },
  { "。·•", '.' },
  { "【", '[' },
  { "】", ']' },
};

gunichar
fw_fold_char (gunichar c)
{
  GUnicodeType type = g_unichar_type (c);

  if (c == '\t' || c == '\n' || g_ascii_isalnum (MIN (c, 0x7f)))
    return g_ascii_tolower (c);
  if (type == G_UNICODE_FORMAT || type == G_UNICODE_NON_SPACING_MARK)
    return 0;
  if (type == G_UNICODE_DECIMAL_NUMBER)
    return '0' + g_unichar_digit_value (c);
  if (type == G_UNICODE_DASH_PUNCTUATION)
    return '-';
  if (c == '\r' || type == G_UNICODE_LINE_SEPARATOR || type == G_UNICODE_PARAGRAPH_SEPARATOR)
    return '\n';
  if (g_unichar_isspace (c))
    return ' ';

  /* A footnote's ² must not become one more digit of a number. */
  if (type != G_UNICODE_OTHER_NUMBER)
    g_unichar_fully_decompose (c, TRUE, &c, 1);

  for (guint i = 0; i < G_N_ELEMENTS (lookalikes); i++)
    {
      if (g_utf8_strchr (lookalikes[i].forms, -1, c) != NULL)
        return lookalikes[i].plain;
    }

  /* The other pieces of a drawn frame are parts of its rules. */
  if (c >= BOX_DRAWING_FIRST && c <= BOX_DRAWING_LAST)
    return '-';

  return g_unichar_tolower (c);
}

char *
fw_fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString         *folded = g_string_sized_new (strlen (valid));

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = fw_fold_char (g_utf8_get_char (p));

      if (c != 0 && !(p[0] == '\r' && p[1] == '\n'))
        g_string_append_unichar (folded, c);
    }

  return g_string_free (folded, FALSE);
}
