/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whose game it is: where each of the ways to another game must lead, and as what. */

#include "fw-ledger.h"

#include "core/maze/fw-levels.h"

/* Undo at the beginning of a side game with no more moves than this leads back as well. */
#define FRESH_MOVES 20

#define ANY_KIND FW_N_KINDS

static guint
get_size (FwGame *game)
{
  return fw_ledger_find_size (&fw_game_get_setup (game)->rules);
}

static FwGame *
get_found_game (FwLedger *self)
{
  return fw_session_get_game (self->window->session);
}

/* The game that the session has gone to, if the ledger has met it before. */
static FwLedgerLine *
get_found_line (FwLedger *self)
{
  return fw_ledger_find (self, fw_session_get_id (self->window->session));
}

void
fw_ledger_take_places (FwLedger *self)
{
  FwLedgerWindow *window = self->window;
  FwLedgerPlace   place = { window->id, ++self->turn };

  self->places.shown = window->id;
  if (window->standing != FW_LEDGER_COPY)
    self->places.last[get_size (window->game)] = place;
  if (window->standing == FW_LEDGER_OWN)
    self->places.own[get_size (window->game)] = place;
}

/* Returns whether @id has any place, and gives those to @heir unless that is NULL. */
static gboolean
visit_places (FwLedgerPlaces *places,
              const FwId     *id,
              const FwId     *heir)
{
  gboolean has_any = FALSE;

  for (guint size = 0; size < FW_LEDGER_N_SIZES; size++)
    {
      FwId *ids[] = { &places->own[size].id, &places->replaced[size].id, &places->last[size].id,
                      &places->shown };

      for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
        {
          if (!fw_id_equal (ids[i], id))
            continue;

          has_any = TRUE;
          *ids[i] = heir != NULL ? *heir : *id;
        }
    }

  return has_any;
}

void
fw_ledger_pass_places (FwLedger   *self,
                       const FwId *id,
                       const FwId *heir)
{
  visit_places (&self->places, id, heir);
}

gboolean
fw_ledger_has_place (FwLedger   *self,
                     const FwId *id)
{
  return visit_places (&self->places, id, NULL);
}

/* The size whose place was filled last, or -1. */
static int
find_latest (const FwLedgerPlace *places,
             guint                kind)
{
  int latest = -1;

  for (int size = 0; size < FW_LEDGER_N_SIZES; size++)
    {
      if (places[size].turn > (latest < 0 ? 0 : places[latest].turn) &&
          (kind == ANY_KIND || fw_ledger_get_rules (size).kind == kind))
        latest = size;
    }

  return latest;
}

static FwLedgerLine *
find_latest_line (FwLedger            *self,
                  const FwLedgerPlace *places,
                  guint                kind)
{
  int size = find_latest (places, kind);

  return size >= 0 ? fw_ledger_find (self, &places[size].id) : NULL;
}

static void
show (FwLedger        *self,
      FwLedgerLine    *line,
      FwLedgerStanding standing)
{
  FwLedgerWindow *window = self->window;

  g_assert_cmpstr (fw_session_get_id (window->session)->text, ==, line->id.text);

  window->had_advice &= fw_id_equal (&window->id, &line->id) && window->standing == standing &&
                        !window->is_behind &&
                        fw_game_get_elapsed (window->game) == fw_game_get_elapsed (line->game);
  window->id = line->id;
  window->family = line->family;
  window->standing = standing;
  window->is_behind = FALSE;
  g_clear_object (&window->game);
  window->game = fw_game_copy (line->game);

  fw_ledger_take_places (self);
  fw_ledger_see (self);
}

static void
show_as_it_was (FwLedger     *self,
                FwLedgerLine *line)
{
  if (fw_id_equal (&self->places.own[get_size (line->game)].id, &line->id))
    show (self, line, FW_LEDGER_OWN);
  else if (fw_id_equal (&self->places.last[get_size (line->game)].id, &line->id))
    show (self, line, FW_LEDGER_ASIDE);
  else
    show (self, line, FW_LEDGER_COPY);
}

