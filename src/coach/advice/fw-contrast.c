/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each test below looks at the boards that two moves leave, and fills in an explanation if the
 * worse move has a flaw that the better one lacks. A test returns the flaw's weight, which is about
 * the rank of the tile at stake, or 0. The heaviest flaw is the one that is told. */

#include "coach/advice/fw-contrast.h"

#include "coach/exact/fw-risk.h"
#include "coach/advice/fw-chain.h"
#include "coach/advice/fw-outcome.h"

/* Below this rank, 16, no tile is worth guarding. */
#define LEAST_BIG_RANK 4

/* Below this rank, 1024, the next merge is reason enough. */
#define LEAST_CHAIN_TOP 10

#define RISK_HORIZON 4
#define LEAST_RISK 0.08
#define LEAST_FORCE 0.05
#define LEAST_WAY 0.5

/* Outweighs any tile. */
#define GRAVE FW_N_RANKS

typedef struct
{
  const FwBoard *board;
  const FwRules *rules;
  FwCorner       corner;
  guint          top; /* the highest rank on the board */
  FwOutcome      worse;
  FwOutcome      better;
} Contrast;

typedef double (*Test) (const Contrast *contrast, FwExplanation *found);

static const struct
{
  FwMoveTheme theme;
  FwRemark    praise; /* the same fact, said of the better move */
} remarks[] = {
  [FW_REMARK_WEAKER] = { FW_MOVE_THEME_OTHER, FW_REMARK_STRONGEST },
  [FW_REMARK_LOSES] = { FW_MOVE_THEME_RISK, FW_REMARK_SAFER },
  [FW_REMARK_RISKS] = { FW_MOVE_THEME_RISK, FW_REMARK_SAFER },
  [FW_REMARK_LEAVES_CORNER] = { FW_MOVE_THEME_CORNER, FW_REMARK_KEEPS_CORNER },
  [FW_REMARK_SLIDES_CORNER] = { FW_MOVE_THEME_CORNER, FW_REMARK_KEEPS_CORNER },
  [FW_REMARK_STAYS_OUT] = { FW_MOVE_THEME_CORNER, FW_REMARK_RETURNS },
  [FW_REMARK_BLOCKS_WAY] = { FW_MOVE_THEME_COMEBACK, FW_REMARK_CLEARS_WAY },
  [FW_REMARK_LEAVES_WALL] = { FW_MOVE_THEME_COMEBACK, FW_REMARK_KEEPS_WALL },
  [FW_REMARK_SLIDES_BASE] = { FW_MOVE_THEME_OPEN_BASE, FW_REMARK_HOLDS_BASE },
  [FW_REMARK_LEAVES_OPEN] = { FW_MOVE_THEME_OPEN_BASE, FW_REMARK_LOCKS_BASE },
  [FW_REMARK_LIFTS_BASE] = { FW_MOVE_THEME_ORDER, FW_REMARK_KEEPS_BASE },
  [FW_REMARK_FORCES] = { FW_MOVE_THEME_FORCED, FW_REMARK_AVOIDS_FORCE },
  [FW_REMARK_TRAPS] = { FW_MOVE_THEME_TRAPPED, FW_REMARK_AVOIDS_TRAP },
  [FW_REMARK_DISORDERS] = { FW_MOVE_THEME_ORDER, FW_REMARK_KEEPS_ORDER },
  [FW_REMARK_MISSES_MERGE] = { FW_MOVE_THEME_MERGE, FW_REMARK_MERGES },
  [FW_REMARK_MISSES_PAIR] = { FW_MOVE_THEME_MERGE, FW_REMARK_PAIRS },
  [FW_REMARK_PARTS_PAIR] = { FW_MOVE_THEME_MERGE, FW_REMARK_KEEPS_PAIR },
  [FW_REMARK_SCATTERS] = { FW_MOVE_THEME_MERGE, FW_REMARK_GATHERS },
  [FW_REMARK_BREAKS_CHAIN] = { FW_MOVE_THEME_ORDER, FW_REMARK_KEEPS_CHAIN },
  [FW_REMARK_CROWDS] = { FW_MOVE_THEME_MERGE, FW_REMARK_MAKES_ROOM },
  [FW_REMARK_STALLS] = { FW_MOVE_THEME_MERGE, FW_REMARK_STARTS_CHAIN },
};

