/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The journey's progress is the file `journey` in the data folder, which docs/mazes.md describes.
 * It is read afresh before each change and replaced whole, so a crash leaves the old file or the
 * new, and a second window's stars are kept. */

#include "model/maze/fw-journey.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/fw-text.h"
#include "model/store/fw-file.h"
#include "model/store/fw-store.h"

#define FILE_NAME "journey"
#define MAGIC "fourways-journey"
#define VERSION 1

/* The levels after the last one solved that are open. */
#define N_OPEN_AHEAD 3

static gboolean
read_heading (char    *line,
              GError **error)
{
  guint64 version;

  if (line == NULL || g_ascii_strcasecmp (fw_text_take_word (&line), MAGIC) != 0)
    return fw_fail (error, _ ("this is not a journey’s progress"));
  if (!fw_text_parse_number (line, G_MAXUINT, &version, error))
    return FALSE;
  if (version != VERSION)
    return fw_fail (error, _ ("format version %u is unknown; it may need a newer Fourways"),
                    (guint) version);

  return TRUE;
}

/* A maze that is no level of this release is passed over. */
static gboolean
read_level (char      *line,
            FwJourney *journey,
            GError   **error)
{
  FwSetup setup;
  guint64 stars;
  guint   level;

  if (!fw_setup_parse_code (fw_text_take_word (&line), &setup, error) ||
      !fw_text_parse_number (line, FW_MAX_STARS, &stars, error))
    return FALSE;

  if (fw_level_find (&setup, &level))
    journey->stars[level] = MAX (journey->stars[level], stars);

  return TRUE;
}

gboolean
fw_journey_parse (GBytes    *contents,
                  FwJourney *journey,
                  GError   **error)
{
  g_autofree char *text = fw_text_decode (contents, error);
  FwLines          lines = { text };
  FwJourney        parsed = { 0 };
  char            *line;

  if (text == NULL || !read_heading (fw_lines_next (&lines), error))
    return FALSE;

  while ((line = fw_lines_next (&lines)) != NULL && g_ascii_strcasecmp (line, "end") != 0)
    {
      if (!read_level (line, &parsed, error))
        return fw_lines_blame (&lines, error);
    }

  if (line == NULL)
    return fw_fail (error, _ ("the file is cut short"));

  *journey = parsed;
  return TRUE;
}

/* @is_writable tells whether a new file would now overwrite nothing that is unknown. */
static gboolean
load (FwJourney *journey,
      gboolean  *is_writable,
      GError   **error)
{
  g_autoptr (GFile) file = fw_store_get_file (FILE_NAME);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) contents = fw_file_read (file, &cause);
  g_autoptr (GFile) aside = NULL;
  g_autofree char *place = NULL;

  *journey = (FwJourney){ 0 };
  *is_writable = TRUE;
  if (contents != NULL ? fw_journey_parse (contents, journey, &cause)
                       : g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return TRUE;

  aside = contents != NULL ? fw_store_set_aside (file, NULL) : NULL;
  *is_writable = aside != NULL;
  if (aside == NULL)
    /* Translators: %s is the cause. */
    return fw_fail (error, _ ("The journey’s progress could not be read: %s"), cause->message);

  place = g_file_get_parse_name (aside);

  /* Translators: the first %s is the cause, and the second a file's path. */
  return fw_fail (error,
                  _ ("The journey’s progress could not be read (%s), and was set aside as %s"),
                  cause->message, place);
}

gboolean
fw_journey_load (FwJourney *journey,
                 GError   **error)
{
  gboolean is_writable;

  g_return_val_if_fail (journey != NULL, FALSE);

  return load (journey, &is_writable, error);
}

static gboolean
save (const FwJourney *journey,
      GError         **error)
{
  g_autoptr (GString) text = g_string_new (MAGIC " " G_STRINGIFY (VERSION) "\n");
  g_autoptr (GFile) file = fw_store_get_file (FILE_NAME);
  g_autoptr (GBytes) contents = NULL;

  for (guint level = 0; level < FW_N_LEVELS; level++)
    {
      FwSetup          setup = fw_level_get_setup (level);
      g_autofree char *code = fw_setup_to_code (&setup);

      if (journey->stars[level] > 0)
        g_string_append_printf (text, "%s %u\n", code, journey->stars[level]);
    }
  g_string_append (text, "end");
  contents = g_string_free_to_bytes (g_steal_pointer (&text));

  return fw_store_write (file, contents, error);
}

gboolean
fw_journey_save_stars (guint    level,
                       guint    stars,
                       GError **error)
{
  g_autoptr (GError) cause = NULL;
  FwJourney journey;
  gboolean  is_writable, was_sound;

  g_return_val_if_fail (level < FW_N_LEVELS && stars <= FW_MAX_STARS, FALSE);

  was_sound = load (&journey, &is_writable, error);
  if (!is_writable || journey.stars[level] >= stars)
    return was_sound;

  journey.stars[level] = stars;
  if (save (&journey, &cause) || !was_sound)
    return was_sound;

  /* Translators: %s is the cause. */
  return fw_fail (error, _ ("The journey’s progress could not be saved: %s"), cause->message);
}

guint
fw_journey_rate (FwMazeGame *game)
{
  const FwRecord *record;
  guint           level;

  g_return_val_if_fail (FW_IS_MAZE_GAME (game), 0);

  record = fw_game_get_record (FW_GAME (game));
  if (!fw_level_find (&record->setup, &level) || record->inherited > 0 ||
      record->origin == FW_ORIGIN_SHARED)
    return 0;

  return fw_level_rate (level, fw_maze_get_shortest (fw_maze_game_get_maze (game)),
                        fw_record_count_moves_made (record), record->hints > 0);
}

/* The number of levels up to the last one solved. */
static guint
get_reach (const FwJourney *journey)
{
  guint reach = FW_N_LEVELS;

  while (reach > 0 && journey->stars[reach - 1] == 0)
    reach--;

  return reach;
}

guint
fw_journey_get_next (const FwJourney *journey)
{
  guint level = 0;

  if (get_reach (journey) < FW_N_LEVELS)
    return get_reach (journey);

  while (level + 1 < FW_N_LEVELS && journey->stars[level] == FW_MAX_STARS)
    level++;

  return level;
}

gboolean
fw_journey_is_open (const FwJourney *journey,
                    guint            level)
{
  return level < get_reach (journey) + N_OPEN_AHEAD;
}

guint
fw_journey_count_stars (const FwJourney *journey)
{
  guint n_stars = 0;

  for (guint level = 0; level < FW_N_LEVELS; level++)
    n_stars += journey->stars[level];

  return n_stars;
}
