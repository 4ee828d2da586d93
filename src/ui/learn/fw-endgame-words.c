/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A result and a pass are two things: luck has a say in the first, and none in the second. */

#include "ui/learn/fw-endgame-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/analysis/fw-coach-words.h"
#include "ui/widgets/fw-labels.h"

char *
fw_endgame_words_skill (double skill)
{
  double rounded = round (100 * skill) / 100;

  return fw_labels_percent (skill < FW_ATTEMPT_PASS_SKILL ? MIN (rounded, FW_ATTEMPT_PASS_SKILL - 0.01)
                                                          : rounded);
}

char *
fw_endgame_words_luck (double luck)
{
  long points = lround (100 * luck);

  return g_strdup_printf ("%s%ld", points > 0 ? "+" : points < 0 ? "−"
                                                                 : "",
                          labs (points));
}

char *
fw_endgame_words_figures (const FwAttemptResult *result)
{
  g_autofree char *skill = fw_endgame_words_skill (result->skill);
  g_autofree char *luck = fw_endgame_words_luck (result->luck);
  GString         *text = g_string_new (NULL);

  /* Translators: a percentage, and a number with its sign. */
  g_string_printf (text, _ ("Skill %s · Luck %s"), skill, luck);
  if (result->is_helped)
    fw_labels_append (text, " · ", g_strdup (_ ("With a hint")));

  return g_string_free (text, FALSE);
}

const char *
fw_endgame_words_verdict (const FwAttemptResult *result)
{
  if (result->is_passed)
    return result->is_won ? C_ ("endgame", "Won by Skill") : C_ ("endgame", "Passed, With Bad Luck");

  return result->is_won ? C_ ("endgame", "Won") : C_ ("endgame", "Lost");
}

char *
fw_endgame_words_task (guint rank)
{
  g_autofree char *tile = fw_labels_tile (rank);

  /* Translators: the task of an endgame. %s is a tile. */
  return g_strdup_printf (_ ("Build another %s"), tile);
}

char *
fw_endgame_words_ending (FwDrill *drill)
{
  const FwAttempt     *attempt = fw_drill_get_attempt (drill);
  const FwAttemptTurn *last = fw_attempt_get_turn (attempt, fw_attempt_get_n_moves (attempt));
  const FwEndgameKeys *first = &fw_attempt_get_turn (attempt, 0)->keys;
  g_autofree char     *chance = fw_coach_words_chance (first->chances[first->best]);

  if (fw_attempt_get_state (attempt) == FW_ATTEMPT_WON)
    return g_strdup_printf (_ ("From this start, perfect play has a chance of %s."), chance);
  if (fw_board_is_over (&last->board))
    return g_strdup (_ ("No move is left."));
  if (fw_attempt_get_state (attempt) == FW_ATTEMPT_SHIFTED)
    return g_strdup (_ ("A big tile has left its place. That ends the drill, not the game: in a real "
                        "game you could play on, and might still win."));

  return g_strdup (_ ("The big tiles can no longer keep their places. That ends the drill, not the "
                      "game: in a real game you could play on, and might still win."));
}

char *
fw_endgame_words_outcome (FwDrill *drill)
{
  const FwAttemptResult *result = fw_drill_get_result (drill);
  g_autofree char       *needed = fw_labels_percent (FW_ATTEMPT_PASS_SKILL);

  if (result == NULL)
    return g_strdup (_ ("This was practice, so no result is kept."));
  if (result->is_helped)
    return g_strdup (_ ("You had a hint from the analysis board, so this is no pass."));
  if (fw_drill_is_daily (drill))
    return g_strdup (_ ("This result stands. You can copy it on Today."));
  if (result->is_passed)
    return g_strdup (_ ("You have passed this endgame."));
  if (result->skill >= FW_ATTEMPT_PASS_SKILL)
    return g_strdup (_ ("Bad luck ended this one too soon to show your skill. Try again."));

  return g_strdup_printf (_ ("To pass, you need a skill of %s, whether you win or not."), needed);
}
