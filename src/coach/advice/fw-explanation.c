/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts an explanation into words. Every sentence takes its parts by name, so a translation may use
 * them in any order. */

#include "coach/advice/fw-explanation.h"

#include <glib/gi18n.h>
#include <math.h>

static const char *const sentences[] = {
  /* Translators: in the coach's sentences, keep the words in braces. {move} and {other} are
   * directions, {tile} and {small} the numbers on tiles, and {chance} and {better} percentages. The
   * base row is the row or column along the edge where a player keeps the biggest tiles. */
  [FW_REMARK_WEAKER] = N_ ("{move} leaves a board that is harder to play on than {other} does."),
  [FW_REMARK_LEAVES_CORNER] = N_ ("{move} pulls the {tile} out of its corner."),
  [FW_REMARK_SLIDES_CORNER] =
      N_ ("{move} slides the {tile} out of its corner, because the base row is open."),
  [FW_REMARK_STAYS_OUT] =
      N_ ("{move} leaves the {tile} out of its corner, while {other} puts it there."),
  [FW_REMARK_BLOCKS_WAY] =
      N_ ("{move} leaves the {tile}’s way back to its corner blocked, while {other} clears it."),
  [FW_REMARK_LEAVES_WALL] =
      N_ ("{move} pulls the {tile} off the wall, into the middle of the board."),
  [FW_REMARK_SLIDES_BASE] =
      N_ ("The base row is open, so {move} slides the {tile} away from the corner."),
  [FW_REMARK_LEAVES_OPEN] = N_ ("{move} leaves the base row open to slide, while {other} locks it."),
  [FW_REMARK_LIFTS_BASE] =
      N_ ("{move} takes the {tile} off the base row, where a small tile can take its place."),
  [FW_REMARK_FORCES] =
      N_ ("After {move}, the chance that {other} is the only move left is {chance}."),
  [FW_REMARK_TRAPS] = N_ ("{move} leaves the {tile} trapped among bigger tiles."),
  [FW_REMARK_DISORDERS] = N_ ("{move} leaves the tiles out of order, with the {small} nearer the "
                              "corner than the {tile}."),
  [FW_REMARK_MISSES_MERGE] = N_ ("{move} misses the merge of two {tile}s that {other} makes."),
  [FW_REMARK_MISSES_PAIR] =
      N_ ("{move} leaves two {tile}s apart, while {other} lines them up to merge."),
  [FW_REMARK_PARTS_PAIR] =
      N_ ("{move} pulls two {tile}s out of line, while {other} keeps them ready to merge."),
  [FW_REMARK_SCATTERS] = N_ ("{move} leaves two {tile}s farther apart than {other} does."),
  [FW_REMARK_BREAKS_CHAIN] = N_ ("{move} leaves the {small} apart from the {tile}, while {other} "
                                 "has them side by side, in order."),
  [FW_REMARK_CROWDS] =
      N_ ("{move} leaves the board more crowded than {other}, which merges more tiles."),
  [FW_REMARK_STRONGEST] = N_ ("{move} is the coach’s choice, though no single tile decides it."),
  [FW_REMARK_ONLY_MOVE] = N_ ("{move} is the only move."),
  [FW_REMARK_ANY_MOVE] = N_ ("Any move will do here."),
  [FW_REMARK_GIVES_UP_CORNER] = N_ ("{move} takes the {tile} out of its corner, but here that "
                                    "gives a better chance than staying."),
  [FW_REMARK_MUST_LEAVE] =
      N_ ("Every move takes the {tile} out of its corner, and {move} does the least harm."),
  [FW_REMARK_KEEPS_CORNER] =
      N_ ("{move} keeps the {tile} in its corner, while {other} pulls it out."),
  [FW_REMARK_RETURNS] = N_ ("{move} brings the {tile} to its corner."),
  [FW_REMARK_CLEARS_WAY] = N_ ("{move} clears the {tile}’s way back to its corner, and {chance} of "
                               "new tiles leave it open."),
  [FW_REMARK_KEEPS_WALL] =
      N_ ("{move} keeps the {tile} on the wall, while {other} pulls it into the middle."),
  [FW_REMARK_KEEPS_BASE] =
      N_ ("{move} keeps the {tile} in the base row, while {other} moves it away."),
  [FW_REMARK_HOLDS_BASE] =
      N_ ("{move} keeps the {tile} by the corner, while {other} slides the open base row away."),
  [FW_REMARK_LOCKS_BASE] =
      N_ ("{move} leaves the base row locked, so that a sideways move cannot shift it."),
  [FW_REMARK_AVOIDS_FORCE] =
      N_ ("{move} keeps your options open, while {other} can force you off the base row."),
  [FW_REMARK_AVOIDS_TRAP] =
      N_ ("{move} gives the {tile} a way out, while {other} leaves it trapped."),
  [FW_REMARK_KEEPS_ORDER] = N_ ("{move} keeps better order than {other}, which leaves the {small} "
                                "nearer the corner than the {tile}."),
  [FW_REMARK_MERGES] = N_ ("{move} merges two {tile}s."),
  [FW_REMARK_PAIRS] = N_ ("{move} lines up two {tile}s to merge next."),
  [FW_REMARK_KEEPS_PAIR] =
      N_ ("{move} keeps two {tile}s ready to merge, while {other} pulls them out of line."),
  [FW_REMARK_GATHERS] = N_ ("{move} leaves two {tile}s closer together than {other} does."),
  [FW_REMARK_KEEPS_CHAIN] =
      N_ ("{move} has the {small} next to the {tile}, which it can join once it has doubled."),
  [FW_REMARK_MAKES_ROOM] = N_ ("{move} merges more tiles than {other}, which makes room."),
};