static guint
get_base_cell (const Contrast *self,
               guint           along)
{
  return fw_corner_get_cell (self->corner, self->board->size, along, 0);
}

static void
light_base (const Contrast *self,
            FwExplanation  *found)
{
  for (guint along = 0; along < fw_corner_get_length (self->corner, self->board->size); along++)
    found->lit[get_base_cell (self, along)] = self->board->ranks[get_base_cell (self, along)] != 0;
}

static double
test_risk (const Contrast *self,
           FwExplanation  *found)
{
  double gap = 0;

  /* The nearest horizon is told, unless a later one shows much more. */
  for (guint n_moves = 1; n_moves <= RISK_HORIZON; n_moves++)
    {
      double risk = fw_risk_of_move (self->board, self->worse.move, self->rules, n_moves);
      double least =
          risk > 0 ? fw_risk_of_move (self->board, self->better.move, self->rules, n_moves) : 0;

      if (risk - least >= MAX (LEAST_RISK, 1.5 * gap))
        {
          gap = risk - least;
          found->remark = risk == 1 ? FW_REMARK_LOSES : FW_REMARK_RISKS;
          found->n_moves = n_moves;
          found->chance = risk;
        }
    }

  /* The way out is in the tiles that the better move merges, now or next. */
  fw_outcome_light_merges (&self->better, 0, found->lit);
  fw_outcome_light_pairs (&self->better, 0, found->lit);

  return gap == 0 ? 0 : gap >= 0.3 ? 2 * GRAVE
                                   : self->top - 1 + gap;
}

static double
test_corner (const Contrast *self,
             FwExplanation  *found)
{
  guint    cell = get_base_cell (self, 0);
  gboolean was_held = fw_corner_is_held (self->corner, self->board);

  if (self->top < LEAST_BIG_RANK || self->worse.after.ranks[cell] >= self->top ||
      self->better.after.ranks[cell] < self->top)
    return 0;

  if (!was_held)
    {
      found->remark = FW_REMARK_STAYS_OUT;
      found->rank = self->better.after.ranks[cell];
      fw_outcome_light (&self->better, cell, found->lit);
      return found->rank == self->top ? GRAVE : 0;
    }

  found->remark = FW_REMARK_LEAVES_CORNER;
  found->rank = self->top;
  found->lit[cell] = TRUE;

  if (self->worse.move == fw_direction_opposite (self->corner.side))
    {
      found->remark = FW_REMARK_SLIDES_CORNER;
      light_base (self, found);
    }

  return GRAVE;
}

/* The cell of the highest tile, if it is big, has no equal, and neither move merges one. */
static gboolean
find_top (const Contrast *self,
          guint          *cell)
{
  const guint8 *ranks = self->board->ranks;

  *cell = (const guint8 *) memchr (ranks, (int) self->top, sizeof self->board->ranks) - ranks;

  return self->top >= LEAST_BIG_RANK && self->worse.tiles[self->top] == 1 &&
         self->better.tiles[self->top] == 1 && self->worse.tiles[self->top + 1] == 0 &&
         self->better.tiles[self->top + 1] == 0;
}

static double
test_way_back (const Contrast *self,
               FwExplanation  *found)
{
  guint home = get_base_cell (self, 0);
  guint cell;

  if (!find_top (self, &cell) || self->worse.trace.targets[cell] == home ||
      self->better.trace.targets[cell] == home ||
      fw_outcome_get_way (&self->worse, self->rules, FW_N_DIRECTIONS, home) > 0)
    return 0;

  found->remark = FW_REMARK_BLOCKS_WAY;
  found->rank = self->top;
  found->chance = fw_outcome_get_way (&self->better, self->rules, FW_N_DIRECTIONS, home);
  found->lit[cell] = TRUE;

  return cell != home && found->chance >= LEAST_WAY ? GRAVE - 1 : 0;
}

