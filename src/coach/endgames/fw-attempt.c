/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An attempt is a list of turns, of which the last is the present position. Moves change the chance
 * of winning by skill alone, and new tiles by luck alone. So the chance at the start, less what the
 * moves gave away, plus the luck, is 1 for a win and 0 for a loss. */

#include "coach/endgames/fw-attempt.h"

#include "core/fw-random.h"

/* A start keeps this share of the chance of its table's. */
#define DEALT_SHARE 0.98
#define MOST_DEALS 64
#define MOST_DEALT_MOVES 8

struct _FwAttempt
{
  FwEndgameTable *table;
  FwCorner        corner;
  guint64         seed;
  guint           n_tiles; /* dealt so far, with those that were taken back */
  GArray         *turns;
  FwAttemptState  state;
  double          skill;
  gboolean        is_second_choice;
};

double
fw_attempt_get_share (const FwEndgameKeys *keys,
                      FwDirection          move)
{
  return keys->chances[keys->best] > 0 ? keys->chances[move] / keys->chances[keys->best] : 1;
}

FwGrade
fw_attempt_grade (const FwEndgameKeys *keys,
                  FwDirection          move)
{
  static const double least_shares[] = { 0.9999, 0.99, 0.95, 0.75 };
  FwGrade             grade = FW_GRADE_BEST;

  while (grade < FW_GRADE_BLUNDER && fw_attempt_get_share (keys, move) < least_shares[grade])
    grade++;

  return grade;
}

static FwAttemptTurn *
get_turn (const FwAttempt *self,
          guint            index)
{
  return &g_array_index (self->turns, FwAttemptTurn, index);
}

static FwAttemptTurn *
get_last_turn (const FwAttempt *self)
{
  return get_turn (self, self->turns->len - 1);
}

static double
get_chance (const FwAttemptTurn *turn)
{
  return turn->keys.has_move ? turn->keys.chances[turn->keys.best] : 0;
}

/* Draws as if the player kept the default corner, and returns the cell. */
static guint
add_tile (FwBoard *board,
          FwCorner corner,
          guint64  seed,
          guint    number)
{
  FwRules rules = fw_rules_default (FW_KIND_TILES);
  FwBoard upright = fw_corner_turn_board (corner, FW_CORNER_DEFAULT, board);
  guint   cell = fw_board_spawn (&upright, seed, number, &rules);

  *board = fw_corner_turn_board (FW_CORNER_DEFAULT, corner, &upright);

  return fw_corner_turn_cell (FW_CORNER_DEFAULT, corner, board->size, cell);
}

static FwAttemptTurn
look_up (const FwEndgameTable *table,
         const FwBoard        *board)
{
  FwAttemptTurn turn = { *board, .played = FW_N_DIRECTIONS };

  if (!fw_endgame_table_look_up (table, board, &turn.keys))
    g_return_val_if_reached (turn);

  return turn;
}

/* Returns FALSE if no good move goes on with the endgame. */
static gboolean
wander (const FwEndgameTable *table,
        FwAttemptTurn        *turn,
        FwCorner              corner,
        guint64               seed)
{
  guint first = fw_random_below (seed, 0, FW_N_DIRECTIONS);

  for (guint i = 0; i < FW_N_DIRECTIONS; i++)
    {
      FwDirection move =
          fw_corner_turn_direction (FW_CORNER_DEFAULT, corner, (first + i) % FW_N_DIRECTIONS);

      if (turn->keys.results[move] == FW_ENDGAME_GOES_ON &&
          fw_attempt_grade (&turn->keys, move) <= FW_GRADE_GOOD)
        {
          fw_board_slide (&turn->board, move, NULL);
          add_tile (&turn->board, corner, seed, 1);
          *turn = look_up (table, &turn->board);
          return TRUE;
        }
    }

  return FALSE;
}

FwBoard
fw_attempt_deal (const FwEndgameTable *table,
                 FwCorner              corner,
                 guint64               seed)
{
  const FwEndgame *endgame = fw_endgame_table_get_endgame (table);
  FwAttemptTurn    first = look_up (table, &endgame->start);

  /* Few enough that nearly all of the tile is still to be built. */
  guint n_moves = CLAMP (fw_rank_to_value (endgame->rank) / 8, 1, MOST_DEALT_MOVES);

  for (guint deal = 0; deal < MOST_DEALS; deal++)
    {
      guint64       deal_seed = fw_random_bits (~seed, deal);
      FwAttemptTurn turn = first;
      guint         n_made = 0;

      while (n_made < n_moves && wander (table, &turn, corner, fw_random_bits (deal_seed, n_made)))
        n_made++;

      if (n_made == n_moves && get_chance (&turn) >= DEALT_SHARE * get_chance (&first))
        return turn.board;
    }

  return first.board;
}

