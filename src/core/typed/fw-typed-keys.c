/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads keys that are written as letters, arrows or English words. */

#include "core/typed/fw-typed.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/fw-text.h"
#include "core/typed/fw-fold.h"

#define SEPARATORS " \t\n,;.-/\"[]()"

static const struct
{
  char        key;
  const char *word;
  const char *arrows;
} keys[] = {
  { 'L', "left", "←⬅⇦◀" },
  { 'R', "right", "→➡⮕⇨▶" },
  { 'U', "up", "↑⬆⇧▲" },
  { 'D', "down", "↓⬇⇩▼" },
  { 'Z', "undo", "" },
  { 'Y', "redo", "" },
};

typedef enum
{
  SPELLING_LETTER = 1 << 0,
  SPELLING_ARROW = 1 << 1,
} Spelling;

/* Returns the key at the start of @text, or 0, and moves @text past it. */
static char
take_key (const char **text,
          gunichar     c,
          Spelling    *seen)
{
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const char *word = keys[i].word;
      gboolean    is_word = c == (gunichar) *word && !g_ascii_strncasecmp (*text, word, strlen (word));
      gboolean    is_arrow = c > 0x7f && g_utf8_strchr (keys[i].arrows, -1, c) != NULL;

      /* "undo" and "redo" begin with the letters of other keys. */
      if (is_word || is_arrow)
        {
          *text = is_word ? *text + strlen (word) : g_utf8_next_char (*text);
          *seen |= is_arrow ? SPELLING_ARROW : (*keys[i].arrows != '\0' ? SPELLING_LETTER : 0);
          return keys[i].key;
        }
    }

  if (c > 0x7f || strchr ("lrudzy", c) == NULL)
    return 0;

  *text = g_utf8_next_char (*text);
  *seen |= strchr ("zy", c) == NULL ? SPELLING_LETTER : 0;
  return g_ascii_toupper (c);
}

char *
fw_typed_read_keys (const char *text,
                    GError    **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) pressed = g_string_new (NULL);
  Spelling seen = 0;

  for (const char *p = valid; *p != '\0';)
    {
      gunichar c = fw_fold_char (g_utf8_get_char (p));
      char     key;

      if (c == 0 || (c <= 0x7f && strchr (SEPARATORS, c) != NULL))
        {
          p = g_utf8_next_char (p);
          continue;
        }

      key = take_key (&p, c, &seen);
      if (key == 0)
        {
          g_autofree char *character = g_strndup (p, g_utf8_next_char (p) - p);
          g_autofree char *shown = fw_text_excerpt (character);

          fw_fail (error, _ ("“%s” at position %u is not a key: use L, R, U, D, Z or Y"), shown,
                   (guint) g_utf8_pointer_to_offset (valid, p) + 1);
          return NULL;
        }

      g_string_append_c (pressed, key);
    }

  /* "L → D" is two moves to its writer, and would be three here. */
  if (seen == (SPELLING_LETTER | SPELLING_ARROW))
    {
      fw_fail (error, _ ("an arrow among letters may mean “then”: use only letters or only arrows"));
      return NULL;
    }

  return g_string_free (g_steal_pointer (&pressed), FALSE);
}
