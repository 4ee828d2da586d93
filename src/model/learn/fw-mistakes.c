/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the player's reviews leave behind. A mistake is due at once, and its level counts the right
 * answers in a row: each makes it stay away longer, and the third solves it. A solved mistake keeps
 * its entry, so that another review of the game does not bring it back. */

#include "model/learn/fw-mistakes.h"

#include <math.h>

#include "model/game/fw-tiles-game.h"

/* The days until a mistake comes back, by level. */
static const guint intervals[] = { 1, 3, 7, 0 };

#define SOLVED (G_N_ELEMENTS (intervals) - 1)

/* A game is known by its code and its opening, which stay the same as it goes on. */
#define OPENING_MOVES 16
#define NAME_LENGTH 16

G_STATIC_ASSERT (FW_REVIEWED_FAULTS + FW_N_MOVE_THEMES == 10);

static char *
name_game (const FwRecord *record)
{
  g_autofree char *code = fw_setup_to_code (&record->setup);
  g_autoptr (GString) text = g_string_new (code);
  g_autofree char *digest = NULL;

  for (guint i = 0; i < MIN (OPENING_MOVES, fw_record_get_length (record)); i++)
    g_string_append_c (text, fw_direction_to_key (fw_record_get_move (record, i)));

  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);

  return g_strndup (digest, NAME_LENGTH);
}

static guint
number_corner (FwCorner corner)
{
  guint number = FW_N_CORNERS - 1;

  while (number > 0 && (fw_corner_from_number (number).base != corner.base ||
                        fw_corner_from_number (number).side != corner.side))
    number--;

  return number;
}

/* Of the move that follows the cursor of @game. */
static void
add_mistake (FwLearning      *self,
             FwGame          *game,
             const FwOpinion *opinion)
{
  const FwRecord  *record = fw_game_get_record (game);
  FwDirection      played = fw_record_get_move (record, record->cursor);
  FwBoard          board = *fw_tiles_game_get_board (FW_TILES_GAME (game));
  FwEntry          entry = { 0 };
  g_autofree char *name = fw_board_to_string (&board);

  if (fw_progress_find (fw_learning_get_progress (self), FW_ENTRY_MISTAKE, name) != NULL ||
      !fw_board_slide (&board, opinion->best, NULL))
    return;

  entry.at[FW_MISTAKE_DUE] = fw_learning_get_today ();
  entry.at[FW_MISTAKE_FOURS] = record->setup.rules.fours;
  entry.at[FW_MISTAKE_CORNER] = number_corner (opinion->corner);
  entry.at[FW_MISTAKE_COACH] = opinion->coach;
  entry.at[FW_MISTAKE_PLAYED] = played;
  entry.at[FW_MISTAKE_BEST] = opinion->best;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      entry.at[FW_MISTAKE_RIGHT] |= (direction != played && opinion->moves[direction].is_good)
                                    << direction;
      entry.at[FW_MISTAKE_CHANCES + direction] = lround (1000 * opinion->moves[direction].chance);
    }

  fw_learning_set_entry (self, FW_ENTRY_MISTAKE, name, &entry);
}

void
fw_learning_add_mistakes (FwLearning     *self,
                          FwGame         *game,
                          const FwReview *review)
{
  g_autoptr (FwGame) copy = NULL;

  g_return_if_fail (FW_IS_LEARNING (self) && FW_IS_TILES_GAME (game) && review != NULL);
  g_return_if_fail (review->n_verdicts <= fw_record_get_length (fw_game_get_record (game)));

  copy = fw_game_copy (game);
  for (guint i = 0; i < review->n_worst; i++)
    {
      fw_game_seek (copy, review->worst[i].turn);
      add_mistake (self, copy, &review->worst[i].opinion);
    }
}

gboolean
fw_learning_add_review (FwLearning     *self,
                        FwGame         *game,
                        const FwReview *review)
{
  const FwRecord  *record;
  FwEntry          entry = { 0 };
  g_autofree char *name = NULL;

  g_return_val_if_fail (FW_IS_LEARNING (self) && FW_IS_GAME (game) && review != NULL, FALSE);

  record = fw_game_get_record (game);
  if (!fw_origin_get_rights (record->origin)->sets_records || record->setup.has_board)
    return FALSE;

  fw_learning_add_mistakes (self, game, review);

  /* A few moves say nothing of a player's accuracy. */
  if (review->n_verdicts < OPENING_MOVES)
    return TRUE;

  entry.at[FW_REVIEWED_DATE] =
      record->date > 0 ? record->date : (guint64) g_get_real_time () / G_USEC_PER_SEC;
  entry.at[FW_REVIEWED_ACCURACY] = lround (10 * review->accuracy);
  for (FwMoveTheme theme = 0; theme < FW_N_MOVE_THEMES; theme++)
    entry.at[FW_REVIEWED_FAULTS + theme] = review->habits.n_faults[theme];

  name = name_game (record);
  fw_learning_set_entry (self, FW_ENTRY_REVIEW, name, &entry);

  return TRUE;
}

