/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-ledger.h"

#include "fw-model-fixture.h"
#include "model/store/fw-game-file.h"

typedef struct
{
  FwRecord *line; /* with the origin, the cursor and the hints */
  gboolean  is_side;
  gboolean  is_moved_in;
  gboolean  is_deleted;
  gboolean  was_finished;
  guint     steps;
  FwRecord *ending; /* the best line that came to an end */
  FwGame   *object; /* the session's, once it has been met since the last start */
} Game;

struct _FwLedger
{
  FwSession  *session;
  GPtrArray  *games; /* in the order in which they were last on show */
  Game       *shown;
  Game       *own;
  GHashTable *in_progress; /* the Game of each kind and size */
  GHashTable *attempts;
  GHashTable *records; /* by FwBest and category */
};

static void
game_free (gpointer data)
{
  Game *game = data;

  fw_record_free (game->line);
  g_clear_pointer (&game->ending, fw_record_free);
  g_clear_object (&game->object);
  g_free (game);
}

static gboolean
is_maze (const FwRecord *record)
{
  return record->setup.rules.kind == FW_KIND_MAZE;
}

static gboolean
is_own_play (const FwRecord *record)
{
  return record->origin == FW_ORIGIN_PLAY || record->origin == FW_ORIGIN_DAILY;
}

static gboolean
is_same_start (const FwRecord *a,
               const FwRecord *b)
{
  return a->setup.seed == b->setup.seed && fw_rules_equal (&a->setup.rules, &b->setup.rules);
}

static gboolean
has_line (const FwRecord *a,
          const FwRecord *b)
{
  return is_same_start (a, b) && a->origin == b->origin && fw_record_has_same_moves (a, b);
}

static gboolean
is_equal (const FwRecord *a,
          const FwRecord *b)
{
  return has_line (a, b) && a->cursor == b->cursor;
}

/* Whether @record is over after @n_moves. @result is the score, or a maze's shortest way. */
static gboolean
replay (const FwRecord *record,
        guint           n_moves,
        guint64        *result)
{
  g_autoptr (FwGame) game = fw_game_new_for_record (record, NULL);

  fw_game_seek (game, n_moves);
  *result = is_maze (record) ? fw_maze_get_shortest (fw_maze_game_get_maze (FW_MAZE_GAME (game)))
                             : fw_tiles_game_get_score (FW_TILES_GAME (game));

  return (fw_game_get_status (game) & FW_STATUS_OVER) != 0;
}

static gpointer
get_place (const FwRecord *record)
{
  const FwRules *rules = &record->setup.rules;

  return GUINT_TO_POINTER (rules->kind << 16 | rules->size.cols << 8 | rules->size.rows);
}

static void
note_attempt (FwLedger *self)
{
  if (is_maze (self->shown->line))
    g_hash_table_add (self->attempts, fw_setup_to_code (&self->shown->line->setup));
}

static void
show (FwLedger *self,
      Game     *game)
{
  Game *left = self->shown;
  guint index;

  /* Whatever was seen of a maze elsewhere is a hint for the first attempt. */
  for (guint i = 0; left != NULL && left != game && i < self->games->len; i++)
    {
      Game *other = self->games->pdata[i];

      if (other != left && is_maze (left->line) && is_same_start (left->line, other->line) &&
          (left->line->moves->len > 0 || left->line->hints > 0))
        other->line->hints++;
    }

  if (g_ptr_array_find (self->games, game, &index))
    g_ptr_array_steal_index (self->games, index);
  g_ptr_array_add (self->games, game);

  self->shown = game;
  g_set_object (&game->object, fw_session_get_game (self->session));
  if (!game->is_side)
    {
      self->own = game;
      g_hash_table_insert (self->in_progress, get_place (game->line), game);
    }

  fw_ledger_check_shown (self);
}

static void
note_ending (Game *game)
{
  guint64 result, best;

  if (!game->is_moved_in || !replay (game->line, game->line->cursor, &result))
    return;

  game->was_finished = TRUE;
  if (game->ending != NULL)
    {
      replay (game->ending, game->ending->cursor, &best);
      if (result <= best || game->line->origin == FW_ORIGIN_DAILY)
        return;
    }

  g_clear_pointer (&game->ending, fw_record_free);
  game->ending = fw_record_copy (game->line);
}

void
fw_ledger_begin (FwLedger       *self,
                 FwOrigin        origin,
                 const FwRecord *source,
                 gboolean        is_side)
{
  Game *game = g_new0 (Game, 1);

  game->line = source != NULL
                   ? fw_record_copy (source)
                   : fw_record_new (fw_game_get_setup (fw_session_get_game (self->session)));
  game->line->origin = origin;
  game->line->hints = 0;
  game->is_side = is_side;
  game->is_moved_in = origin == FW_ORIGIN_SHARED;
  fw_record_cut (game->line);
  if (game->is_moved_in)
    note_ending (game);

  show (self, game);
  if (game->line->cursor > 0)
    note_attempt (self);
}

