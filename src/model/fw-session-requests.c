/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ways to another game. Each decides the game's origin, and whether it is the player's own or a side
 * game. Only fw-session-codes.c does the same, for games whose start is given.
 *
 * A public call makes a request, and a function named run_… carries it out. That may be at once, or after
 * a wait, and then from its start again: so it changes nothing before it has all the games that it needs. */

#include "model/fw-session-private.h"

#include <glib/gi18n.h>

#include "model/fw-problems.h"
#include "model/maze/fw-journey.h"
#include "model/store/fw-stored-games.h"

/* Of the game in a place. All zeros if there is none. */
static FwSummary
describe (FwSession     *self,
          FwRole         role,
          const FwRules *rules)
{
  FwId      id = fw_places_get (self->database, role, rules);
  FwSummary summary;

  return fw_stored_games_describe (self->store, &id, &summary) ? summary : (FwSummary){ 0 };
}

static gboolean
has_place (FwSession     *self,
           const FwId    *id,
           FwRole         role,
           const FwRules *rules)
{
  FwId found = fw_places_get (self->database, role, rules);

  return fw_id_equal (&found, id);
}

/* Shows the game of @id as what its places say that it is. Returns FALSE if there is no such game. */
static gboolean
show (FwSession       *self,
      const FwRequest *request,
      FwId             id,
      FwChange         change)
{
  gboolean       is_loading;
  FwGame        *game = fw_session_load (self, request, &id, &is_loading);
  const FwRules *rules;
  FwStanding     standing = FW_STANDING_COPY;

  if (game == NULL)
    return is_loading;

  rules = &fw_game_get_setup (game)->rules;
  if (has_place (self, &id, FW_ROLE_OWN, rules))
    standing = FW_STANDING_OWN;
  else if (has_place (self, &id, FW_ROLE_LAST, rules))
    standing = FW_STANDING_ASIDE;

  fw_session_enter (self, &id, game, standing, change);
  return TRUE;
}

static void
replace_own (FwSession  *self,
             const FwId *id,
             FwGame     *game)
{
  const FwRules *rules = &fw_game_get_setup (game)->rules;
  FwId           own = fw_places_get (self->database, FW_ROLE_OWN, rules);
  gboolean       is_played = describe (self, FW_ROLE_OWN, rules).is_listed;

  /* New Game pressed twice must not push a played game out of reach. */
  if (has_place (self, id, FW_ROLE_PREVIOUS, rules))
    fw_places_put (self->database, FW_ROLE_PREVIOUS, rules, &own);
  else if (is_played || !describe (self, FW_ROLE_PREVIOUS, rules).is_listed)
    fw_session_put (self, FW_ROLE_PREVIOUS, rules, &own);

  fw_session_enter (self, id, game, FW_STANDING_OWN, is_played ? FW_CHANGE_REPLACED : FW_CHANGE_BEGUN);
}

/* Stores @game, which is new, and shows it. */
static void
add (FwSession *self,
     FwGame    *game,
     FwStanding standing)
{
  FwId id = fw_id_new_random ();

  fw_held_games_set (self->held, &id, game);
  fw_store_write (self->store, fw_write_new (FW_WRITE_MOVES, &id, fw_game_get_record (game), game),
                  FW_STORE_DELAY_MS);

  if (standing == FW_STANDING_OWN)
    replace_own (self, &id, game);
  else
    fw_session_enter (self, &id, game, standing, FW_CHANGE_BEGUN);
}

void
fw_session_begin_as (FwSession     *self,
                     const FwSetup *setup,
                     FwOrigin       origin,
                     gboolean       has_hint)
{
  g_autoptr (FwRecord) record = fw_record_new (setup);
  g_autoptr (FwGame) game = NULL;

  record->origin = origin;
  record->hints = has_hint;
  game = fw_game_new_for_record (record, NULL);
  add (self, game, fw_record_can_be_own (record) ? FW_STANDING_OWN : FW_STANDING_ASIDE);
}

