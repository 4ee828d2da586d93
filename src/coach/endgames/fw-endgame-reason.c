/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table says how bad a move is, but not why. Three reasons are tried in turn: the move shifts a
 * held tile; it risks, within a few moves, that every key does; or the coach sees what it spoils.
 * Each is a fact about the board. If none holds, the sentence gives the two chances alone. */

#include "config.h"

#include "coach/endgames/fw-endgame-reason.h"

#include <glib/gi18n.h>

#include "coach/advice/fw-contrast.h"

#define MOST_MOVES 3

/* A risk is the reason if it explains this share of what the move gives away. */
#define EXPLAINED_SHARE 0.4

static double find_risk (const FwEndgame *endgame,
                         const FwBoard   *board,
                         FwDirection      move,
                         guint            n_moves);

static double
find_least_risk (const FwEndgame *endgame,
                 const FwBoard   *board,
                 guint            n_moves)
{
  double least = 1;

  for (FwDirection move = 0; move < FW_N_DIRECTIONS && least > 0; move++)
    {
      double risk = find_risk (endgame, board, move, n_moves);

      least = MIN (least, risk);
    }

  return least;
}

/* The chance of failing by @move or by one of the next @n_moves, however careful those are. */
static double
find_risk (const FwEndgame *endgame,
           const FwBoard   *board,
           FwDirection      move,
           guint            n_moves)
{
  FwBoard         after = *board;
  FwEndgameResult result = fw_endgame_slide (endgame, &after, move);
  double          sum = 0;

  if (result != FW_ENDGAME_GOES_ON || n_moves == 0)
    return result == FW_ENDGAME_NO_MOVE || result == FW_ENDGAME_FAILED;

  for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
    for (guint rank = 1; rank <= 2 && after.ranks[cell] == 0; rank++)
      {
        after.ranks[cell] = rank;
        sum += (rank == 1 ? 9 : 1) * find_least_risk (endgame, &after, n_moves - 1);
        after.ranks[cell] = 0;
      }

  return sum / (10 * fw_board_count_empty (&after));
}

static char *
tell_shift (const FwEndgame     *endgame,
            const FwAttemptTurn *turn,
            guint8              *lit)
{
  g_autofree char *tile = NULL;
  FwBoard          after = turn->board;
  FwTrace          trace;
  guint            highest = 0;

  fw_board_slide (&after, turn->played, &trace);
  for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
    {
      lit[cell] = fw_endgame_is_held (endgame, cell) && trace.targets[cell] != cell;
      if (lit[cell])
        highest = MAX (highest, turn->board.ranks[cell]);
    }

  tile = g_strdup_printf ("%" G_GUINT64_FORMAT, fw_rank_to_value (highest));

  /* Translators: a move, as the first word of a sentence, and a tile. */
  return g_strdup_printf (_ ("%s shifts the %s, which must stand still."),
                          fw_explanation_name_move (turn->played, TRUE), tile);
}

/* NULL if there is no such risk. */
static char *
tell_risk (const FwEndgame     *endgame,
           const FwAttemptTurn *turn)
{
  const FwEndgameKeys *keys = &turn->keys;
  const char          *move = fw_explanation_name_move (turn->played, TRUE);
  double               loss = 1 - fw_attempt_get_share (keys, turn->played);

  for (guint n_moves = 1; n_moves <= MOST_MOVES; n_moves++)
    {
      double           risk = find_risk (endgame, &turn->board, turn->played, n_moves);
      g_autofree char *odds = fw_explanation_format_chance (risk);

      if (risk - find_risk (endgame, &turn->board, keys->best, n_moves) < EXPLAINED_SHARE * loss)
        continue;

      if (n_moves == 1)
        /* Translators: a move, as the first word of a sentence, and a percentage. */
        return g_strdup_printf (_ ("%s runs a risk of %s that the new tile leaves no move that keeps "
                                   "the big tiles still."),
                                move, odds);

      return g_strdup_printf (ngettext ("%s runs a risk of %s that you have to shift a big tile, or "
                                        "cannot move, within %u move.",
                                        "%s runs a risk of %s that you have to shift a big tile, or "
                                        "cannot move, within %u moves.",
                                        n_moves),
                              move, odds, n_moves);
    }

  return NULL;
}

static char *
tell_chances (const FwAttemptTurn *turn)
{
  g_autofree char *share =
      fw_explanation_format_chance (1 - fw_attempt_get_share (&turn->keys, turn->played));

  /* Translators: a move, as the first word of a sentence, and a percentage. */
  return g_strdup_printf (_ ("%s gives away %s of your chance of winning."),
                          fw_explanation_name_move (turn->played, TRUE), share);
}

char *
fw_endgame_reason_against (const FwEndgame     *endgame,
                           FwCorner             corner,
                           const FwAttemptTurn *turn,
                           gboolean             names_best,
                           guint8              *lit)
{
  FwRules       rules = fw_rules_default (FW_KIND_TILES);
  FwExplanation explanation;
  char         *risk;

  g_return_val_if_fail (turn->played < FW_N_DIRECTIONS, NULL);

  memset (lit, FALSE, FW_BOARD_MAX_CELLS);
  if (turn->keys.results[turn->played] == FW_ENDGAME_FAILED)
    return tell_shift (endgame, turn, lit);

  risk = tell_risk (endgame, turn);
  if (risk != NULL)
    return risk;

  explanation = fw_contrast_against (&turn->board, &rules, corner, turn->played, turn->keys.best);
  if (explanation.theme == FW_MOVE_THEME_OTHER)
    return tell_chances (turn);

  memcpy (lit, explanation.lit, sizeof explanation.lit);

  return names_best ? fw_explanation_to_text (&explanation)
                    : fw_explanation_to_text_without_answer (&explanation);
}

char *
fw_endgame_reason_tell (const FwEndgame     *endgame,
                        FwCorner             corner,
                        const FwAttemptTurn *turn,
                        guint8              *lit)
{
  FwGrade     grade = fw_attempt_grade (&turn->keys, turn->played);
  const char *move = fw_explanation_name_move (turn->played, TRUE);

  if (grade > FW_GRADE_GOOD)
    return fw_endgame_reason_against (endgame, corner, turn, TRUE, lit);

  memset (lit, FALSE, FW_BOARD_MAX_CELLS);

  /* Translators: %s is a move, as the first word of a sentence. */
  return grade == FW_GRADE_BEST ? g_strdup_printf (_ ("%s keeps the best chance."), move)
                                : g_strdup_printf (_ ("%s is nearly as good as the best move."), move);
}