static gboolean
is_on_wall (FwSize size,
            guint  cell)
{
  return cell % size.cols == 0 || cell % size.cols == size.cols - 1U || cell / size.cols == 0 ||
         cell / size.cols == size.rows - 1U;
}

static double
test_wall (const Contrast *self,
           FwExplanation  *found)
{
  FwSize size = self->board->size;
  guint  cell;

  if (!find_top (self, &cell) || !is_on_wall (size, cell) ||
      is_on_wall (size, self->worse.trace.targets[cell]) ||
      !is_on_wall (size, self->better.trace.targets[cell]))
    return 0;

  found->remark = FW_REMARK_LEAVES_WALL;
  found->rank = self->top;
  found->lit[cell] = TRUE;

  return GRAVE - 0.5;
}

/* Whether the worse move takes a big tile of the base row away from the corner or the edge. */
static double
test_base_moved (const Contrast *self,
                 FwExplanation  *found)
{
  gboolean is_sideways = self->worse.move == fw_direction_opposite (self->corner.side);

  if (!is_sideways && self->worse.move != fw_direction_opposite (self->corner.base))
    return 0;

  for (guint along = 0; along < fw_corner_get_length (self->corner, self->board->size); along++)
    {
      guint cell = get_base_cell (self, along);
      guint rank = self->board->ranks[cell];

      if (rank >= LEAST_BIG_RANK && rank > found->rank && self->worse.trace.targets[cell] != cell &&
          (self->better.trace.targets[cell] == cell || self->better.move == self->corner.side))
        {
          memset (found->lit, 0, sizeof found->lit);
          found->lit[cell] = TRUE;
          found->rank = rank;
        }
    }

  found->remark = is_sideways ? FW_REMARK_SLIDES_BASE : FW_REMARK_LIFTS_BASE;
  if (is_sideways)
    light_base (self, found);

  return found->rank > 0 ? found->rank + 1 : 0;
}

static double
test_base_open (const Contrast *self,
                FwExplanation  *found)
{
  if (self->top < LEAST_BIG_RANK || !fw_corner_is_held (self->corner, &self->better.after) ||
      !fw_corner_is_locked (self->corner, &self->better.after) ||
      fw_corner_is_locked (self->corner, &self->worse.after))
    return 0;

  found->remark = FW_REMARK_LEAVES_OPEN;
  light_base (self, found);

  return 3.2;
}

static double
test_forced (const Contrast *self,
             FwExplanation  *found)
{
  FwDirection fourth = fw_direction_opposite (self->corner.base);

  found->chance = fw_outcome_get_force (&self->worse, self->rules, fourth);
  if (self->top < LEAST_BIG_RANK ||
      found->chance < LEAST_FORCE || fw_outcome_get_force (&self->better, self->rules, fourth) > 0)
    return 0;

  found->remark = FW_REMARK_FORCES;
  found->other = fourth;
  light_base (self, found);

  return self->top;
}

static double
test_trapped (const Contrast *self,
              FwExplanation  *found)
{
  guint heaviest = 0;
  guint trapped = 0;

  for (guint cell = 0; cell < fw_size_get_cells (self->board->size); cell++)
    {
      guint target = self->worse.trace.targets[cell];
      guint walls;

      if (self->board->ranks[cell] == 0 ||
          self->board->ranks[cell] != self->worse.after.ranks[target])
        continue;

      walls = fw_outcome_get_walls (&self->worse, target);
      if (walls > heaviest &&
          fw_outcome_get_walls (&self->better, self->better.trace.targets[cell]) == 0)
        {
          heaviest = walls;
          trapped = cell;
        }
    }

  found->remark = FW_REMARK_TRAPS;
  found->rank = self->board->ranks[trapped];
  found->lit[trapped] = TRUE;

  return heaviest > 0 ? heaviest + 0.6 : 0;
}

