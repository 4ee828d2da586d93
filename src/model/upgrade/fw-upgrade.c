/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What earlier releases kept of games, beside the game files themselves:
 *
 * current/KIND-SIZE  A key file. Its group [slot] names the game in progress (`current`), the one that
 *                    this replaced (`previous`), and perhaps a waiting Daily Game (`daily`). Release 2
 *                    added [undone], with each one's moves that were undone and then cut off.
 * current/side       The same for Autoplay's copy or a retry, in release 2.
 * attempts/CODE      An empty file for each maze that was attempted, in release 2.
 * Partner ids        In release 2, the two lines of a game had ids that differ by PARTNER_MASK. */

#include "model/upgrade/fw-upgrade.h"

#include "core/format/fw-format.h"
#include "core/fw-text.h"
#include "model/maze/fw-flags.h"
#include "model/store/fw-data-folder.h"
#include "model/store/fw-game-notes.h"
#include "model/store/fw-index-scan.h"
#include "model/store/fw-places.h"
#include "model/store/fw-starts.h"
#include "model/upgrade/fw-upgrade-progress.h"

#define PARTNER_MASK G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

/* A game that a slot names. */
typedef struct
{
  FwId    id;
  FwGame *game; /* NULL if there is none, or it cannot be read */
} Entry;

static void
clear_entry (Entry *entry)
{
  g_clear_object (&entry->game);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Entry, clear_entry)

GVariant *
fw_upgrade_read_settings (GSettings *settings)
{
  g_autofree char *kind = g_settings_get_string (settings, "game");
  g_autofree char *tiles_size = g_settings_get_string (settings, "tiles-size");
  g_autofree char *maze_size = g_settings_get_string (settings, "maze-size");
  g_autoptr (GVariant) flags = g_settings_get_value (settings, "maze-flags");

  return g_variant_new ("(sss@a(sau))", kind, tiles_size, maze_size, flags);
}

static GPtrArray *
list_folder (const char *name)
{
  g_autoptr (GFile) folder = fw_data_folder_get_file (name);
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (folder), 0, NULL);
  GPtrArray  *names = g_ptr_array_new_with_free_func (g_free);
  const char *child;

  while (dir != NULL && (child = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (names, g_strdup (child));

  return names;
}

static FwId
get_partner (const FwId *id)
{
  FwId partner;

  g_snprintf (partner.text, sizeof partner.text, "%016" G_GINT64_MODIFIER "x",
              g_ascii_strtoull (id->text, NULL, 16) ^ PARTNER_MASK);

  return partner;
}

static void
link_partners (FwDatabase *database)
{
  g_autoptr (GPtrArray) names = list_folder ("games");
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < names->len; i++)
    {
      FwId id, partner;

      if (!fw_id_parse (names->pdata[i], ".fourways", &id))
        continue;

      partner = get_partner (&id);
      g_hash_table_add (seen, g_strdup (id.text));
      if (g_hash_table_contains (seen, partner.text))
        fw_game_notes_add_line (database, &id, &partner);
    }
}

/* Release 1 moved the cursor back in a finished game's own file. The finish gets a file of its own. */
static void
keep_finish (FwDatabase  *database,
             const Entry *entry)
{
  FwId partner = get_partner (&entry->id);
  g_autoptr (GFile) file = fw_data_folder_get_game (&partner);
  g_autoptr (FwGame) whole = fw_game_copy (entry->game);
  g_autoptr (GBytes) contents = NULL;

  fw_game_seek (whole, fw_record_get_length (fw_game_get_record (whole)));
  if (fw_game_is_over (entry->game) || !fw_game_is_over (whole) || g_file_query_exists (file, NULL))
    return;

  contents = fw_format_write (fw_game_get_record (whole));
  if (fw_data_folder_write (file, contents, NULL))
    fw_game_notes_add_line (database, &partner, &entry->id);
}

static Entry
take_entry (FwDatabase *database,
            GKeyFile   *keys,
            const char *role)
{
  g_autofree char *id = g_key_file_get_value (keys, "slot", role, NULL);
  g_autofree char *undone = g_key_file_get_value (keys, "undone", role, NULL);
  Entry            entry = { 0 };
  guint64          n_undone;

  if (id == NULL || !fw_id_parse (g_strstrip (id), "", &entry.id))
    return entry;

  if (undone != NULL && fw_text_parse_number (g_strstrip (undone), FW_MAX_COUNT, &n_undone, NULL) &&
      n_undone > 0)
    fw_database_run (database, "REPLACE INTO undone VALUES (?, ?)", "(st)", entry.id.text, n_undone);

  entry.game = fw_index_scan_file (database, &entry.id);
  if (entry.game != NULL && undone == NULL)
    keep_finish (database, &entry);

  return entry;
}

static gboolean
has_origin (const Entry *entry,
            FwOrigin     origin)
{
  return entry->game != NULL && fw_game_get_record (entry->game)->origin == origin;
}

/* One that cannot be read keeps its place, so that the player hears why. */
static gboolean
can_be_own (const Entry *entry)
{
  return entry->game != NULL ? fw_record_can_be_own (fw_game_get_record (entry->game))
                             : fw_id_is_set (&entry->id);
}

/* A slot's file may have been copied under another name. Its games are then safe among the past ones. */
static gboolean
belongs (const Entry   *entry,
         const FwRules *rules)
{
  const FwRules *found = entry->game != NULL ? &fw_game_get_setup (entry->game)->rules : rules;

  return fw_id_is_set (&entry->id) && found->kind == rules->kind &&
         fw_size_equal (found->size, rules->size);
}