/* The kind and size that @request asks for: without a size, that of the latest game in @role. */
static FwRules
choose_rules (FwSession       *self,
              const FwRequest *request,
              FwRole           role)
{
  FwRules rules = request->setup.rules;

  if (!request->has_size)
    {
      rules = fw_rules_default (rules.kind);
      fw_places_find_latest (self->database, role, rules.kind, &rules);
    }

  return rules;
}

static void
run_new_game (FwSession       *self,
              const FwRequest *request)
{
  FwRules rules = choose_rules (self, request, FW_ROLE_OWN);
  FwSetup setup = { fw_preferred_rules_get (&self->preferred, rules.kind, rules.size),
                    fw_seed_new_random () };

  fw_session_begin_as (self, &setup, FW_ORIGIN_PLAY, FALSE);
}

static void
run_switch (FwSession       *self,
            const FwRequest *request)
{
  FwRules rules = choose_rules (self, request, FW_ROLE_LAST);

  if (show (self, request, fw_places_get (self->database, FW_ROLE_LAST, &rules), FW_CHANGE_RESUMED))
    return;

  rules = choose_rules (self, request, FW_ROLE_OWN);
  if (!show (self, request, fw_places_get (self->database, FW_ROLE_OWN, &rules), FW_CHANGE_RESUMED))
    run_new_game (self, request);
}

/* @size is NULL for that of the latest game. */
static void
request_kind (FwSession    *self,
              FwRun         run,
              FwKind        kind,
              const FwSize *size)
{
  FwRequest request = { run, fw_setup_default (kind, 0), size != NULL };

  if (size != NULL)
    request.setup.rules.size = *size;

  fw_session_request (self, &request);
}

void
fw_session_apply_rules (FwSession *self)
{
  const FwRules *rules = fw_session_get_rules (self);
  FwRules        preferred = fw_preferred_rules_get (&self->preferred, rules->kind, rules->size);

  if (!fw_session_get_loading (self) && self->standing == FW_STANDING_OWN &&
      !fw_record_is_worth_keeping (fw_game_get_record (self->game)) &&
      !fw_game_get_setup (self->game)->has_board && !fw_rules_equal (rules, &preferred))
    fw_session_new_game (self);
}

static void
run_switch_with_rules (FwSession       *self,
                       const FwRequest *request)
{
  run_switch (self, request);
  fw_session_apply_rules (self);
}

static void
run_start (FwSession       *self,
           const FwRequest *request)
{
  FwRequest other = { run_switch, request->setup };
  FwId      id = fw_places_find_latest (self->database, FW_ROLE_SHOWN, FW_N_KINDS, &other.setup.rules);

  if (!show (self, request, id, FW_CHANGE_RESUMED))
    run_switch (self, &other);
}

void
fw_session_launch (FwSession       *self,
                   const FwOptions *options)
{
  const FwRules *rules = &options->setup.rules;
  gboolean       has_rules = FALSE;

  g_return_if_fail (FW_IS_SESSION (self));

  for (FwRule rule = 0; rule < FW_N_RULES; rule++)
    {
      has_rules |= options->rules[rule] != NULL;
      if (options->rules[rule] != NULL)
        fw_preferred_rules_overrule (&self->preferred, rule, rules);
    }

  if (!fw_options_are_given (options))
    request_kind (self, run_start, FW_KIND_TILES, NULL);
  else if (fw_options_begin_game (options))
    fw_session_begin (self, &options->setup);
  else
    request_kind (self, has_rules ? run_switch_with_rules : run_switch, rules->kind,
                  options->size != NULL ? &rules->size : NULL);
}

void
fw_session_switch (FwSession *self,
                   FwKind     kind)
{
  g_return_if_fail (FW_IS_SESSION (self));

  if (!fw_session_shows_side_game (self) || fw_session_get_rules (self)->kind != kind)
    request_kind (self, run_switch, kind, NULL);
}

static gboolean
is_under_way (const FwSummary *summary)
{
  return summary->is_listed && !fw_summary_is_over (summary);
}

static void
run_choose_size (FwSession       *self,
                 const FwRequest *request)
{
  FwSummary own = describe (self, FW_ROLE_OWN, &request->setup.rules);
  gboolean  is_on_show = fw_id_equal (&own.id, &self->id) && !fw_session_get_loading (self);

  if (is_on_show || !is_under_way (&own) || !show (self, request, own.id, FW_CHANGE_RESUMED))
    run_new_game (self, request);
}