static gboolean
holds_played_game (FwLedger            *self,
                   const FwLedgerPlace *place)
{
  FwLedgerLine *line = fw_ledger_find (self, &place->id);

  return line != NULL && fw_ledger_is_played (line->game);
}

static gboolean
holds_game_under_way (FwLedger            *self,
                      const FwLedgerPlace *place)
{
  return holds_played_game (self, place) &&
         !fw_ledger_has_ended (fw_ledger_find (self, &place->id)->game);
}

/* An unplayed game does not push a played one out of Undo's reach. */
static void
replace_own (FwLedger     *self,
             FwLedgerLine *line)
{
  FwLedgerPlace *own = &self->places.own[get_size (line->game)];
  FwLedgerPlace *replaced = &self->places.replaced[get_size (line->game)];

  if (holds_played_game (self, own) || !holds_played_game (self, replaced) ||
      fw_id_equal (&replaced->id, &line->id))
    *replaced = *own;

  show (self, line, FW_LEDGER_OWN);
}

/* Takes @game, which is new. */
static void
add (FwLedger        *self,
     FwGame          *game,
     FwLedgerStanding standing)
{
  FwLedgerWindow *window = self->window;
  FwLedgerLine   *line;

  g_assert_null (get_found_line (self));

  g_clear_object (&window->game);
  *window = (FwLedgerWindow){ .session = window->session, .game = game };
  window->id = window->family = *fw_session_get_id (window->session);
  line = fw_ledger_keep (self);

  if (standing == FW_LEDGER_OWN)
    replace_own (self, line);
  else
    show (self, line, standing);
}

static gboolean
can_be_own (FwGame *game)
{
  guint level;

  return fw_game_get_record (game)->origin == FW_ORIGIN_PLAY &&
         !fw_level_find (fw_game_get_setup (game), &level);
}

static void
begin (FwLedger      *self,
       const FwSetup *setup,
       FwOrigin       origin)
{
  g_autoptr (FwGame) fresh = fw_game_new (setup);
  FwGame *game = fw_game_copy_as (fresh, origin);

  add (self, game, can_be_own (game) ? FW_LEDGER_OWN : FW_LEDGER_ASIDE);
}

static void
begin_random (FwLedger *self,
              guint     size)
{
  FwSetup setup = { fw_ledger_get_rules (size), fw_game_get_setup (get_found_game (self))->seed };

  /* As the preferences have it at first. */
  if (setup.rules.kind == FW_KIND_MAZE)
    setup.rules.style = FW_STYLE_BRANCHING;

  begin (self, &setup, FW_ORIGIN_PLAY);
}

/* Goes to the player's latest game of @kind, or begins one of that size if it is no more. */
static void
go_to_own (FwLedger *self,
           guint     kind,
           FwKind    first_kind)
{
  FwLedgerLine *line = find_latest_line (self, self->places.own, kind);
  int           size = find_latest (self->places.own, kind);
  FwRules       first = fw_rules_default (first_kind);

  if (line != NULL)
    show (self, line, FW_LEDGER_OWN);
  else
    begin_random (self, size >= 0 ? (guint) size : fw_ledger_find_size (&first));
}

static void
go_to_kind (FwLedger *self,
            FwKind    kind)
{
  FwLedgerLine *line = find_latest_line (self, self->places.last, kind);

  if (line != NULL)
    show_as_it_was (self, line);
  else
    go_to_own (self, kind, kind);
}

void
fw_ledger_launch (FwLedger *self)
{
  FwLedgerLine *line = fw_ledger_find (self, &self->places.shown);

  self->window->had_advice = FALSE;
  if (line != NULL)
    show_as_it_was (self, line);
  else
    go_to_kind (self, fw_game_get_setup (get_found_game (self))->rules.kind);
}

void
fw_ledger_new_game (FwLedger *self)
{
  const FwRecord *record = fw_game_get_record (self->window->game);
  FwSetup         setup = record->setup;
  guint           level;

  if (self->window->standing != FW_LEDGER_OWN && record->origin != FW_ORIGIN_SHARED &&
      !fw_record_is_copy (record) && fw_level_find (&setup, &level))
    fw_ledger_enter_code (self, &setup);
  else
    begin_random (self, get_size (self->window->game));
}

