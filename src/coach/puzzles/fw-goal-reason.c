/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Says why a move serves a goal or fails it. The search has settled which move is better, so all
 * that is left is to find a difference, between the boards that two moves leave, that bears on the
 * goal, and that holds wherever the new tile falls or comes with its chance. Each function returns
 * NULL if it has nothing to say. */

#include "coach/puzzles/fw-goal-reason.h"

#include <glib/gi18n.h>

#include "coach/advice/fw-explanation.h"
#include "coach/advice/fw-outcome.h"

#define LIKELY 0.5

typedef struct
{
  const FwGoal  *goal;
  const FwBoard *board;
  const char    *name; /* of the move that is spoken of */
  guint          top;  /* the highest tile */
  FwOutcome      better;
  FwOutcome      worse;
  guint8        *lit;
} Pair;

static Pair
compare (const FwGoal  *goal,
         const FwBoard *board,
         FwDirection    better,
         FwDirection    worse,
         guint8        *lit)
{
  Pair pair = { goal, board, .top = fw_rank_to_value (fw_board_get_highest_rank (board)) };

  pair.lit = memset (lit, 0, FW_BOARD_MAX_CELLS);
  fw_outcome_init (&pair.better, board, better);
  fw_outcome_init (&pair.worse, board, worse);

  return pair;
}

static gboolean
holds (const Pair      *self,
       const FwOutcome *outcome)
{
  return fw_goal_holds_corner (self->goal, &outcome->after);
}

static void
light_top (const Pair *self)
{
  for (guint cell = 0; cell < FW_GOAL_CELLS; cell++)
    self->lit[cell] = fw_rank_to_value (self->board->ranks[cell]) == self->top;
}

/* Whether a merge of two tiles of @rank, @delay moves from now, can still go into the goal. */
static gboolean
is_link (const FwGoal *goal,
         guint         rank,
         guint         delay)
{
  return goal->rank == 0 || (rank < goal->rank && rank + goal->n_moves >= goal->rank + delay);
}

static char *
praise_corner (const Pair *self)
{
  const FwRules rules = fw_rules_default (FW_KIND_TILES);
  gboolean      was_held = fw_goal_holds_corner (self->goal, self->board);

  light_top (self);

  for (FwDirection next = 0; next < FW_N_DIRECTIONS && !holds (self, &self->better); next++)
    {
      double           chance = fw_outcome_get_way (&self->better, &rules, next, self->goal->corner);
      g_autofree char *percent = fw_explanation_format_chance (chance);

      if (chance >= LIKELY)
        /* Translators: two moves, and a percentage. */
        return g_strdup_printf (
            _ ("%s prepares %s, which wins the corner back after %s of new tiles."), self->name,
            fw_explanation_name_move (next, FALSE), percent);
    }

  if (!holds (self, &self->better))
    return g_strdup_printf (was_held
                                ? _ ("%s lets go of the corner, but leaves the %u the best way back.")
                                : _ ("%s opens the best way back to the corner for the %u."),
                            self->name, self->top);
  if (!was_held)
    return g_strdup_printf (_ ("%s puts the biggest tile in the corner."), self->name);
  if (!holds (self, &self->worse) || self->goal->n_moves == 1)
    return g_strdup_printf (_ ("%s keeps the %u in its corner."), self->name, self->top);

  return g_strdup_printf (_ ("%s keeps the corner, and leaves you safe moves to follow."), self->name);
}

/* The chance that the goal is met by the new tile after the better move, or else by @next. */
static double
get_finish (const Pair *self,
            FwDirection next)
{
  const FwBoard *after = &self->better.after;
  guint          tenths = 0;

  for (guint i = 0; i < 2 * FW_GOAL_CELLS; i++)
    {
      FwBoard board = *after;

      if (board.ranks[i / 2] != 0)
        continue;

      board.ranks[i / 2] = 1 + i % 2;
      if (fw_goal_is_met (self->goal, &board) ||
          (fw_board_slide (&board, next, NULL) && fw_goal_is_met (self->goal, &board)))
        tenths += i % 2 == 0 ? 9 : 1;
    }

  return tenths / (10.0 * fw_board_count_empty (after));
}

