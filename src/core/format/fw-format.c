/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes and reads game files. The reader first collects the fields as text, since they may come in
 * any order, and then checks each. It checks the form of the moves, but only a replay can tell
 * whether they are legal. */

#include "core/format/fw-format.h"

#include <glib/gi18n.h>

#include "core/format/fw-gnome-2048.h"
#include "core/format/fw-move-list.h"
#include "core/format/fw-verse.h"
#include "core/fw-error.h"
#include "core/fw-text.h"

typedef enum
{
  FIELD_GAME,
  FIELD_SIZE,
  FIELD_SEED,
  FIELD_RULES, /* one for each FwRule */
  FIELD_BOARD = FIELD_RULES + FW_N_RULES,
  FIELD_SCORE,
  FIELD_ORIGIN,
  FIELD_PLAYER,
  FIELD_DATE,
  FIELD_ELAPSED,
  FIELD_UNDOS,
  FIELD_HINTS,
  FIELD_INHERITED,
  FIELD_CURSOR,
  FIELD_MOVES,
  N_FIELDS
} Field;

static const char *const field_names[N_FIELDS] = {
  "game",
  "size",
  "seed",
  "fours",
  "fog",
  "style",
  "board",
  "score",
  "origin",
  "player",
  "date",
  "elapsed",
  "undos",
  "hints",
  "inherited",
  "cursor",
  "moves",
};

/* A field's text, and the line on which it stood. */
typedef struct
{
  const char *text;
  FwLines     place;
} Value;

static void
write_text (GString    *out,
            Field       field,
            const char *text)
{
  g_string_append_printf (out, "%s %s\n", field_names[field], text);
}

static void
write_number (GString *out,
              Field    field,
              guint64  number)
{
  g_string_append_printf (out, "%s %" G_GUINT64_FORMAT "\n", field_names[field], number);
}

static void
write_setup (GString       *out,
             const FwSetup *setup)
{
  g_autofree char *size = fw_size_to_string (setup->rules.size);

  write_text (out, FIELD_GAME, fw_kind_to_string (setup->rules.kind));
  write_text (out, FIELD_SIZE, size);
  write_number (out, FIELD_SEED, setup->seed);

  for (FwRule rule = 0; rule < FW_N_RULES; rule++)
    {
      if (fw_rule_get_kind (rule) == setup->rules.kind)
        write_text (out, FIELD_RULES + rule, fw_rules_get_value (&setup->rules, rule));
    }

  if (setup->has_board)
    {
      g_autofree char *board = fw_board_to_string (&setup->board);

      write_text (out, FIELD_BOARD, board);
    }

  if (setup->score > 0)
    write_number (out, FIELD_SCORE, setup->score);
}

GBytes *
fw_format_write (const FwRecord *record)
{
  guint    length = fw_record_get_length (record);
  GString *out = g_string_new ("fourways " G_STRINGIFY (FW_FORMAT_VERSION) "\n");

  write_setup (out, &record->setup);
  write_text (out, FIELD_ORIGIN, fw_origin_get_rights (record->origin)->name);
  if (record->player != NULL)
    write_text (out, FIELD_PLAYER, record->player);
  write_number (out, FIELD_DATE, record->date);
  write_number (out, FIELD_ELAPSED, record->elapsed);
  write_number (out, FIELD_UNDOS, record->undos);
  write_number (out, FIELD_HINTS, record->hints);
  if (record->inherited > 0)
    write_number (out, FIELD_INHERITED, record->inherited);
  write_number (out, FIELD_CURSOR, record->cursor);
  write_number (out, FIELD_MOVES, length);
  fw_move_list_write (record, out);

  /* No line end follows, so that losing even one byte breaks the mark. */
  g_string_append (out, "end");

  return g_string_free_to_bytes (out);
}

GBytes *
fw_format_write_checked (const FwRecord *record,
                         GError        **error)
{
  g_autoptr (GBytes) bytes = fw_format_write (record);

  if (g_bytes_get_size (bytes) > FW_MAX_FILE_SIZE)
    fw_fail (error, _ ("the file is larger than the limit of 32 MiB"));
  else if (fw_board_get_highest_rank (&record->setup.board) > FW_MAX_GIVEN_RANK ||
           record->setup.score > FW_MAX_GIVEN_SCORE)
    fw_fail (error, _ ("the game begins with a tile or a score that is too high for a file"));
  else
    return g_steal_pointer (&bytes);

  return NULL;
}

