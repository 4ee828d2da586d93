/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The doors by which games come and go. Each decides a game's origin, and whether it becomes the one
 * in progress or a side game. Nothing else in the program does either. */

#include "model/fw-session-private.h"

#include "core/maze/fw-levels.h"
#include "model/fw-recent.h"

static FwGame *
get_current (FwSaveSlot *slot)
{
  return fw_save_slot_get_game (slot, FW_ROLE_CURRENT);
}

static gboolean
is_played (FwGame *game)
{
  return game != NULL && fw_record_is_worth_keeping (fw_game_get_record (game));
}

static gboolean
is_over (FwGame *game)
{
  return (fw_game_get_status (game) & FW_STATUS_OVER) != 0;
}

static gboolean
has_origin (FwGame  *game,
            FwOrigin origin)
{
  return game != NULL && fw_game_get_record (game)->origin == origin;
}

/* Nobody misses a solved level, so the journey goes on without an offer to bring it back. */
static gboolean
would_be_missed (FwGame *game)
{
  guint level;

  return is_played (game) && !(is_over (game) && fw_level_find (fw_game_get_setup (game), &level));
}

/* Makes @game the one in progress. */
static void
replace (FwSession  *self,
         FwSaveSlot *slot,
         FwGame     *game)
{
  gboolean is_missed = would_be_missed (get_current (slot));

  fw_save_slot_replace (slot, game);
  fw_session_enter (self, slot, FALSE, is_missed ? FW_CHANGE_REPLACED : FW_CHANGE_BEGUN);
}

static void
begin (FwSession     *self,
       FwSaveSlot    *slot,
       const FwSetup *setup,
       FwOrigin       origin)
{
  g_autoptr (FwRecord) record = fw_record_new (setup);
  g_autoptr (FwGame) game = NULL;

  record->origin = origin;
  game = fw_game_new_for_record (record, NULL);
  replace (self, slot, game);
}

static void
run_new_game (FwSession       *self,
              FwSaveSlot      *slot,
              const FwRequest *request)
{
  const FwRules *rules = &request->setup.rules;
  FwSetup        setup = { fw_preferred_rules_get (&self->preferred, rules->kind, rules->size),
                           fw_seed_new_random () };

  begin (self, slot, &setup, FW_ORIGIN_PLAY);
}

static void
run_resume (FwSession       *self,
            FwSaveSlot      *slot,
            const FwRequest *request)
{
  if (get_current (slot) != NULL)
    fw_session_enter (self, slot, FALSE, FW_CHANGE_RESUMED);
  else
    run_new_game (self, slot, request);
}

static void
request_slot (FwSession *self,
              void (*run) (FwSession *, FwSaveSlot *, const FwRequest *),
              FwKind kind,
              FwSize size)
{
  FwRequest request = { run, fw_setup_default (kind, 0) };

  request.setup.rules.size = size;
  fw_session_request (self, &request);
}

/* For the slot that the player's own game was last on show in. */
static void
request_recent (FwSession *self,
                void (*run) (FwSession *, FwSaveSlot *, const FwRequest *))
{
  FwKind kind = fw_recent_get_kind (self->settings);

  request_slot (self, run, kind, fw_recent_get_size (self->settings, kind));
}

void
fw_session_apply_rules (FwSession *self)
{
  const FwRules *rules = fw_session_get_rules (self);
  FwRules        preferred = fw_preferred_rules_get (&self->preferred, rules->kind, rules->size);

  if (!fw_session_get_loading (self) && has_origin (self->game, FW_ORIGIN_PLAY) &&
      !fw_game_get_setup (self->game)->has_board && !is_played (self->game) &&
      !fw_rules_equal (rules, &preferred))
    fw_session_new_game (self);
}

static void
run_resume_side (FwSession       *self,
                 FwSaveSlot      *slot,
                 const FwRequest *request)
{
  if (get_current (slot) != NULL)
    fw_session_enter (self, slot, TRUE, FW_CHANGE_RESUMED);
  else
    request_recent (self, run_resume);
}

void
fw_session_launch (FwSession       *self,
                   const FwOptions *options)
{
  const FwRules *rules = &options->setup.rules;
  g_autoptr (GDateTime) now = NULL;
  gboolean has_rules = FALSE;

  g_return_if_fail (FW_IS_SESSION (self));

  if (!fw_options_are_given (options))
    {
      FwSetup setup = fw_setup_default (fw_recent_get_kind (self->settings), 0);

      fw_session_request (self, &(FwRequest){ run_resume_side, setup, .is_for_side = TRUE });
      return;
    }

  for (FwRule rule = 0; rule < FW_N_RULES; rule++)
    {
      has_rules |= options->rules[rule] != NULL;
      if (options->rules[rule] != NULL)
        fw_preferred_rules_overrule (&self->preferred, rule, rules);
    }

  if (options->daily)
    {
      now = g_date_time_new_now_local ();
      fw_session_begin_daily (self, rules->kind, now);
    }
  else if (fw_options_begin_game (options))
    {
      fw_session_begin (self, &options->setup);
    }
  else
    {
      request_slot (self, run_resume, rules->kind,
                    options->size != NULL ? rules->size
                                          : fw_recent_get_size (self->settings, rules->kind));
      if (has_rules)
        fw_session_apply_rules (self);
    }
}

void
fw_session_switch (FwSession *self,
                   FwKind     kind)
{
  g_return_if_fail (FW_IS_SESSION (self));

  if (!fw_session_shows_side_game (self) || fw_session_get_rules (self)->kind != kind)
    request_slot (self, run_resume, kind, fw_recent_get_size (self->settings, kind));
}

