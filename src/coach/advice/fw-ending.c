/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells how a game was lost: the cause, its odds, what followed, and what had led up to it. */

#include "coach/advice/fw-ending.h"

#include <glib/gi18n.h>

#include "core/fw-text.h"

/* A smaller fall in the chances is not worth telling. */
#define LEAST_FALL 0.05

const char *
fw_cause_to_string (FwCause cause)
{
  return cause == FW_CAUSE_ERROR ? "error" : "luck";
}

const char *
fw_cause_get_label (FwCause cause)
{
  return cause == FW_CAUSE_ERROR ? _ ("Lost to an Error") : _ ("Lost to Bad Luck");
}

static void G_GNUC_PRINTF (2, 3)
    add_sentence (GString    *text,
                  const char *format,
                  ...)
{
  g_autofree char *sentence = NULL;
  va_list          arguments;

  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  fw_text_append_sentence (text, sentence);
}

static void
add_sequel (GString        *text,
            const FwEnding *self)
{
  const char *move = fw_explanation_name_move (self->forced, FALSE);
  guint       small = fw_rank_to_value (self->small_rank);

  if (self->sequel == FW_SEQUEL_FORCED)
    /* Translators: %s is a move. */
    add_sentence (text, _ ("A new tile left %s as the only move, which lifted the base row."), move);
  else if (self->sequel == FW_SEQUEL_FORCED_BURIED)
    /* Translators: %s is a move, and %u the number on a tile. */
    add_sentence (text, _ ("A new tile left %s as the only move, and a %u got under the base row."),
                  move, small);
  else if (self->sequel == FW_SEQUEL_BURIED)
    add_sentence (text, _ ("Then a %u got under the base row."), small);
  else if (self->sequel == FW_SEQUEL_CORNER_TAKEN)
    add_sentence (text, _ ("Then a %u took the corner."), small);
}

static void
add_error (GString        *text,
           const FwEnding *self,
           const char     *figures)
{
  g_autofree char *reason = fw_explanation_to_text_without_answer (&self->explanation);

  if (self->n_moves_left > 0)
    add_sentence (text, _ ("The game never recovered from move %u."), self->turn + 1);
  else
    add_sentence (text, _ ("Move %u ended the game."), self->turn + 1);

  add_sentence (text, "%s", reason);
  if (!fw_ending_is_gamble (self))
    add_sentence (text, "%s", figures);
}

static void
add_luck (GString        *text,
          const FwEnding *self,
          const char     *figures)
{
  g_autofree char *odds = fw_explanation_format_chance (self->odds);
  guint            tile = fw_rank_to_value (self->new_rank);

  if (self->n_moves_left > 0)
    add_sentence (text, _ ("The game never recovered from the new %u after move %u."), tile,
                  self->turn + 1);
  else
    add_sentence (text, _ ("The new %u after move %u ended the game."), tile, self->turn + 1);

  /* Translators: %s is a percentage. */
  add_sentence (text, _ ("The chance of a tile that bad was %s."), odds);
  if (self->n_moves_left > 0 && self->best_chance - self->played_chance >= LEAST_FALL)
    add_sentence (text, "%s", figures);
}

gboolean
fw_ending_is_gamble (const FwEnding *self)
{
  return self->explanation.theme == FW_MOVE_THEME_FORCED ||
         self->explanation.theme == FW_MOVE_THEME_RISK;
}

char *
fw_ending_to_text (const FwEnding *self,
                   const char     *figures)
{
  GString *text = g_string_new (NULL);

  if (self->cause == FW_CAUSE_ERROR)
    add_error (text, self, figures);
  else
    add_luck (text, self, figures);

  add_sequel (text, self);
  if (self->n_moves_left > 0)
    add_sentence (text,
                  ngettext ("The board locked up %u move later.",
                            "The board locked up %u moves later.", self->n_moves_left),
                  self->n_moves_left);

  if (self->burden == FW_BURDEN_CORNER)
    add_sentence (text, _ ("Your biggest tile had been out of its corner since move %u."),
                  self->burden_turn + 1);
  else if (self->burden == FW_BURDEN_BURIED)
    add_sentence (text, _ ("A small tile had been buried in the base row since move %u."),
                  self->burden_turn + 1);

  return g_string_free (text, FALSE);
}