static char *
praise_lock (const Pair *self)
{
  for (guint along = 0; along < FW_GOAL_SIDE; along++)
    fw_outcome_light (&self->better, fw_goal_get_base_cell (self->goal, along), self->lit);

  if (fw_goal_is_met (self->goal, &self->better.after))
    return g_strdup_printf (_ ("%s leaves the base row full, with nothing in it that can merge."),
                            self->name);

  for (FwDirection next = 0; next < FW_N_DIRECTIONS && self->goal->n_moves > 1; next++)
    {
      double           chance = get_finish (self, next);
      g_autofree char *percent = fw_explanation_format_chance (chance);

      if (chance >= LIKELY)
        /* Translators: two moves, and a percentage. */
        return g_strdup_printf (_ ("%s prepares %s, which locks the base row after %s of new tiles."),
                                self->name, fw_explanation_name_move (next, FALSE), percent);
    }

  return g_strdup_printf (_ ("%s gives the best chance to fill the base row in time."), self->name);
}

/* Whether two tiles of @rank have made one that has its equal next in line. */
static gboolean
leads_on (const FwOutcome *outcome,
          guint            rank)
{
  guint8 paired[FW_BOARD_MAX_CELLS] = { 0 };
  guint8 merged[FW_BOARD_MAX_CELLS] = { 0 };

  fw_outcome_light_pairs (outcome, rank + 1, paired);
  fw_outcome_light_merges (outcome, rank, merged);

  for (guint cell = 0; cell < FW_GOAL_CELLS; cell++)
    if (paired[cell] && merged[cell])
      return TRUE;

  return FALSE;
}

/* A chain begins at its small end. With @is_rivalled, what the worse move also does will serve. */
static char *
praise_merges (const Pair *self,
               gboolean    is_rivalled)
{
  const FwOutcome *better = &self->better, *worse = &self->worse;

  for (guint rank = 1; rank + 1 < FW_N_RANKS; rank++)
    {
      guint tile = fw_rank_to_value (rank);

      if (is_link (self->goal, rank, 0) && leads_on (better, rank) &&
          better->touching[rank + 1] == better->pairs[rank + 1] &&
          (is_rivalled || better->pairs[rank + 1] > worse->pairs[rank + 1]))
        {
          fw_outcome_light_pairs (better, rank + 1, self->lit);
          return g_strdup_printf (_ ("%s merges two %us, and the result is in line to merge again."),
                                  self->name, tile);
        }

      if (is_link (self->goal, rank, 0) &&
          better->merges[rank] > (is_rivalled ? 0 : worse->merges[rank]))
        {
          fw_outcome_light_merges (better, rank, self->lit);
          return g_strdup_printf (_ ("%s merges two %us."), self->name, tile);
        }

      if (is_link (self->goal, rank, 1) &&
          better->touching[rank] > (is_rivalled ? 0 : worse->pairs[rank]))
        {
          fw_outcome_light_pairs (better, rank, self->lit);
          return g_strdup_printf (_ ("%s leaves two %us in line, ready to merge next."), self->name,
                                  tile);
        }
    }

  return NULL;
}

/* 1 more than a cell next to the last empty one of @outcome that holds @rank. Else 0. */
static guint
find_by_gap (const FwOutcome *outcome,
             guint            rank)
{
  const guint8 *ranks = outcome->after.ranks;
  guint         gap = (const guint8 *) memchr (ranks, 0, FW_GOAL_CELLS) - ranks;

  for (guint cell = 0; cell < FW_GOAL_CELLS && outcome->tiles[0] == 1; cell++)
    {
      int distance = ABS ((int) (cell % FW_GOAL_SIDE - gap % FW_GOAL_SIDE)) +
                     ABS ((int) (cell / FW_GOAL_SIDE - gap / FW_GOAL_SIDE));

      if (distance == 1 && ranks[cell] == rank)
        return cell + 1;
    }

  return 0;
}

/* The last empty cell is safe if the new tile has a merge there. */
static char *
praise_gap (const Pair *self)
{
  guint two = find_by_gap (&self->better, 1);
  guint four = find_by_gap (&self->better, 2);

  if (two == 0 || (four == 0 && find_by_gap (&self->worse, 1) != 0))
    return NULL;

  fw_outcome_light (&self->better, two - 1, self->lit);
  if (four == 0)
    return g_strdup_printf (_ ("%s leaves the gap next to a 2, so most new tiles can merge."),
                            self->name);

  fw_outcome_light (&self->better, four - 1, self->lit);

  return g_strdup_printf (_ ("%s leaves the gap next to a 2 and a 4, so any new tile can merge."),
                          self->name);
}