/* A slot could hold any game, and release 1 kept Autoplay's copy there too. The first that can be the
 * player's own becomes that. */
static void
place_games (FwDatabase    *database,
             const FwRules *rules,
             const Entry   *current,
             const Entry   *previous)
{
  const Entry *own = can_be_own (current) ? current : previous;
  const Entry *last = has_origin (current, FW_ORIGIN_AUTOPLAY) ? previous : current;

  if (can_be_own (own) && belongs (own, rules))
    fw_places_put (database, FW_ROLE_OWN, rules, &own->id);
  if (own == current && !has_origin (previous, FW_ORIGIN_AUTOPLAY) && belongs (previous, rules) &&
      !fw_id_equal (&own->id, &previous->id))
    fw_places_put (database, FW_ROLE_PREVIOUS, rules, &previous->id);
  if (belongs (last, rules))
    fw_places_put (database, FW_ROLE_LAST, rules, &last->id);
}

static gboolean
take_slot (FwDatabase *database,
           const char *name,
           gboolean    is_on_show,
           GError    **error)
{
  g_autofree char *path = g_strconcat ("current/", name, NULL);
  g_autofree char *code = g_strconcat (name, "-0", NULL);
  g_autofree char *text = fw_upgrade_read_text (path, error);
  g_autofree char *lower = text != NULL ? g_ascii_strdown (text, -1) : NULL;
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_auto (Entry) current = { 0 };
  g_auto (Entry) previous = { 0 };
  G_GNUC_UNUSED g_auto (Entry) daily = { 0 };
  FwSetup       slot = fw_setup_default (FW_KIND_TILES, 0);

  if (text == NULL)
    return FALSE;

  g_key_file_load_from_data (keys, lower, -1, G_KEY_FILE_NONE, NULL);
  current = take_entry (database, keys, "current");
  previous = take_entry (database, keys, "previous");
  daily = take_entry (database, keys, "daily");

  if (fw_setup_parse_code (code, &slot, NULL))
    place_games (database, &slot.rules, &current, &previous);
  else if (current.game != NULL)
    slot = *fw_game_get_setup (current.game);

  if (is_on_show && belongs (&current, &slot.rules))
    fw_places_put (database, FW_ROLE_SHOWN, &slot.rules, &current.id);

  return TRUE;
}

/* The places remember their order, so those that the settings call the latest come last. */
static gboolean
take_slots (FwDatabase *database,
            GVariant   *old_settings,
            GError    **error)
{
  g_autoptr (GPtrArray) names = list_folder ("current");
  g_autofree char *tiles = NULL;
  g_autofree char *maze = NULL;
  const char      *kind, *tiles_size, *maze_size;
  gboolean         was_in_maze;

  g_variant_get (old_settings, "(&s&s&s*)", &kind, &tiles_size, &maze_size, NULL);
  tiles = g_strconcat ("2048-", tiles_size, NULL);
  maze = g_strconcat ("maze-", maze_size, NULL);
  was_in_maze = g_str_equal (kind, "maze");

  for (guint i = 0; i < names->len; i++)
    {
      const char *name = names->pdata[i];

      if (g_regex_match_simple ("^(2048|maze)-[0-9]+x[0-9]+$", name, 0, 0) && !g_str_equal (name, tiles) &&
          !g_str_equal (name, maze) && !take_slot (database, name, FALSE, error))
        return FALSE;
    }

  return take_slot (database, was_in_maze ? tiles : maze, FALSE, error) &&
         take_slot (database, was_in_maze ? maze : tiles, TRUE, error) &&
         take_slot (database, "side", TRUE, error);
}

static void
take_attempts (FwDatabase *database)
{
  g_autoptr (GPtrArray) names = list_folder ("attempts");

  for (guint i = 0; i < names->len; i++)
    {
      g_autoptr (FwRecord) record = NULL;
      FwSetup setup;

      if (!fw_setup_parse_code (names->pdata[i], &setup, NULL))
        continue;

      /* The mark does not say whether there was fog, nor what was done: as much as a hint. */
      setup.rules.fog = TRUE;
      record = fw_record_new (&setup);
      record->hints = 1;
      fw_starts_note_past (database, record, NULL);
    }
}

static void
take_flags (FwDatabase *database,
            GVariant   *old_settings)
{
  g_autoptr (GVariantIter) mazes = NULL;
  const char *code;
  GVariant   *flags;

  g_variant_get_child (old_settings, 3, "a(sau)", &mazes);
  while (g_variant_iter_loop (mazes, "(&s@au)", &code, &flags))
    {
      gsize        n_cells;
      const guint *cells = g_variant_get_fixed_array (flags, &n_cells, sizeof (guint32));

      fw_flags_keep (database, code, cells, n_cells);
    }
}

gboolean
fw_upgrade_folder (FwDatabase *database,
                   GVariant   *old_settings,
                   char      **notice,
                   GError    **error)
{
  link_partners (database);
  take_attempts (database);
  take_flags (database, old_settings);

  return take_slots (database, old_settings, error) && fw_upgrade_progress (database, notice, error);
}

void
fw_upgrade_settings (GSettings *settings)
{
  g_autoptr (GVariant) style = g_settings_get_user_value (settings, "maze-style");
  g_autoptr (GVariant) size = g_settings_get_user_value (settings, "maze-size");
  g_autoptr (GFile) slot = fw_data_folder_get_file ("current/maze-20x20");

  /* Release 2 set the style at its first start, and nothing sets the size any more. */
  if (style == NULL && (size != NULL || g_file_query_exists (slot, NULL)))
    g_settings_set_string (settings, "maze-style", fw_style_to_string (FW_STYLE_CLASSIC));
}