static int
compare_dates (gconstpointer a,
               gconstpointer b)
{
  const FwReviewed *first = a, *second = b;

  return (first->date > second->date) - (first->date < second->date);
}

GArray *
fw_learning_list_reviews (FwLearning *self)
{
  g_autoptr (GList) names = fw_progress_list (fw_learning_get_progress (self), FW_ENTRY_REVIEW);
  GArray *reviews = g_array_new (FALSE, FALSE, sizeof (FwReviewed));

  for (const GList *name = names; name != NULL; name = name->next)
    {
      FwEntry    entry = fw_learning_get_entry (self, FW_ENTRY_REVIEW, name->data);
      FwReviewed reviewed = { entry.at[FW_REVIEWED_DATE], entry.at[FW_REVIEWED_ACCURACY] / 10.0 };

      for (FwMoveTheme theme = 0; theme < FW_N_MOVE_THEMES; theme++)
        reviewed.n_faults[theme] = entry.at[FW_REVIEWED_FAULTS + theme];

      g_array_append_val (reviews, reviewed);
    }

  g_array_sort (reviews, compare_dates);

  return reviews;
}

FwMistakeCounts
fw_learning_count_mistakes (FwLearning *self,
                            guint       today)
{
  g_autoptr (GList) names = fw_progress_list (fw_learning_get_progress (self), FW_ENTRY_MISTAKE);
  FwMistakeCounts counts = { 0 };

  for (const GList *name = names; name != NULL; name = name->next)
    {
      FwEntry entry = fw_learning_get_entry (self, FW_ENTRY_MISTAKE, name->data);
      guint   due = entry.at[FW_MISTAKE_DUE];

      if (entry.at[FW_MISTAKE_LEVEL] == SOLVED)
        counts.n_solved++;
      else if (due <= today)
        counts.n_due++;
      else if (counts.n_waiting++ == 0 || due < counts.next_day)
        counts.next_day = due;
    }

  return counts;
}

static void
read_mistake (const char    *name,
              const FwEntry *entry,
              FwMistake     *mistake)
{
  *mistake = (FwMistake){
    .rules = fw_rules_default (FW_KIND_TILES),
    .corner = fw_corner_from_number (entry->at[FW_MISTAKE_CORNER]),
    .coach = entry->at[FW_MISTAKE_COACH],
    .played = entry->at[FW_MISTAKE_PLAYED],
    .best = entry->at[FW_MISTAKE_BEST],
    .right = entry->at[FW_MISTAKE_RIGHT] | 1 << entry->at[FW_MISTAKE_BEST],
  };

  fw_board_parse (name, &mistake->board, NULL);
  mistake->rules.size = mistake->board.size;
  mistake->rules.fours = entry->at[FW_MISTAKE_FOURS];

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      FwBoard after = mistake->board;

      mistake->chances.of[direction] = fw_board_slide (&after, direction, NULL)
                                           ? entry->at[FW_MISTAKE_CHANCES + direction] / 1000.0
                                           : FW_NO_MOVE;
    }
}

gboolean
fw_learning_pick_mistake (FwLearning *self,
                          guint       today,
                          FwMistake  *mistake)
{
  g_autoptr (GList) names = fw_progress_list (fw_learning_get_progress (self), FW_ENTRY_MISTAKE);
  guint earliest = today + 1;

  for (const GList *name = names; name != NULL; name = name->next)
    {
      FwEntry entry = fw_learning_get_entry (self, FW_ENTRY_MISTAKE, name->data);

      if (entry.at[FW_MISTAKE_LEVEL] < SOLVED && entry.at[FW_MISTAKE_DUE] < earliest)
        {
          earliest = entry.at[FW_MISTAKE_DUE];
          read_mistake (name->data, &entry, mistake);
        }
    }

  return earliest <= today;
}

guint
fw_learning_answer_mistake (FwLearning      *self,
                            const FwMistake *mistake,
                            guint            today,
                            gboolean         is_right)
{
  g_autofree char *name = fw_board_to_string (&mistake->board);
  FwEntry          entry = fw_learning_get_entry (self, FW_ENTRY_MISTAKE, name);
  guint            level = is_right ? MIN (entry.at[FW_MISTAKE_LEVEL] + 1, SOLVED) : 0;

  entry.at[FW_MISTAKE_LEVEL] = level;
  entry.at[FW_MISTAKE_DUE] = today + intervals[level];
  fw_learning_set_entry (self, FW_ENTRY_MISTAKE, name, &entry);

  return intervals[level];
}