static Game *
find_shown (FwLedger *self)
{
  FwGame *object = fw_session_get_game (self->session);
  Game   *found = NULL;

  for (guint i = 0; i < self->games->len; i++)
    {
      Game *game = self->games->pdata[i];

      if (game->object == object)
        return game;
      if (game->object == NULL && !game->is_deleted &&
          is_equal (game->line, fw_game_get_record (object)) &&
          game->is_side == fw_session_shows_side_game (self->session))
        found = game;
    }

  return found;
}

void
fw_ledger_meet (FwLedger *self,
                FwOrigin  origin)
{
  const FwRecord *record = fw_game_get_record (fw_session_get_game (self->session));
  Game           *game = find_shown (self);

  if (game != NULL)
    show (self, game);
  else
    fw_ledger_begin (self, origin, NULL, FALSE);

  g_assert_true (is_equal (self->shown->line, record));
}

void
fw_ledger_daily (FwLedger      *self,
                 const FwSetup *setup)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();
  FwOrigin origin = fw_ledger_has_attempt (self, setup) ? FW_ORIGIN_PRACTICE : FW_ORIGIN_DAILY;

  for (guint i = 0; i < self->games->len; i++)
    {
      Game *game = self->games->pdata[i];

      if (game->line->origin == FW_ORIGIN_DAILY && game->line->setup.seed == setup->seed &&
          game->line->setup.rules.kind == setup->rules.kind && game->is_moved_in &&
          !game->is_deleted && !game->was_finished)
        g_ptr_array_add (waiting, game);
    }

  /* Only a true Daily Game is ever taken up again. */
  if (fw_game_get_record (fw_session_get_game (self->session))->origin == FW_ORIGIN_DAILY)
    fw_ledger_meet (self, origin);
  else
    fw_ledger_begin (self, origin, NULL, FALSE);

  g_assert_cmpuint (self->shown->line->setup.seed, ==, setup->seed);
  g_assert_true (waiting->len == 0 || self->shown->is_moved_in);
}

static void
expect (FwLedger *self,
        Game     *game)
{
  /* A deleted game stays on show, but not over a restart. */
  if (game->is_deleted)
    fw_ledger_meet (self, FW_ORIGIN_PLAY);
  else
    show (self, game);
}

void
fw_ledger_return (FwLedger *self)
{
  expect (self, self->own);
}

void
fw_ledger_restart (FwLedger  *self,
                   FwSession *session)
{
  Game *left = self->shown;

  for (guint i = 0; i < self->games->len; i++)
    g_clear_object (&((Game *) self->games->pdata[i])->object);

  self->session = session;
  expect (self, left->is_deleted ? self->own : left);
}

static void
offer_record (FwLedger *self,
              FwBest    which,
              guint64   value)
{
  g_autofree char *category = fw_rules_to_category (&self->shown->line->setup.rules);
  char            *key = g_strdup_printf ("%u %s", which, category);
  gpointer         best;

  if (g_hash_table_lookup_extended (self->records, key, NULL, &best))
    value = which == FW_BEST_SCORE ? MAX (value, GPOINTER_TO_SIZE (best))
                                   : MIN (value, GPOINTER_TO_SIZE (best));

  g_hash_table_insert (self->records, key, GSIZE_TO_POINTER (value));
}

void
fw_ledger_move (FwLedger   *self,
                FwDirection direction)
{
  Game     *game = self->shown;
  FwRecord *line = game->line;
  guint64   result;
  gboolean  is_over;

  fw_record_cut (line);
  fw_record_append (line, direction, FALSE);
  line->cursor++;
  game->steps++;
  game->is_moved_in = TRUE;
  game->is_deleted = FALSE;
  note_attempt (self);

  is_over = replay (line, line->cursor, &result);
  if (is_over)
    note_ending (game);

  if (is_own_play (line) && !is_maze (line) && result > 0)
    offer_record (self, FW_BEST_SCORE, result);
  else if (is_own_play (line) && is_maze (line) && is_over && line->hints == 0)
    offer_record (self, FW_BEST_EXTRA_MOVES,
                  line->setup.rules.style == FW_STYLE_CLASSIC
                      ? game->steps - result
                      : ((game->steps - result) * 1000 + result - 1) / result);
}

