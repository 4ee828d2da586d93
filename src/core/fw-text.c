/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/fw-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/fw-error.h"

#define EXCERPT_BYTES 40
#define MAX_NAME_LENGTH 100
#define UTF8_BOM "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"

/* Without a mark, the zero half of the first character tells: every format begins with ASCII. */
static const char *
detect_utf16 (const guint8 *data,
              gsize         size)
{
  if (size < 2)
    return NULL;
  if ((data[0] == 0xff && data[1] == 0xfe) || (data[0] != 0 && data[1] == 0))
    return "UTF-16LE";
  if ((data[0] == 0xfe && data[1] == 0xff) || (data[0] == 0 && data[1] != 0))
    return "UTF-16BE";

  return NULL;
}

static char *
tidy (const char *text,
      gsize       size)
{
  char *tidied = g_malloc (size + 1);
  char *out = tidied;

  for (gsize i = 0; i < size; i++)
    {
      if (size - i >= 3 && memcmp (text + i, UTF8_BOM, 3) == 0)
        {
          i += 2;
        }
      else if (size - i >= 2 && memcmp (text + i, NO_BREAK_SPACE, 2) == 0)
        {
          *out++ = ' ';
          i++;
        }
      else if (text[i] != '\r')
        {
          *out++ = text[i];
        }
      else if (i + 1 == size || text[i + 1] != '\n')
        {
          *out++ = '\n';
        }
    }

  *out = '\0';
  return tidied;
}

char *
fw_text_decode (GBytes  *bytes,
                GError **error)
{
  gsize            size;
  const char      *text = g_bytes_get_data (bytes, &size);
  const char      *charset = detect_utf16 ((const guint8 *) text, size);
  g_autofree char *converted = NULL;
  const char      *bad;

  if (size == 0)
    return g_strdup ("");

  if (charset != NULL)
    {
      text = converted = g_convert (text, (gssize) size, "UTF-8", charset, NULL, &size, NULL);
      if (converted == NULL)
        {
          fw_fail (error, _ ("the text is damaged or cut short"));
          return NULL;
        }
    }

  if (!g_utf8_validate_len (text, size, &bad))
    {
      FwLines place = { .number = 1 };

      for (const char *p = text; p < bad; p++)
        place.number += *p == '\n';

      fw_fail (error, _ ("this is not UTF-8 or UTF-16 text"));
      fw_lines_blame (&place, error);
      return NULL;
    }

  return tidy (text, size);
}

char *
fw_text_printable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString         *shown = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (shown, g_unichar_isspace (c)   ? ' '
                                      : g_unichar_isprint (c) ? c
                                                              : 0xfffd);
    }

  return g_string_free (shown, FALSE);
}

char *
fw_text_excerpt (const char *text)
{
  gsize            length = strnlen (text, EXCERPT_BYTES);
  g_autofree char *start = NULL;

  while (length > 0 && (text[length] & 0xc0) == 0x80)
    length--;

  start = g_strdup_printf ("%.*s%s", (int) length, text, text[length] != '\0' ? "…" : "");
  return fw_text_printable (start);
}

char *
fw_text_parse_name (const char *text)
{
  g_autofree char *name = g_strchug (fw_text_printable (text));

  if (g_utf8_strlen (name, -1) > MAX_NAME_LENGTH)
    *g_utf8_offset_to_pointer (name, MAX_NAME_LENGTH) = '\0';

  return *g_strchomp (name) != '\0' ? g_steal_pointer (&name) : NULL;
}

gboolean
fw_text_parse_number (const char *text,
                      guint64     max,
                      guint64    *number,
                      GError    **error)
{
  g_autofree char *shown = NULL;
  g_autofree char *limit = NULL;

  if (g_ascii_string_to_unsigned (text, 10, 0, max, number, NULL))
    return TRUE;

  shown = fw_text_excerpt (text);
  limit = g_strdup_printf ("%" G_GUINT64_FORMAT, max);
  return fw_fail (error, _ ("“%s” is not a whole number from 0 to %s"), shown, limit);
}

char *
fw_lines_next (FwLines *lines)
{
  while (*lines->rest != '\0')
    {
      char *line = lines->rest;
      char *end = strchrnul (line, '\n');

      lines->rest = *end != '\0' ? end + 1 : end;
      lines->number++;
      *end = '\0';

      if (*g_strstrip (line) != '\0')
        return line;
    }

  return NULL;
}

gboolean
fw_lines_blame (const FwLines *lines,
                GError       **error)
{
  /* Translators: goes before an error message about a file. */
  g_prefix_error (error, _ ("line %u: "), MAX (lines->number, 1));
  return FALSE;
}

char *
fw_text_take_word (char **line)
{
  char *word = *line;
  char *end = word + strcspn (word, " \t");

  *line = end + strspn (end, " \t");
  *end = '\0';

  return word;
}

void
fw_text_append_sentence (GString    *text,
                         const char *sentence)
{
  gunichar last = text->len > 0 ? g_utf8_get_char (g_utf8_prev_char (text->str + text->len)) : 0;

  if (last != 0 && !(g_unichar_iswide (last) && g_unichar_ispunct (last)))
    g_string_append_c (text, ' ');

  g_string_append (text, sentence);
}
