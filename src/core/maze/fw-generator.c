/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes a maze by drafting several and keeping the best. Each style has its own way to draft one
 * and to judge it. Saved games and codes depend on every draw and every tie here and in the
 * fw-draft-*.c files, so none may change: docs/maze-generators.md specifies them. */

#include "core/maze/fw-generator.h"

/* Drafting gives up on the wanted merit after this many. */
#define MAX_DRAFTS 1000

static const struct
{
  guint (*draft) (FwMazePlan *plan, FwDice *dice);
  guint max_usual_drafts;
  guint cell_budget; /* a larger maze has fewer drafts, and so takes no longer */
} styles[FW_N_STYLES] = {
  [FW_STYLE_CLASSIC] = { fw_draft_classic, 1, 0 },
  [FW_STYLE_BRANCHING] = { fw_draft_branching, 32, 16000 },
  [FW_STYLE_ICE] = { fw_draft_ice, 48, 24000 },
  [FW_STYLE_GEMS] = { fw_draft_gems, 12, 6000 },
};

FwDirection
fw_dice_pick_side (FwDice *dice,
                   guint   sides)
{
  for (guint skip = fw_dice_roll (dice, __builtin_popcount (sides)); skip > 0; skip--)
    sides &= sides - 1;

  return __builtin_ctz (sides);
}

static guint
get_wanted_merit (FwSize  size,
                  FwStyle style)
{
  guint side = MIN (size.cols, size.rows);

  switch (style)
    {
    case FW_STYLE_BRANCHING:
      return MIN (side * 2 / 5, 8);
    case FW_STYLE_ICE:
      return MIN (side, 12);
    case FW_STYLE_GEMS:
      return 1;
    case FW_STYLE_CLASSIC:
    default:
      return 0;
    }
}

FwMazePlan
fw_generate (FwSize  size,
             FwStyle style,
             guint64 seed)
{
  guint      n_cells = fw_size_get_cells (size);
  guint      n_drafts = CLAMP (styles[style].cell_budget / n_cells, 1, styles[style].max_usual_drafts);
  guint      wanted = get_wanted_merit (size, style);
  FwDice     dice = { .seed = seed };
  FwMazePlan best = { .grid = { size, g_new0 (guint8, n_cells) } };
  guint      best_merit = styles[style].draft (&best, &dice);

  for (guint i = 1; i < n_drafts || (best_merit < wanted && i < MAX_DRAFTS); i++)
    {
      FwMazePlan draft = { .grid = { size, g_new0 (guint8, n_cells) } };
      guint      merit = styles[style].draft (&draft, &dice);

      if (merit > best_merit)
        {
          g_free (best.grid.openings);
          best = draft;
          best_merit = merit;
        }
      else
        {
          g_free (draft.grid.openings);
        }
    }

  return best;
}