static gboolean
parse_name (const char        *text,
            const char *const *names,
            guint              n_names,
            guint             *index,
            GError           **error)
{
  g_autofree char *shown = NULL;

  for (*index = 0; *index < n_names; (*index)++)
    {
      if (g_ascii_strcasecmp (text, names[*index]) == 0)
        return TRUE;
    }

  shown = fw_text_excerpt (text);
  return fw_fail (error, _ ("“%s” is not expected here"), shown);
}

static gboolean
fail_cut_short (GError **error)
{
  return fw_fail (error, _ ("the file is cut short"));
}

static gboolean
read_version (char    *line,
              GError **error)
{
  guint64 version;

  if (g_ascii_strcasecmp (fw_text_take_word (&line), "fourways") != 0)
    return fw_fail (error, _ ("this is not a game file"));
  if (!fw_text_parse_number (line, G_MAXUINT, &version, error))
    return FALSE;

  if (version == 0 || version > FW_FORMAT_VERSION)
    {
      g_set_error (error, FW_ERROR, version == 0 ? FW_ERROR_INVALID : FW_ERROR_NEWER,
                   _ ("format version %u is unknown; it may need a newer Fourways"),
                   (guint) version);
      return FALSE;
    }

  return TRUE;
}

static gboolean
collect_fields (FwLines *lines,
                Value   *values,
                GError **error)
{
  while (values[FIELD_MOVES].text == NULL)
    {
      char *line = fw_lines_next (lines);
      guint field;

      /* At least the end mark must follow any field. */
      if (line == NULL || *lines->rest == '\0')
        return fail_cut_short (error);
      if (!parse_name (fw_text_take_word (&line), field_names, N_FIELDS, &field, error))
        return FALSE;
      if (values[field].text != NULL)
        return fw_fail (error, _ ("“%s” is given twice"), field_names[field]);

      values[field] = (Value){ line, *lines };
    }

  for (Field field = FIELD_GAME; field <= FIELD_SEED; field++)
    {
      if (values[field].text == NULL)
        return fw_fail (error, _ ("“%s” is missing"), field_names[field]);
    }

  return TRUE;
}

static gboolean
read_rule (FwSetup    *setup,
           Field       field,
           const char *text,
           GError    **error)
{
  if (field < FIELD_BOARD)
    return fw_rules_parse_value (&setup->rules, field - FIELD_RULES, text, error) &&
           fw_rules_check (&setup->rules, error);
  if (setup->rules.kind != FW_KIND_TILES)
    return fw_fail (error, _ ("“%s” is not a rule of this game"), field_names[field]);
  if (field == FIELD_SCORE)
    return fw_text_parse_number (text, FW_MAX_GIVEN_SCORE, &setup->score, error);

  if (!fw_board_parse (text, &setup->board, error))
    return FALSE;
  if (!fw_size_equal (setup->rules.size, setup->board.size))
    return fw_fail (error, _ ("the board does not have the given size"));

  setup->has_board = TRUE;
  return TRUE;
}

static gboolean
read_origin (FwRecord   *record,
             const char *text,
             GError    **error)
{
  const char *names[FW_N_ORIGINS];

  for (FwOrigin origin = 0; origin < FW_N_ORIGINS; origin++)
    names[origin] = fw_origin_get_rights (origin)->name;

  return parse_name (text, names, FW_N_ORIGINS, &record->origin, error);
}

static gboolean
read_field (FwRecord   *record,
            Field       field,
            const char *text,
            GError    **error)
{
  FwSetup *setup = &record->setup;

  switch (field)
    {
    case FIELD_GAME:
      return fw_kind_parse (text, &setup->rules.kind, error);
    case FIELD_SIZE:
      return fw_rules_parse_size (&setup->rules, text, error);
    case FIELD_SEED:
      return fw_text_parse_number (text, G_MAXUINT64, &setup->seed, error);
    case FIELD_ORIGIN:
      return read_origin (record, text, error);
    case FIELD_PLAYER:
      record->player = fw_text_parse_name (text);
      return TRUE;
    case FIELD_DATE:
      return fw_text_parse_number (text, FW_MAX_DATE, &record->date, error);
    case FIELD_ELAPSED:
      return fw_text_parse_number (text, FW_MAX_COUNT, &record->elapsed, error);
    case FIELD_UNDOS:
      return fw_text_parse_number (text, FW_MAX_COUNT, &record->undos, error);
    case FIELD_HINTS:
      return fw_text_parse_number (text, FW_MAX_COUNT, &record->hints, error);
    default:
      return read_rule (setup, field, text, error);
    }
}