static const char *
get_sentence (const FwExplanation *explanation)
{
  guint n = explanation->n_moves;

  if (explanation->remark == FW_REMARK_LOSES && n == 1)
    return _ ("{move} loses the game at once.");

  if (explanation->remark == FW_REMARK_RISKS && n == 1)
    return _ ("With {move}, the risk of losing at once is {chance}.");

  if (explanation->remark == FW_REMARK_SAFER && n == 1)
    return _ ("{move} is safer than {other}, whose risk of losing at once is {chance}.");

  if (explanation->remark == FW_REMARK_LOSES)
    return ngettext ("{move} loses the game within {count} move, whatever follows.",
                     "{move} loses the game within {count} moves, whatever follows.", n);

  if (explanation->remark == FW_REMARK_RISKS)
    return ngettext ("With {move}, the risk of losing within {count} move is {chance}.",
                     "With {move}, the risk of losing within {count} moves is {chance}.", n);

  if (explanation->remark == FW_REMARK_SAFER)
    return ngettext ("{move} is safer than {other}, whose risk of losing within {count} move is "
                     "{chance}.",
                     "{move} is safer than {other}, whose risk of losing within {count} moves is "
                     "{chance}.",
                     n);

  if (explanation->remark == FW_REMARK_STALLS)
    return ngettext ("{move} stalls a chain of merges: the chance of making a new {tile} within "
                     "{count} move is {chance}, against {better} after {other}.",
                     "{move} stalls a chain of merges: the chance of making a new {tile} within "
                     "{count} moves is {chance}, against {better} after {other}.",
                     n);

  if (explanation->remark == FW_REMARK_STARTS_CHAIN)
    return ngettext ("{move} sets up a chain of merges: the chance of making a new {tile} within "
                     "{count} move is {better}.",
                     "{move} sets up a chain of merges: the chance of making a new {tile} within "
                     "{count} moves is {better}.",
                     n);

  return _ (sentences[explanation->remark]);
}

const char *
fw_explanation_name_move (FwDirection direction,
                          gboolean    is_first)
{
  static const char *const first[FW_N_DIRECTIONS] = {
    /* Translators: a move as the subject that begins a sentence: “Up merges two 8s.” */
    [FW_DIRECTION_UP] = NC_ ("first word", "Up"),
    [FW_DIRECTION_RIGHT] = NC_ ("first word", "Right"),
    [FW_DIRECTION_DOWN] = NC_ ("first word", "Down"),
    [FW_DIRECTION_LEFT] = NC_ ("first word", "Left"),
  };
  static const char *const later[FW_N_DIRECTIONS] = {
    /* Translators: a move within a sentence: “…, while Up pulls it out.” */
    [FW_DIRECTION_UP] = NC_ ("later word", "Up"),
    [FW_DIRECTION_RIGHT] = NC_ ("later word", "Right"),
    [FW_DIRECTION_DOWN] = NC_ ("later word", "Down"),
    [FW_DIRECTION_LEFT] = NC_ ("later word", "Left"),
  };

  g_return_val_if_fail (direction < FW_N_DIRECTIONS, NULL);

  return is_first ? g_dpgettext2 (NULL, "first word", first[direction])
                  : g_dpgettext2 (NULL, "later word", later[direction]);
}

char *
fw_explanation_format_chance (double chance)
{
  int percent = (int) lround (100 * chance);

  return g_strdup_printf (_ ("%d%%"), chance > 0 && chance < 1 ? CLAMP (percent, 1, 99) : percent);
}

/* Frees @part. */
static void
fill (GString    *text,
      const char *name,
      char       *part)
{
  g_string_replace (text, name, part, 0);
  g_free (part);
}

static char *
write_sentence (const FwExplanation *explanation,
                const char          *other)
{
  GString *text;

  g_return_val_if_fail (explanation != NULL && explanation->remark <= FW_REMARK_STARTS_CHAIN, NULL);

  text = g_string_new (get_sentence (explanation));
  fill (text, "{move}",
        g_strdup (
            fw_explanation_name_move (explanation->move, g_str_has_prefix (text->str, "{move}"))));
  fill (text, "{other}", g_strdup (other));
  fill (text, "{tile}", g_strdup_printf ("%" G_GUINT64_FORMAT, fw_rank_to_value (explanation->rank)));
  fill (text, "{small}",
        g_strdup_printf ("%" G_GUINT64_FORMAT, fw_rank_to_value (explanation->second_rank)));
  fill (text, "{count}", g_strdup_printf ("%u", explanation->n_moves));
  fill (text, "{chance}", fw_explanation_format_chance (explanation->chance));
  fill (text, "{better}", fw_explanation_format_chance (explanation->better_chance));

  return g_string_free (text, FALSE);
}

char *
fw_explanation_to_text (const FwExplanation *explanation)
{
  return write_sentence (explanation, fw_explanation_name_move (explanation->other, FALSE));
}

char *
fw_explanation_to_text_without_answer (const FwExplanation *explanation)
{
  /* Here the other direction is the one that is forced, and gives nothing away. */
  if (explanation->remark == FW_REMARK_FORCES)
    return fw_explanation_to_text (explanation);

  /* Translators: stands for {other} in the coach's sentences, while the player looks for it. */
  return write_sentence (explanation, _ ("another move"));
}