static double
test_order (const Contrast *self,
            FwExplanation  *found)
{
  guint    big = 0;
  guint    small = 0;
  gboolean is_new =
      fw_outcome_find_disorder (&self->worse, &self->better, self->corner, TRUE, &big, &small);

  if (!is_new &&
      !fw_outcome_find_disorder (&self->worse, &self->better, self->corner, FALSE, &big, &small))
    return 0;

  found->remark = FW_REMARK_DISORDERS;
  found->rank = self->worse.after.ranks[big];
  found->second_rank = self->worse.after.ranks[small];
  fw_outcome_light (&self->worse, big, found->lit);
  fw_outcome_light (&self->worse, small, found->lit);

  /* Disorder that was there already is seldom what the move did wrong. */
  return is_new ? found->rank - 0.5 : 2.5;
}

static double
test_merge (const Contrast *self,
            FwExplanation  *found)
{
  for (guint rank = self->top; rank > 0; rank--)
    if (self->better.merges[rank] > self->worse.merges[rank])
      {
        found->remark = FW_REMARK_MISSES_MERGE;
        found->rank = rank;
        fw_outcome_light_merges (&self->better, rank, found->lit);

        /* A merge that can still be made next is only put off. */
        return self->worse.pairs[rank] > 0 ? rank / 2.0 : rank + 0.7;
      }

  return 0;
}

static double
test_pair (const Contrast *self,
           FwExplanation  *found)
{
  for (guint rank = self->top; rank > 0; rank--)
    if (self->better.touching[rank] > 0 && self->worse.pairs[rank] == 0 &&
        self->worse.merges[rank] == 0 && self->worse.tiles[rank] >= 2)
      {
        found->remark =
            fw_outcome_keeps_pair (&self->better, rank) ? FW_REMARK_PARTS_PAIR : FW_REMARK_MISSES_PAIR;
        found->rank = rank;
        fw_outcome_light_pairs (&self->better, rank, found->lit);
        return rank + 0.3;
      }

  return 0;
}

/* Whether the worse move leaves a big tile farther from its equal, or parts it from its half. */
static double
test_gaps (const Contrast *self,
           FwExplanation  *found)
{
  for (guint rank = self->top; rank >= LEAST_BIG_RANK; rank--)
    for (guint other = rank; other >= rank - 1; other--)
      {
        guint cells[2] = { 0 };
        guint wide = fw_outcome_measure_gap (&self->worse, rank, other, cells);
        guint narrow = fw_outcome_measure_gap (&self->better, rank, other, cells);

        if (narrow == 0 || narrow >= wide ||
            (other == rank ? self->worse.pairs[rank] > 0 : narrow > 1))
          continue;

        found->remark = other == rank ? FW_REMARK_SCATTERS : FW_REMARK_BREAKS_CHAIN;
        found->rank = rank;
        found->second_rank = other;
        fw_outcome_light (&self->better, cells[0], found->lit);
        fw_outcome_light (&self->better, cells[1], found->lit);
        return other - 1.2;
      }

  return 0;
}

static double
test_room (const Contrast *self,
           FwExplanation  *found)
{
  found->remark = FW_REMARK_CROWDS;
  fw_outcome_light_merges (&self->better, 0, found->lit);

  return self->better.trace.n_merges >= self->worse.trace.n_merges + 2 ? 3.4 : 0;
}

static double
test_chain (const Contrast *self,
            FwExplanation  *found)
{
  FwChain chain;

  if (!fw_chain_find (&chain, self->board, self->rules, self->corner, self->worse.move,
                      self->better.move))
    return 0;

  found->remark = FW_REMARK_STALLS;
  found->rank = chain.rank;
  found->n_moves = chain.n_moves;
  found->chance = chain.worse_chance;
  found->better_chance = chain.better_chance;
  fw_chain_light (&chain, self->board, found->lit);

  /* That of the two tiles that merge last, but less than a forced move's. */
  return MIN (chain.rank - 0.5, self->top - 0.1);
}

/* Whether @test, if it is one that takes time, could outweigh @heaviest with a flaw of @theme. */
static gboolean
is_worth_trying (const Contrast *self,
                 Test            test,
                 FwMoveTheme     theme,
                 double          heaviest)
{
  if (test == test_chain)
    return self->top >= LEAST_CHAIN_TOP &&
           (theme == FW_N_MOVE_THEMES ? heaviest < self->top
                                      : theme == FW_MOVE_THEME_MERGE && heaviest == 0);

  return test != test_risk || theme == FW_N_MOVE_THEMES || theme == FW_MOVE_THEME_RISK;
}