void
fw_session_choose_size (FwSession *self,
                        FwSize     size)
{
  g_return_if_fail (FW_IS_SESSION (self));

  request_kind (self, run_choose_size, fw_session_get_rules (self)->kind, &size);
}

void
fw_session_new_game (FwSession *self)
{
  g_return_if_fail (FW_IS_SESSION (self));

  if (fw_session_shows_level (self, NULL))
    fw_session_begin (self, fw_game_get_setup (self->game));
  else
    request_kind (self, run_new_game, fw_session_get_rules (self)->kind,
                  &fw_session_get_rules (self)->size);
}

gboolean
fw_session_show_aside (FwSession       *self,
                       const FwRequest *request,
                       FwId             id)
{
  gboolean is_loading;
  FwGame  *game = fw_session_load (self, request, &id, &is_loading);

  if (game != NULL)
    fw_session_enter (self, &id, game, FW_STANDING_ASIDE, FW_CHANGE_RESUMED);

  return game != NULL || is_loading;
}

static void
run_visit_maze (FwSession       *self,
                const FwRequest *request)
{
  FwRules   rules = request->setup.rules;
  FwId      last = fw_places_find_latest (self->database, FW_ROLE_LAST, FW_KIND_MAZE, &rules);
  FwId      own = fw_places_find_latest (self->database, FW_ROLE_OWN, FW_KIND_MAZE, &rules);
  FwJourney journey = fw_journey_load (self->database);

  if (fw_id_is_set (&last) || fw_id_is_set (&own))
    run_switch (self, request);
  else
    fw_session_play_level (self, fw_journey_get_next (&journey));
}

void
fw_session_visit (FwSession *self,
                  FwKind     kind)
{
  g_return_if_fail (FW_IS_SESSION (self));

  if (kind == FW_KIND_MAZE && fw_session_get_rules (self)->kind != kind)
    request_kind (self, run_visit_maze, kind, NULL);
  else
    fw_session_switch (self, kind);
}

/* A game of the player's own comes back to its place only if no game under way would lose it. */
static void
run_resume (FwSession       *self,
            const FwRequest *request)
{
  gboolean        is_loading;
  FwGame         *game = fw_session_load (self, request, &request->id, &is_loading);
  const FwRecord *record;
  FwSummary       own;

  if (is_loading)
    return;

  if (game == NULL || fw_game_is_over (game))
    {
      fw_problems_tell (_ ("That game cannot be continued."));
      if (fw_session_get_loading (self))
        run_start (self, &(FwRequest){ run_start, request->setup });
      return;
    }

  record = fw_game_get_record (game);
  own = describe (self, FW_ROLE_OWN, &record->setup.rules);

  if (has_place (self, &request->id, FW_ROLE_OWN, &record->setup.rules))
    fw_session_enter (self, &request->id, game, FW_STANDING_OWN, FW_CHANGE_RESUMED);
  else if (fw_record_can_be_own (record) && !is_under_way (&own))
    replace_own (self, &request->id, game);
  else
    fw_session_enter (self, &request->id, game,
                      fw_record_is_copy (record) ? FW_STANDING_COPY : FW_STANDING_ASIDE,
                      FW_CHANGE_RESUMED);
}

void
fw_session_resume (FwSession  *self,
                   const FwId *id)
{
  g_return_if_fail (FW_IS_SESSION (self));

  fw_session_request (self, &(FwRequest){ run_resume, fw_setup_default (FW_KIND_TILES, 0), .id = *id });
}

/* Opening a file twice stores it once. */
static void
run_open (FwSession       *self,
          const FwRequest *request)
{
  g_autoptr (GArray) games = fw_stored_games_find (self->store, &request->setup);
  FwSummary opened;

  fw_summary_init (&opened, &request->id, fw_game_get_record (request->game), request->game);
  for (guint i = 0; i < games->len; i++)
    {
      const FwSummary *game = &g_array_index (games, FwSummary, i);

      if (game->origin == FW_ORIGIN_SHARED && game->digest == opened.digest &&
          game->moves == opened.moves && game->undos == opened.undos && game->date == opened.date &&
          fw_session_show_aside (self, request, game->id))
        return;
    }

  add (self, request->game, FW_STANDING_ASIDE);
}