/* Finds a move after @outcome that puts two tiles of @rank in line, if no new tile is in the way. */
static gboolean
find_sequel (const FwOutcome *outcome,
             guint            rank,
             FwOutcome       *sequel)
{
  for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
    {
      FwBoard after = outcome->after;

      if (!fw_board_slide (&after, move, NULL))
        continue;

      fw_outcome_init (sequel, &outcome->after, move);
      if (sequel->pairs[rank] > 0)
        return TRUE;
    }

  return FALSE;
}

/* Whether @sequel is still a move that puts two tiles of @rank in line, whatever tile comes first. */
static gboolean
is_sure (const FwOutcome *outcome,
         FwDirection      sequel,
         guint            rank)
{
  for (guint i = 0; i < 2 * FW_GOAL_CELLS; i++)
    {
      FwBoard   next = outcome->after;
      FwOutcome result;

      if (next.ranks[i / 2] != 0)
        continue;

      next.ranks[i / 2] = 1 + i % 2;
      fw_outcome_init (&result, &next, sequel);
      if (fw_board_equal (&result.after, &next) || result.pairs[rank] == 0)
        return FALSE;
    }

  return TRUE;
}

/* For a move that does nothing that can be seen until the next. */
static char *
praise_sequel (const Pair *self)
{
  for (guint rank = FW_N_RANKS - 1; rank > 0; rank--)
    {
      guint8    paired[FW_BOARD_MAX_CELLS] = { 0 };
      FwOutcome sequel;

      if (!is_link (self->goal, rank, 2) || self->worse.pairs[rank] > 0 ||
          find_sequel (&self->worse, rank, &sequel) ||
          !find_sequel (&self->better, rank, &sequel) ||
          !is_sure (&self->better, sequel.move, rank))
        continue;

      fw_outcome_light_pairs (&sequel, rank, paired);
      for (guint cell = 0; cell < FW_GOAL_CELLS; cell++)
        if (paired[cell])
          fw_outcome_light (&self->better, cell, self->lit);

      /* Translators: the first two are directions, and the last is the number on a tile. */
      return g_strdup_printf (_ ("%s prepares %s, which can then put two %us in line."), self->name,
                              fw_explanation_name_move (sequel.move, FALSE),
                              (guint) fw_rank_to_value (rank));
    }

  return NULL;
}

char *
fw_goal_reason_for (const FwGoal    *goal,
                    const FwBoard   *board,
                    const FwChances *chances,
                    FwDirection      move,
                    guint8          *lit)
{
  FwDirection rival = fw_chances_get_best (chances, move);
  const char *name = fw_explanation_name_move (move, TRUE);
  char       *text;
  Pair        pair;

  g_return_val_if_fail (chances->of[move] != FW_NO_MOVE, NULL);

  pair = compare (goal, board, move, chances->of[rival] != FW_NO_MOVE ? rival : move, lit);
  pair.name = name;

  if (chances->of[rival] == FW_NO_MOVE)
    return g_strdup_printf (_ ("%s is the only move."), name);
  if (goal->kind == FW_GOAL_CORNER || goal->kind == FW_GOAL_HOLD)
    return praise_corner (&pair);
  if (goal->kind == FW_GOAL_LOCK)
    return praise_lock (&pair);

  text = praise_merges (&pair, FALSE);
  if (text == NULL && goal->kind == FW_GOAL_SURVIVE)
    text = praise_gap (&pair);

  /* A merge that a losing move also makes is not what saves the game. */
  if (text == NULL && (goal->kind != FW_GOAL_SURVIVE || chances->of[rival] >= chances->of[move]))
    text = praise_merges (&pair, TRUE);
  if (text == NULL)
    text = praise_sequel (&pair);

  return text != NULL ? text
                      : g_strdup_printf (
                            _ ("%s puts the tiles where the next moves can use them best."), name);
}

/* For a move that has the corner, and yet may lose it. */
static char *
blame_sequel (const Pair *self)
{
  const FwRules rules = fw_rules_default (FW_KIND_TILES);

  for (FwDirection next = 0; next < FW_N_DIRECTIONS && self->goal->n_moves > 1; next++)
    {
      FwBoard after = self->worse.after;

      if (fw_board_slide (&after, next, NULL) && !fw_goal_holds_corner (self->goal, &after) &&
          fw_outcome_get_force (&self->worse, &rules, next) > 0)
        /* Translators: each %s is a direction. */
        return g_strdup_printf (_ ("After %s, a new tile can leave %s as your only move."),
                                fw_explanation_name_move (self->worse.move, FALSE),
                                fw_explanation_name_move (next, FALSE));
    }

  return g_strdup_printf (
      _ ("%s has the corner for now, but new tiles can then leave you no safe move."), self->name);
}