static gboolean
read_moves (FwRecord *record,
            FwLines  *lines,
            guint     length,
            GError  **error)
{
  const char *line;

  while ((line = fw_lines_next (lines)) == NULL || g_ascii_strcasecmp (line, "end") != 0)
    {
      if (line == NULL || *lines->rest == '\0')
        return fail_cut_short (error);
      if (!fw_move_list_read_line (record, line, length, error))
        return FALSE;
    }

  if (fw_record_get_length (record) != length)
    return fw_fail (error, _ ("the number of moves is not the one stated, %u"), length);
  if (fw_lines_next (lines) != NULL)
    return fw_fail (error, _ ("there is text after the end of the game"));

  return TRUE;
}

/* Reads a number of moves, if the field is there. */
static gboolean
read_place (const Value *value,
            guint        length,
            guint       *place,
            GError     **error)
{
  guint64 number = *place;

  if (value->text != NULL && !fw_text_parse_number (value->text, length, &number, error))
    return fw_lines_blame (&value->place, error);

  *place = number;
  return TRUE;
}

static gboolean
read_record (FwRecord *record,
             FwLines  *lines,
             GError  **error)
{
  Value   values[N_FIELDS] = { 0 };
  guint64 length;

  if (!collect_fields (lines, values, error) ||
      !fw_text_parse_number (values[FIELD_MOVES].text, FW_MAX_MOVES, &length, error))
    return fw_lines_blame (lines, error);

  for (Field field = 0; field < FIELD_INHERITED; field++)
    {
      if (values[field].text != NULL && !read_field (record, field, values[field].text, error))
        return fw_lines_blame (&values[field].place, error);
    }

  if (record->setup.score > 0 && !record->setup.has_board && record->origin != FW_ORIGIN_SCORE)
    {
      fw_fail (error, _ ("“%s” is missing"), field_names[FIELD_BOARD]);
      return fw_lines_blame (&values[FIELD_SCORE].place, error);
    }

  record->cursor = length;
  if (!read_place (&values[FIELD_INHERITED], length, &record->inherited, error) ||
      !read_place (&values[FIELD_CURSOR], length, &record->cursor, error))
    return FALSE;

  return read_moves (record, lines, length, error) || fw_lines_blame (lines, error);
}

gboolean
fw_format_recognizes (GBytes *bytes)
{
  g_autofree char *replay = fw_verse_decode (bytes);
  g_autofree char *text = fw_text_decode (bytes, NULL);

  return replay != NULL ||
         (text != NULL &&
          g_regex_match_simple ("^\\s*fourways[ \\t]+\\d+[ \\t]*\\n", text, G_REGEX_CASELESS, 0));
}

FwRecord *
fw_format_read (GBytes  *bytes,
                GError **error)
{
  FwSetup defaults = fw_setup_default (FW_KIND_TILES, 0);
  g_autoptr (FwRecord) record = fw_record_new (&defaults);
  g_autofree char *text = fw_verse_decode (bytes);
  FwLines          lines = { 0 };
  char            *line;

  if (text != NULL)
    return fw_verse_read (text, error);

  lines.rest = text = fw_text_decode (bytes, error);
  if (text == NULL)
    return NULL;
  if (fw_gnome_2048_is_game (text))
    return fw_gnome_2048_read_game (text, error);

  line = fw_lines_next (&lines);
  if (line == NULL)
    {
      fw_fail (error, _ ("the file is empty"));
      return NULL;
    }

  if (!read_version (line, error))
    {
      fw_lines_blame (&lines, error);
      return NULL;
    }

  return read_record (record, &lines, error) ? g_steal_pointer (&record) : NULL;
}