void
fw_session_open (FwSession *self,
                 FwGame    *game)
{
  g_autoptr (FwGame) copy = NULL;

  g_return_if_fail (FW_IS_SESSION (self));
  g_return_if_fail (FW_IS_GAME (game));

  copy = fw_game_copy_as (game, FW_ORIGIN_SHARED);
  fw_session_request (self, &(FwRequest){ run_open, *fw_game_get_setup (copy), TRUE, copy });
}

static void
run_copy (FwSession       *self,
          const FwRequest *request)
{
  add (self, request->game, FW_STANDING_COPY);
}

static void
request_copy (FwSession *self,
              FwGame    *game,
              FwOrigin   origin)
{
  g_autoptr (FwGame) copy = fw_game_branch (game, origin);

  fw_session_request (self, &(FwRequest){ run_copy, *fw_game_get_setup (copy), TRUE, copy });
}

void
fw_session_practice (FwSession *self,
                     FwGame    *game)
{
  g_return_if_fail (FW_IS_SESSION (self));
  g_return_if_fail (FW_IS_GAME (game));

  request_copy (self, game, FW_ORIGIN_PRACTICE);
}

void
fw_session_lend_to_coach (FwSession *self)
{
  g_return_if_fail (FW_IS_SESSION (self));

  if (fw_game_get_record (self->game)->origin == FW_ORIGIN_AUTOPLAY)
    return;

  fw_session_count_help (self);
  request_copy (self, self->game, FW_ORIGIN_AUTOPLAY);
}

gboolean
fw_session_can_restore (FwSession *self)
{
  FwId previous;

  g_return_val_if_fail (FW_IS_SESSION (self), FALSE);

  if (self->game == NULL || fw_session_get_loading (self))
    return FALSE;
  if (self->standing != FW_STANDING_OWN)
    return TRUE;

  previous = fw_places_get (self->database, FW_ROLE_PREVIOUS, fw_session_get_rules (self));
  return !fw_id_equal (&previous, &self->id) && fw_stored_games_have (self->store, &previous);
}

/* A side game that keeps its kind's place leads to the player's own game of that kind, or there would be
 * no way to it. A copy leads to the one that they played last. */
static void
run_return (FwSession       *self,
            const FwRequest *request)
{
  FwRequest other = { run_new_game, request->setup };
  FwId      id = { 0 };

  if (self->standing == FW_STANDING_ASIDE)
    id = fw_places_find_latest (self->database, FW_ROLE_OWN,
                                fw_game_get_setup (self->game)->rules.kind, &other.setup.rules);
  if (!fw_id_is_set (&id))
    id = fw_places_find_latest (self->database, FW_ROLE_OWN, FW_N_KINDS, &other.setup.rules);

  if (!show (self, request, id, FW_CHANGE_RESUMED))
    run_new_game (self, &other);
}

static void
run_restore (FwSession       *self,
             const FwRequest *request)
{
  const FwRules *rules = &request->setup.rules;
  FwId           id = fw_places_get (self->database, FW_ROLE_PREVIOUS, rules);
  gboolean       is_loading;
  FwGame        *game = fw_session_load (self, request, &id, &is_loading);

  if (is_loading)
    return;

  fw_places_put (self->database, FW_ROLE_PREVIOUS, rules, &(FwId){ 0 });
  if (game != NULL)
    fw_session_enter (self, &id, game,
                      fw_record_can_be_own (fw_game_get_record (game)) ? FW_STANDING_OWN
                                                                       : FW_STANDING_ASIDE,
                      FW_CHANGE_RESTORED);
  else
    run_switch (self, request);
}

void
fw_session_restore (FwSession *self)
{
  if (fw_session_shows_side_game (self))
    request_kind (self, run_return, fw_session_get_rules (self)->kind, NULL);
  else if (fw_session_can_restore (self))
    request_kind (self, run_restore, fw_session_get_rules (self)->kind, &fw_session_get_rules (self)->size);
}