static void
run_choose_size (FwSession       *self,
                 FwSaveSlot      *slot,
                 const FwRequest *request)
{
  FwGame *waiting = get_current (slot);

  if ((slot != self->slot || fw_session_get_loading (self)) && is_played (waiting) &&
      !is_over (waiting))
    fw_session_enter (self, slot, FALSE, FW_CHANGE_RESUMED);
  else
    run_new_game (self, slot, request);
}

void
fw_session_choose_size (FwSession *self,
                        FwSize     size)
{
  g_return_if_fail (FW_IS_SESSION (self));

  request_slot (self, run_choose_size, fw_session_get_rules (self)->kind, size);
}

void
fw_session_new_game (FwSession *self)
{
  g_return_if_fail (FW_IS_SESSION (self));

  request_slot (self, run_new_game, fw_session_get_rules (self)->kind,
                fw_session_get_rules (self)->size);
}

static void
run_begin (FwSession       *self,
           FwSaveSlot      *slot,
           const FwRequest *request)
{
  const FwSetup *setup = &request->setup;

  begin (self, slot, setup,
         setup->has_board || fw_save_slots_have_attempt (self->slots, setup) ? FW_ORIGIN_PRACTICE
                                                                             : FW_ORIGIN_PLAY);
}

void
fw_session_begin (FwSession     *self,
                  const FwSetup *setup)
{
  g_return_if_fail (FW_IS_SESSION (self));

  fw_session_request (self, &(FwRequest){ run_begin, *setup });
}

static void
run_daily (FwSession       *self,
           FwSaveSlot      *slot,
           const FwRequest *request)
{
  const FwSetup *setup = &request->setup;

  for (FwRole role = 0; role < FW_N_ROLES; role++)
    {
      FwGame *game = fw_save_slot_get_game (slot, role);

      if (!has_origin (game, FW_ORIGIN_DAILY) || fw_game_get_setup (game)->seed != setup->seed ||
          is_over (game))
        continue;

      if (role == FW_ROLE_CURRENT)
        fw_session_enter (self, slot, FALSE, FW_CHANGE_RESUMED);
      else
        replace (self, slot, game);
      return;
    }

  begin (self, slot, setup,
         fw_save_slots_have_attempt (self->slots, setup) ? FW_ORIGIN_PRACTICE : FW_ORIGIN_DAILY);
}

void
fw_session_begin_daily (FwSession *self,
                        FwKind     kind,
                        GDateTime *date)
{
  g_return_if_fail (FW_IS_SESSION (self));

  fw_session_request (self, &(FwRequest){ run_daily, fw_setup_daily (kind, date) });
}

static void
run_open (FwSession       *self,
          FwSaveSlot      *slot,
          const FwRequest *request)
{
  replace (self, slot, request->game);
}

void
fw_session_open (FwSession *self,
                 FwGame    *game)
{
  g_autoptr (FwGame) copy = NULL;

  g_return_if_fail (FW_IS_SESSION (self));
  g_return_if_fail (FW_IS_GAME (game));

  copy = fw_game_copy_as (game, FW_ORIGIN_SHARED);
  fw_session_request (self, &(FwRequest){ run_open, *fw_game_get_setup (copy), copy });
}

static void
go_aside (FwSession *self,
          FwGame    *game,
          FwOrigin   origin)
{
  g_autoptr (FwGame) copy = fw_game_branch (game, origin);
  FwSaveSlot *slot = fw_save_slots_clear_side (self->slots);

  fw_save_slot_replace (slot, copy);
  fw_session_enter (self, slot, TRUE, FW_CHANGE_RESUMED);
}

void
fw_session_practice (FwSession *self,
                     FwGame    *game)
{
  g_return_if_fail (FW_IS_SESSION (self));
  g_return_if_fail (FW_IS_GAME (game));

  go_aside (self, game, FW_ORIGIN_PRACTICE);
}

void
fw_session_lend_to_coach (FwSession *self)
{
  g_return_if_fail (FW_IS_SESSION (self));

  if (!has_origin (self->game, FW_ORIGIN_AUTOPLAY))
    go_aside (self, self->game, FW_ORIGIN_AUTOPLAY);
}

void
fw_session_set_coach_playing (FwSession *self,
                              gboolean   playing)
{
  g_return_if_fail (FW_IS_SESSION (self));

  fw_save_slots_set_sparing (self->slots, playing ? self->slot : NULL);
}

gboolean
fw_session_can_restore (FwSession *self)
{
  g_return_val_if_fail (FW_IS_SESSION (self), FALSE);

  return fw_session_shows_side_game (self) ||
         (self->slot != NULL && !fw_session_get_loading (self) &&
          fw_save_slot_get_game (self->slot, FW_ROLE_PREVIOUS) != NULL);
}

static void
run_return (FwSession       *self,
            FwSaveSlot      *slot,
            const FwRequest *request)
{
  while (has_origin (get_current (slot), FW_ORIGIN_AUTOPLAY))
    fw_save_slot_restore (slot);

  if (get_current (slot) != NULL)
    fw_session_enter (self, slot, FALSE, FW_CHANGE_RESTORED);
  else
    run_new_game (self, slot, request);
}

void
fw_session_restore (FwSession *self)
{
  if (fw_session_shows_side_game (self))
    {
      request_recent (self, run_return);
    }
  else if (fw_session_can_restore (self))
    {
      fw_save_slot_restore (self->slot);
      fw_session_enter (self, self->slot, FALSE, FW_CHANGE_RESTORED);
    }
}