static void
arrive (FwAttempt     *self,
        const FwBoard *board)
{
  FwAttemptTurn turn = look_up (self->table, board);

  g_array_append_val (self->turns, turn);
  self->state = get_chance (&turn) > 0 ? FW_ATTEMPT_PLAYING : FW_ATTEMPT_HOPELESS;
}

FwAttempt *
fw_attempt_new (FwEndgameTable *table,
                const FwBoard  *start,
                FwCorner        corner,
                guint64         seed)
{
  FwAttempt *self;

  g_return_val_if_fail (table != NULL && start != NULL, NULL);

  self = g_new (FwAttempt, 1);
  *self = (FwAttempt){ fw_endgame_table_ref (table), corner, seed, .skill = 1 };
  self->turns = g_array_new (FALSE, FALSE, sizeof (FwAttemptTurn));
  arrive (self, start);

  return self;
}

void
fw_attempt_free (FwAttempt *self)
{
  fw_endgame_table_unref (self->table);
  g_array_unref (self->turns);
  g_free (self);
}

FwAttemptState
fw_attempt_get_state (const FwAttempt *self)
{
  return self->state;
}

guint
fw_attempt_get_n_moves (const FwAttempt *self)
{
  return self->turns->len - 1;
}

const FwAttemptTurn *
fw_attempt_get_turn (const FwAttempt *self,
                     guint            index)
{
  g_return_val_if_fail (index < self->turns->len, NULL);

  return get_turn (self, index);
}

gboolean
fw_attempt_play (FwAttempt  *self,
                 FwDirection direction,
                 FwTrace    *trace)
{
  FwAttemptTurn  *turn = get_last_turn (self);
  FwAttemptTurn   next = { turn->board, .played = FW_N_DIRECTIONS };
  FwEndgameResult result;

  g_return_val_if_fail (direction < FW_N_DIRECTIONS && trace != NULL, FALSE);

  if (self->state != FW_ATTEMPT_PLAYING || !fw_board_slide (&next.board, direction, trace))
    return FALSE;

  turn->played = direction;
  if (!self->is_second_choice)
    self->skill *= fw_attempt_get_share (&turn->keys, direction);
  self->is_second_choice = FALSE;

  result = turn->keys.results[direction];
  if (result == FW_ENDGAME_GOES_ON)
    {
      trace->spawned = add_tile (&next.board, self->corner, self->seed, self->n_tiles++);
      arrive (self, &next.board);
      return TRUE;
    }

  trace->spawned = FW_BOARD_MAX_CELLS;
  g_array_append_val (self->turns, next);
  self->state = result == FW_ENDGAME_WON ? FW_ATTEMPT_WON : FW_ATTEMPT_SHIFTED;

  return TRUE;
}

void
fw_attempt_take_back (FwAttempt *self,
                      guint      index)
{
  g_return_if_fail (index < fw_attempt_get_n_moves (self));

  g_array_set_size (self->turns, index + 1);
  get_last_turn (self)->played = FW_N_DIRECTIONS;
  self->state = FW_ATTEMPT_PLAYING;
  self->is_second_choice = TRUE;
}

double
fw_attempt_get_skill (const FwAttempt *self)
{
  return self->skill;
}

double
fw_attempt_get_luck (const FwAttempt *self)
{
  double luck = 0;

  for (guint i = 0; i < fw_attempt_get_n_moves (self); i++)
    {
      const FwAttemptTurn *turn = get_turn (self, i);

      if (turn->keys.results[turn->played] == FW_ENDGAME_GOES_ON)
        luck += get_chance (get_turn (self, i + 1)) - turn->keys.chances[turn->played];
    }

  return luck;
}

gboolean
fw_attempt_is_passed (const FwAttempt *self)
{
  /* A move brings a little more than 2, so building the tile takes nearly half its value in moves. */
  guint64 half_way = fw_rank_to_value (fw_endgame_table_get_endgame (self->table)->rank) / 4;

  return self->state != FW_ATTEMPT_PLAYING && self->skill >= FW_ATTEMPT_PASS_SKILL &&
         (self->state == FW_ATTEMPT_WON || fw_attempt_get_n_moves (self) >= half_way);
}
