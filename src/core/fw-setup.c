/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/fw-setup.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/fw-text.h"
#include "core/maze/fw-maze.h"

#define MAX_CODE_LENGTH 64

static const struct
{
  const char *name;
  guint       default_side;
  guint       max_side;
} kinds[FW_N_KINDS] = {
  [FW_KIND_TILES] = { "2048", 4, FW_BOARD_MAX_SIDE },
  [FW_KIND_MAZE] = { "maze", 20, FW_MAZE_MAX_SIDE },
};

const char *
fw_kind_to_string (FwKind kind)
{
  return kinds[kind].name;
}

gboolean
fw_kind_parse (const char *text,
               FwKind     *kind,
               GError    **error)
{
  g_autofree char *shown = NULL;

  for (FwKind k = 0; k < FW_N_KINDS; k++)
    {
      if (g_ascii_strcasecmp (text, kinds[k].name) == 0)
        {
          *kind = k;
          return TRUE;
        }
    }

  shown = fw_text_excerpt (text);
  /* Translators: "2048" and "maze" are typed as they are. */
  return fw_fail (error, _ ("“%s” is not a game: use 2048 or maze"), shown);
}

guint
fw_kind_get_max_side (FwKind kind)
{
  return kinds[kind].max_side;
}

gboolean
fw_fours_parse (const char *text,
                guint      *fours,
                GError    **error)
{
  guint64 number;

  if (!g_ascii_string_to_unsigned (text, 10, 0, 20, &number, NULL) || number % 10 != 0)
    {
      g_autofree char *shown = fw_text_excerpt (text);

      return fw_fail (error, _ ("“%s” is not a share of fours: use 0, 10 or 20"), shown);
    }

  *fours = number;
  return TRUE;
}

FwSetup
fw_setup_default (FwKind  kind,
                  guint64 seed)
{
  return (FwSetup){
    .kind = kind,
    .size = { kinds[kind].default_side, kinds[kind].default_side },
    .seed = seed,
    .fours = FW_DEFAULT_FOURS,
  };
}

FwSetup
fw_setup_daily (FwKind     kind,
                GDateTime *date)
{
  int year, month, day;

  g_date_time_get_ymd (date, &year, &month, &day);

  return fw_setup_default (kind, (guint64) year * 10000 + (guint64) month * 100 + day);
}

void
fw_setup_set_board (FwSetup       *setup,
                    const FwBoard *board)
{
  setup->has_board = TRUE;
  setup->board = *board;
  setup->size = board->size;
}

/* Empty for the default rules. */
static const char *
get_rule_suffix (const FwSetup *setup)
{
  if (setup->kind == FW_KIND_MAZE)
    return setup->fog ? "-fog" : "";
  if (setup->fours == FW_DEFAULT_FOURS)
    return "";

  return setup->fours == 0 ? "-fours0" : "-fours20";
}

char *
fw_setup_get_category (const FwSetup *setup)
{
  g_autofree char *size = fw_size_to_string (setup->size);

  return g_strconcat (size, get_rule_suffix (setup), NULL);
}

char *
fw_setup_to_code (const FwSetup *setup)
{
  g_autofree char *size = fw_size_to_string (setup->size);

  if (setup->has_board)
    return NULL;

  return g_strdup_printf ("%s-%s-%" G_GUINT64_FORMAT "%s", fw_kind_to_string (setup->kind), size,
                          setup->seed, get_rule_suffix (setup));
}

/* Undoes what chat programs, word processors and Chinese input methods do to a code. */
static char *
normalize_code (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString         *code = g_string_new (NULL);

  for (const char *p = valid; *p != '\0' && code->len <= MAX_CODE_LENGTH; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_unichar_fully_decompose (c, TRUE, &c, 1);

      if (g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION)
        g_string_append_c (code, '-');
      else if (c == 0xd7 /* × */)
        g_string_append_c (code, 'x');
      else if (!g_unichar_isspace (c) && g_unichar_type (c) != G_UNICODE_FORMAT)
        g_string_append_unichar (code, g_unichar_tolower (c));
    }

  return g_string_free (code, FALSE);
}

static gboolean
parse_rule (const char *text,
            FwSetup    *setup,
            GError    **error)
{
  g_autofree char *shown = fw_text_excerpt (text);

  if (setup->kind == FW_KIND_TILES && g_str_has_prefix (text, "fours"))
    return fw_fours_parse (text + strlen ("fours"), &setup->fours, error);
  if (setup->kind != FW_KIND_MAZE || !g_str_equal (text, "fog"))
    return fw_fail (error, _ ("“%s” is not a rule of this game"), shown);

  setup->fog = TRUE;
  return TRUE;
}

gboolean
fw_setup_parse_code (const char *text,
                     FwSetup    *setup,
                     GError    **error)
{
  g_autofree char *code = normalize_code (text);
  g_auto (GStrv) parts = g_strsplit (code, "-", 4);
  FwSetup parsed;
  FwKind  kind;

  if (g_strv_length (parts) < 3 || strlen (code) > MAX_CODE_LENGTH)
    return fw_fail (error, _ ("a challenge code looks like 2048-4x4-42 or maze-20x20-7"));
  if (!fw_kind_parse (parts[0], &kind, error))
    return FALSE;

  parsed = fw_setup_default (kind, 0);
  if (!fw_size_parse (parts[1], fw_kind_get_max_side (kind), &parsed.size, error) ||
      !fw_text_parse_number (parts[2], G_MAXUINT64, &parsed.seed, error) ||
      (parts[3] != NULL && !parse_rule (parts[3], &parsed, error)))
    return FALSE;

  *setup = parsed;
  return TRUE;
}