void
fw_ledger_switch (FwLedger *self,
                  FwKind    kind)
{
  if (self->window->standing == FW_LEDGER_OWN ||
      fw_game_get_setup (self->window->game)->rules.kind != kind)
    go_to_kind (self, kind);
}

void
fw_ledger_choose_size (FwLedger *self,
                       FwSize    size)
{
  FwRules        rules = { fw_game_get_setup (self->window->game)->rules.kind, size };
  FwLedgerPlace *own = &self->places.own[fw_ledger_find_size (&rules)];

  if (holds_game_under_way (self, own) && !fw_id_equal (&own->id, &self->window->id))
    show (self, fw_ledger_find (self, &own->id), FW_LEDGER_OWN);
  else
    begin_random (self, fw_ledger_find_size (&rules));
}

/* @in_doubt is the answer if a kill has left it open. */
static gboolean
is_known (FwLedger      *self,
          const FwSetup *setup,
          gboolean       in_doubt)
{
  FwLedgerStart *start = fw_ledger_get_start (self, setup);

  return start->is_doubtful && !start->was_known ? in_doubt : start->is_known;
}

void
fw_ledger_enter_code (FwLedger      *self,
                      const FwSetup *setup)
{
  FwSetup  daily = fw_ledger_get_daily (setup->rules.kind, self->today);
  gboolean is_practice = fw_game_get_record (get_found_game (self))->origin == FW_ORIGIN_PRACTICE;

  if (fw_setup_has_same_code (setup, &daily))
    fw_ledger_play_daily (self, setup->rules.kind);
  else if (setup->has_board ||
           (setup->rules.kind == FW_KIND_MAZE && is_known (self, setup, is_practice)))
    begin (self, setup, FW_ORIGIN_PRACTICE);
  else
    begin (self, setup, FW_ORIGIN_PLAY);
}

/* Follows the session to an unfinished try at @setup, which has @origin or may be practice. Returns
 * FALSE if it has begun a new one, as it may only if none was under way or one has been finished. */
static gboolean
go_to_try (FwLedger      *self,
           const FwSetup *setup,
           FwOrigin       origin,
           gboolean       takes_practice)
{
  gboolean has_open_try = FALSE;
  gboolean has_finished_try = FALSE;

  for (guint i = 0; i < self->lines->len; i++)
    {
      FwLedgerLine   *line = self->lines->pdata[i];
      const FwRecord *record = fw_game_get_record (line->game);
      gboolean        is_practice = record->origin == FW_ORIGIN_PRACTICE && record->inherited == 0;

      if (line->is_deleted || !fw_setup_has_same_code (&record->setup, setup) ||
          (record->origin != origin && !(is_practice && takes_practice)))
        continue;

      if (line == get_found_line (self) && !fw_game_is_over (line->game))
        {
          show (self, line, FW_LEDGER_ASIDE);
          return TRUE;
        }

      if (fw_ledger_has_ended (line->game))
        has_finished_try = TRUE;
      else
        has_open_try |= fw_ledger_is_played (line->game);
    }

  g_assert_true (has_finished_try || !has_open_try);
  return FALSE;
}

void
fw_ledger_play_daily (FwLedger *self,
                      FwKind    kind)
{
  FwSetup  setup = fw_ledger_get_daily (kind, self->today);
  gboolean has_result = self->progress.days[kind][self->today].is_finished;

  if (!go_to_try (self, &setup, FW_ORIGIN_DAILY, has_result))
    begin (self, &setup, has_result ? FW_ORIGIN_PRACTICE : FW_ORIGIN_DAILY);
}

void
fw_ledger_play_level (FwLedger *self,
                      guint     level)
{
  FwSetup setup = fw_level_get_setup (level);

  if (!go_to_try (self, &setup, FW_ORIGIN_PLAY, TRUE))
    fw_ledger_enter_code (self, &setup);
}