/* With FW_N_MOVE_THEMES, a flaw of any theme will do. */
static FwExplanation
find_gravest (const FwBoard *board,
              const FwRules *rules,
              FwCorner       corner,
              FwDirection    move,
              FwDirection    better,
              FwMoveTheme    theme)
{
  static const Test   tests[] = { test_risk, test_corner, test_way_back, test_wall,
                                  test_base_moved, test_base_open, test_forced, test_trapped,
                                  test_order, test_merge, test_pair, test_gaps,
                                  test_room, test_chain };
  const FwExplanation blank = { .move = move, .other = better };
  FwExplanation       gravest = blank;
  Contrast            contrast = { board, rules, corner };
  double              heaviest = 0;

  g_return_val_if_fail (board != NULL && rules != NULL, blank);

  contrast.top = fw_board_get_highest_rank (board);
  fw_outcome_init (&contrast.worse, board, move);
  fw_outcome_init (&contrast.better, board, better);

  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    {
      FwExplanation found = blank;
      double        weight = 0;

      if (is_worth_trying (&contrast, tests[i], theme, heaviest))
        weight = tests[i](&contrast, &found);

      if (weight > heaviest && (theme == FW_N_MOVE_THEMES || theme == remarks[found.remark].theme))
        {
          heaviest = weight;
          gravest = found;
        }
    }

  gravest.theme = remarks[gravest.remark].theme;

  return gravest;
}

FwExplanation
fw_contrast_against (const FwBoard *board,
                     const FwRules *rules,
                     FwCorner       corner,
                     FwDirection    move,
                     FwDirection    better)
{
  return find_gravest (board, rules, corner, move, better, FW_N_MOVE_THEMES);
}

gboolean
fw_contrast_has_theme (const FwBoard *board,
                       const FwRules *rules,
                       FwCorner       corner,
                       FwDirection    move,
                       FwDirection    better,
                       FwMoveTheme    theme)
{
  return find_gravest (board, rules, corner, move, better, theme).theme == theme;
}

static gboolean
keeps_corner (const FwBoard *board,
              guint          cell,
              FwDirection    move)
{
  FwBoard after = *board;

  return fw_board_slide (&after, move, NULL) && after.ranks[cell] >= board->ranks[cell];
}

FwExplanation
fw_contrast_for (const FwBoard     *board,
                 const FwRules     *rules,
                 FwCorner           corner,
                 const FwDirection *ranking,
                 guint              n_moves)
{
  FwExplanation found = { .remark = FW_REMARK_ONLY_MOVE };
  guint         cell;

  g_return_val_if_fail (board != NULL && ranking != NULL && n_moves > 0, found);

  found.move = ranking[0];
  cell = fw_corner_get_cell (corner, board->size, 0, 0);

  /* Advice that goes against the first rule of corner play must own up to it. */
  if (n_moves > 1 && board->ranks[cell] >= LEAST_BIG_RANK && fw_corner_is_held (corner, board) &&
      !keeps_corner (board, cell, ranking[0]))
    {
      found.theme = FW_MOVE_THEME_CORNER;
      found.remark = FW_REMARK_MUST_LEAVE;
      found.rank = board->ranks[cell];
      found.lit[cell] = TRUE;

      for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
        if (keeps_corner (board, cell, direction))
          found.remark = FW_REMARK_GIVES_UP_CORNER;

      return found;
    }

  /* The nearest rival is the move that the player is most likely to weigh against it. */
  for (guint i = 1; i < n_moves && found.theme == FW_MOVE_THEME_OTHER; i++)
    {
      found = fw_contrast_against (board, rules, corner, ranking[i], ranking[0]);
      found.remark = remarks[found.remark].praise;
      found.move = ranking[0];
      found.other = ranking[i];
    }

  return found;
}