static char *
blame_corner (const Pair *self,
              double      chance)
{
  gboolean is_whole_goal = self->goal->kind == FW_GOAL_CORNER || self->goal->kind == FW_GOAL_HOLD;

  if (!fw_goal_has_corner (self->goal) || (holds (self, &self->worse) && !is_whole_goal))
    return NULL;

  light_top (self);

  if (holds (self, &self->worse))
    return blame_sequel (self);
  if (fw_goal_holds_corner (self->goal, self->board))
    return g_strdup_printf (_ ("%s pulls the %u out of its corner."), self->name, self->top);

  return g_strdup_printf (chance == 0
                              ? _ ("%s leaves the %u no way back to the corner in time.")
                              : _ ("%s leaves the %u out of the corner, with a worse way back."),
                          self->name, self->top);
}

/* For the tile that is to grow in the ring. */
static char *
blame_ring (const Pair *self)
{
  guint cell = self->goal->cell;
  guint rank = self->board->ranks[cell];
  guint tile = fw_rank_to_value (rank);

  if (self->goal->kind != FW_GOAL_GROW || rank == 0 || self->better.trace.targets[cell] != cell)
    return NULL;

  self->lit[cell] = TRUE;
  if (self->worse.trace.targets[cell] != cell)
    return g_strdup_printf (_ ("%s slides the %u out of the ring."), self->name, tile);
  if (self->worse.after.ranks[cell] == rank && fw_outcome_get_walls (&self->worse, cell) > 0 &&
      fw_outcome_get_walls (&self->better, cell) == 0)
    return g_strdup_printf (_ ("%s leaves the ringed %u walled in by bigger tiles."), self->name, tile);

  self->lit[cell] = FALSE;

  return NULL;
}

/* On the way to a ring, a merge may be of use without being needed. */
static char *
blame_merges (const Pair *self)
{
  const FwOutcome *better = &self->better, *worse = &self->worse;

  for (guint rank = 1; rank < self->goal->rank; rank++)
    {
      guint tile = fw_rank_to_value (rank);

      if (is_link (self->goal, rank, 0) && better->merges[rank] > worse->merges[rank])
        return g_strdup_printf (self->goal->kind == FW_GOAL_MAKE
                                    ? _ ("%s misses a merge of two %us that the goal needs.")
                                    : _ ("%s passes up a merge of two %us."),
                                self->name, tile);

      if (is_link (self->goal, rank, 1) && better->pairs[rank] > 0 && worse->pairs[rank] == 0 &&
          worse->tiles[rank] >= 2)
        return g_strdup_printf (_ ("%s leaves the %us out of line."), self->name, tile);
    }

  return NULL;
}

char *
fw_goal_reason_against (const FwGoal    *goal,
                        const FwBoard   *board,
                        const FwChances *chances,
                        FwDirection      move,
                        guint8          *lit)
{
  const char *name = fw_explanation_name_move (move, TRUE);
  char       *text;
  Pair        pair;

  g_return_val_if_fail (chances->of[move] != FW_NO_MOVE, NULL);

  pair = compare (goal, board, fw_chances_get_best (chances, FW_N_DIRECTIONS), move, lit);
  pair.name = name;

  if (goal->kind == FW_GOAL_SURVIVE)
    return g_strdup_printf (chances->of[move] == 0
                                ? _ ("%s lets the board fill up, whatever tiles come.")
                                : _ ("%s needs luck with the new tiles, or the board fills up."),
                            name);

  text = blame_corner (&pair, chances->of[move]);
  if (text == NULL)
    text = blame_ring (&pair);
  if (text == NULL)
    text = blame_merges (&pair);
  if (text == NULL && goal->kind == FW_GOAL_LOCK)
    text = g_strdup_printf (chances->of[move] == 0
                                ? _ ("%s leaves no way to lock the base row in time.")
                                : _ ("%s leaves it to luck to close the base row."),
                            name);

  return text != NULL
             ? text
             : g_strdup_printf (_ ("%s makes it harder to bring the right tiles together in time."),
                                name);
}