/* The ghost shows the way through a maze that was new to the player. */
void
fw_ledger_race (FwLedger      *self,
                const FwSetup *setup)
{
  g_autoptr (FwGame) fresh = fw_game_new (setup);

  if (!is_known (self, setup, fw_game_get_record (get_found_game (self))->hints == 0))
    fw_game_count_hint (fresh);

  add (self, fw_game_copy_as (fresh, FW_ORIGIN_PRACTICE), FW_LEDGER_ASIDE);
}

void
fw_ledger_continue (FwLedger     *self,
                    FwLedgerLine *line)
{
  const FwRecord *record = fw_game_get_record (line->game);
  FwLedgerPlace  *own = &self->places.own[get_size (line->game)];

  if (fw_id_equal (&own->id, &line->id))
    show (self, line, FW_LEDGER_OWN);
  else if (can_be_own (line->game) && !holds_game_under_way (self, own))
    replace_own (self, line);
  else if (record->origin == FW_ORIGIN_AUTOPLAY || record->inherited > 0)
    show (self, line, FW_LEDGER_COPY);
  else
    show (self, line, FW_LEDGER_ASIDE);
}

/* A file that was opened before, and not moved in, need not be stored again. */
void
fw_ledger_open (FwLedger *self,
                FwGame   *game)
{
  g_autoptr (FwGame) opened = fw_game_copy_as (game, FW_ORIGIN_SHARED);
  FwLedgerLine *line = get_found_line (self);

  if (line == NULL)
    {
      add (self, g_steal_pointer (&opened), FW_LEDGER_ASIDE);
      return;
    }

  while (fw_game_get_record (opened)->hints < fw_game_get_record (line->game)->hints)
    fw_game_count_hint (opened);

  g_assert_true (fw_ledger_is_same_game (line->game, opened));
  show (self, line, FW_LEDGER_ASIDE);
}

void
fw_ledger_copy (FwLedger *self,
                FwGame   *source,
                FwOrigin  origin)
{
  FwGame         *copy = fw_game_copy (get_found_game (self));
  const FwRecord *record = fw_game_get_record (copy);

  g_assert_cmpuint (record->origin, ==, origin);
  g_assert_cmpuint (record->cursor, ==, fw_game_get_move_count (source));
  g_assert_cmpuint (record->inherited, ==, record->cursor);

  /* It is at the same position, but does not tell which tiles will come. */
  if (FW_IS_TILES_GAME (source))
    {
      g_assert_true (fw_board_equal (fw_tiles_game_get_board (FW_TILES_GAME (copy)),
                                     fw_tiles_game_get_board (FW_TILES_GAME (source))));
      g_assert_cmpuint (record->setup.seed, !=, fw_game_get_setup (source)->seed);
    }

  add (self, copy, FW_LEDGER_COPY);
}

void
fw_ledger_go_back (FwLedger *self)
{
  FwLedgerWindow *window = self->window;
  FwKind          kind = fw_game_get_setup (window->game)->rules.kind;
  FwLedgerPlace  *place = &self->places.replaced[get_size (window->game)];
  FwLedgerLine   *replaced = fw_ledger_find (self, &place->id);

  if (window->standing == FW_LEDGER_ASIDE && find_latest (self->places.own, kind) >= 0)
    {
      go_to_own (self, kind, kind);
    }
  else if (window->standing != FW_LEDGER_OWN)
    {
      go_to_own (self, ANY_KIND, kind);
    }
  else if (replaced != NULL && !fw_id_equal (&replaced->id, &window->id))
    {
      place->id = (FwId){ 0 };
      show (self, replaced, FW_LEDGER_OWN);
    }
}

void
fw_ledger_undo_beginning (FwLedger *self)
{
  FwLedgerWindow *window = self->window;
  guint           length = fw_record_get_length (fw_game_get_record (window->game));

  if (window->standing == FW_LEDGER_OWN ||
      (window->standing == FW_LEDGER_ASIDE && length <= FRESH_MOVES))
    fw_ledger_go_back (self);
}