gboolean
fw_ledger_step_cursor (FwLedger *self,
                       int       step)
{
  FwRecord *line = self->shown->line;

  if (line->cursor == (step < 0 ? 0 : line->moves->len))
    return FALSE;

  line->cursor += step;
  self->shown->is_deleted = FALSE;
  note_ending (self->shown);

  return TRUE;
}

void
fw_ledger_hint (FwLedger *self)
{
  self->shown->line->hints++;
  self->shown->is_deleted = FALSE;
  note_attempt (self);
}

static GPtrArray *
read_disk (void)
{
  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) fw_record_free);
  g_autoptr (GFile) folder = fw_store_get_games_folder ();
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (folder), 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (GFile) file = g_file_get_child (folder, name);
      FwRecord *record = fw_game_file_read (file, NULL, NULL);

      g_assert_nonnull (record);
      g_ptr_array_add (records, record);
    }

  return records;
}

static gboolean
holds (GPtrArray      *records,
       const FwRecord *record)
{
  return g_ptr_array_find_with_equal_func (records, record, (GEqualFunc) has_line, NULL);
}

static gboolean
holds_exactly (GPtrArray      *records,
               const FwRecord *record)
{
  return g_ptr_array_find_with_equal_func (records, record, (GEqualFunc) is_equal, NULL);
}

/* Games with the very same moves cannot be told apart, so the one that was left first is taken for
 * the one whose file has gone. */
static void
delete_twin (FwLedger       *self,
             GPtrArray      *disk,
             const FwRecord *record)
{
  guint n_files = 0;

  for (guint i = 0; i < disk->len; i++)
    n_files += is_equal (disk->pdata[i], record);

  for (guint i = self->games->len; i-- > 0;)
    {
      Game *game = self->games->pdata[i];

      if (game->is_deleted || !game->is_moved_in || !is_equal (game->line, record))
        continue;

      if (n_files > 0)
        n_files--;
      else
        game->is_deleted = TRUE;
    }
}

void
fw_ledger_delete (FwLedger       *self,
                  const FwRecord *record)
{
  g_autoptr (GPtrArray) disk = read_disk ();

  delete_twin (self, disk, record);
  for (guint i = 0; i < self->games->len; i++)
    {
      Game *game = self->games->pdata[i];

      if (game->ending != NULL && is_equal (game->ending, record) &&
          (is_own_play (record) || !holds_exactly (disk, record)))
        g_clear_pointer (&game->ending, fw_record_free);

      /* With its ending goes a line that only repeats it, unless that is still in play. */
      if ((has_line (game->line, record) && !holds (disk, record)) ||
          (is_own_play (record) && is_equal (game->line, record)))
        game->is_deleted = TRUE;

      if (game->ending == NULL && game->was_finished && !game->is_deleted)
        note_ending (game);
    }
}

gboolean
fw_ledger_has_attempt (FwLedger      *self,
                       const FwSetup *setup)
{
  g_autofree char *code = fw_setup_to_code (setup);

  return g_hash_table_contains (self->attempts, code);
}

void
fw_ledger_check_shown (FwLedger *self)
{
  g_assert_true (
      is_equal (self->shown->line, fw_game_get_record (fw_session_get_game (self->session))));
  g_assert_cmpint (fw_session_shows_side_game (self->session), ==, self->shown->is_side);
}

static guint
check_table (FwLedger   *self,
             const char *setting,
             FwBest      which)
{
  g_autoptr (GVariant) table =
      g_settings_get_value (fw_session_get_settings (self->session), setting);

  for (guint i = 0; i < g_variant_n_children (table); i++)
    {
      g_autofree char *key = NULL;
      const char      *category;
      guint64          value;
      gpointer         expected;

      g_variant_get_child (table, i, "{&st}", &category, &value);
      key = g_strdup_printf ("%u %s", which, category);
      g_assert_true (g_hash_table_lookup_extended (self->records, key, NULL, &expected));
      g_assert_cmpuint (value, ==, GPOINTER_TO_SIZE (expected));
    }

  return g_variant_n_children (table);
}

void
fw_ledger_check_records (FwLedger *self)
{
  guint n_scores = check_table (self, "best-scores", FW_BEST_SCORE);
  guint n_mazes = check_table (self, "fewest-extra-moves", FW_BEST_EXTRA_MOVES);

  g_assert_cmpuint (n_scores + n_mazes, ==, g_hash_table_size (self->records));
}

/* Whether the history counts @game, and with what @score. */
static gboolean
is_counted (FwLedger *self,
            Game     *game,
            guint64  *score)
{
  const FwRecord *line = game->line;
  guint64         ending = 0;
  gboolean        has_line_too;

  if (!is_own_play (line) || !game->is_moved_in)
    return FALSE;

  has_line_too = (replay (line, line->cursor > 0 ? line->cursor : line->moves->len, score) ||
                  g_hash_table_lookup (self->in_progress, get_place (line)) != game) &&
                 !game->is_deleted;
  if (game->ending != NULL)
    replay (game->ending, game->ending->cursor, &ending);

  *score = is_maze (line) ? 0 : MAX (has_line_too ? *score : 0, ending);

  return has_line_too || game->ending != NULL;
}

static void
check_statistics (FwLedger *self)
{
  g_autoptr (GArray) summaries = fw_test_scan ();
  g_autoptr (GArray) all = fw_statistics_collect (summaries);
  guint64 n_found = 0, n_expected = 0, sum_found = 0, sum_expected = 0;

  for (guint i = 0; i < all->len; i++)
    {
      const FwStatistics *statistics = &g_array_index (all, FwStatistics, i);

      n_found += statistics->n_played;
      for (guint j = 0; statistics->rules.kind == FW_KIND_TILES && j < statistics->results->len; j++)
        sum_found += g_array_index (statistics->results, double, j);
    }

  for (guint i = 0; i < self->games->len; i++)
    {
      guint64 score;

      if (is_counted (self, self->games->pdata[i], &score))
        {
          n_expected++;
          sum_expected += score;
        }
    }

  g_assert_cmpuint (n_found, ==, n_expected);
  g_assert_cmpuint (sum_found, ==, sum_expected);
}

/* A game that is gone for good need not be looked for again. */
static void
forget_the_gone (FwLedger  *self,
                 GPtrArray *disk,
                 GPtrArray *held)
{
  for (guint i = self->games->len; i-- > 0;)
    {
      Game *game = self->games->pdata[i];

      if (game != self->shown && game != self->own && !holds (disk, game->line) &&
          (game->is_deleted || !game->is_moved_in) && game->ending == NULL &&
          g_hash_table_lookup (self->in_progress, get_place (game->line)) != game &&
          !g_ptr_array_find (held, game->object, NULL))
        g_ptr_array_remove_index (self->games, i);
    }
}

static void
log_record (const char     *label,
            const FwRecord *record)
{
  g_autofree char *code = fw_setup_to_code (&record->setup);

  g_debug ("  %s %s of origin %u at %u of %u", label, code, record->origin, record->cursor,
           record->moves->len);
}

/* With --verbose, the last of these shows what a failure is about. */
static void
log_games (FwLedger  *self,
           GPtrArray *disk)
{
  for (guint i = 0; i < self->games->len; i++)
    {
      Game *game = self->games->pdata[i];

      log_record (game->is_deleted ? "deleted" : "line", game->line);
      if (game->ending != NULL)
        log_record ("ending", game->ending);
    }

  for (guint i = 0; i < disk->len; i++)
    log_record ("file", disk->pdata[i]);
}

void
fw_ledger_check_games (FwLedger *self,
                       gboolean  disk_is_full)
{
  g_autoptr (GPtrArray) disk = read_disk ();
  g_autoptr (GPtrArray) unsaved =
      fw_save_slots_list_games (fw_session_get_slots (self->session), TRUE);
  g_autoptr (GPtrArray) held = fw_save_slots_list_games (fw_session_get_slots (self->session), FALSE);

  if (g_test_verbose ())
    log_games (self, disk);

  for (guint i = 0; i < self->games->len; i++)
    {
      Game *game = self->games->pdata[i];

      if (!game->is_moved_in || (disk_is_full && g_ptr_array_find (unsaved, game->object, NULL)))
        continue;

      g_assert_true (game->is_deleted || holds (disk, game->line));
      g_assert_true (game->ending == NULL || holds_exactly (disk, game->ending));
    }

  if (disk_is_full)
    return;

  g_assert_null (fw_session_get_save_error (self->session));
  g_assert_cmpuint (unsaved->len, ==, 0);
  check_statistics (self);
  forget_the_gone (self, disk, held);
}

FwLedger *
fw_ledger_new (FwSession *session)
{
  FwLedger *self = g_new0 (FwLedger, 1);

  self->session = session;
  self->games = g_ptr_array_new_with_free_func (game_free);
  self->in_progress = g_hash_table_new (NULL, NULL);
  self->attempts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->records = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  fw_ledger_begin (self, FW_ORIGIN_PLAY, NULL, FALSE);

  return self;
}

void
fw_ledger_free (FwLedger *self)
{
  g_ptr_array_unref (self->games);
  g_hash_table_unref (self->in_progress);
  g_hash_table_unref (self->attempts);
  g_hash_table_unref (self->records);
  g_free (self);
}
