/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each position is written for the bottom left corner, and is tried in all eight orientations. */

#include "coach/advice/fw-contrast.h"
#include "fw-coach-fixture.h"
#include "fw-corner-fixture.h"

typedef struct
{
  const char *name;
  const char *board;
  const char *keys; /* the worse move, then the better one */
  const char *theme;
  const char *lit; /* a board of the lit tiles alone */
  const char *against;
  const char *in_favor;
} Case;

static const Case cases[] = {
  { "lifted-corner", "0,0,0,0/2,0,0,0/16,4,0,0/1024,512,256,8", "UR", "corner",
    "0,0,0,0/0,0,0,0/0,0,0,0/1024,0,0,0", "Up pulls the 1024 out of its corner.",
    "Right keeps the 1024 in its corner, while Up pulls it out." },
  { "slid-corner", "2,0,0,0/4,0,0,0/16,4,0,2/2048,512,256,0", "RL", "corner",
    "0,0,0,0/0,0,0,0/0,0,0,0/2048,512,256,0",
    "Right slides the 2048 out of its corner, because the base row is open.",
    "Left keeps the 2048 in its corner, while Right pulls it out." },
  { "way-back", "0,0,0,0/0,0,0,2/0,0,4,8/0,512,64,16", "UL", "corner",
    "0,0,0,0/0,0,0,0/0,0,0,0/0,512,0,0",
    "Up leaves the 512 out of its corner, while Left puts it there.",
    "Left brings the 512 to its corner." },
  { "cleared-way", "2,32,0,0/1024,32,8,2/2,64,4,0/2,0,0,0", "UR", "comeback",
    "0,0,0,0/1024,0,0,0/0,0,0,0/0,0,0,0",
    "Up leaves the 1024’s way back to its corner blocked, while Right clears it.",
    "Right clears the 1024’s way back to its corner, and 67% of new tiles leave it open." },
  { "off-the-wall", "4,2,8,4/512,128,2,2/4,4,0,0/2,0,0,0", "RL", "comeback",
    "0,0,0,0/512,0,0,0/0,0,0,0/0,0,0,0",
    "Right pulls the 512 off the wall, into the middle of the board.",
    "Left keeps the 512 on the wall, while Right pulls it into the middle." },
  { "slid-base", "0,0,0,0/0,0,0,0/4,0,0,2/8,256,64,0", "RD", "open-base",
    "0,0,0,0/0,0,0,0/0,0,0,0/8,256,64,0",
    "The base row is open, so Right slides the 256 away from the corner.",
    "Down keeps the 256 by the corner, while Right slides the open base row away." },
  { "base-left-open", "0,0,0,0/0,0,0,0/0,0,0,2/256,64,16,0", "LD", "open-base",
    "0,0,0,0/0,0,0,0/0,0,0,0/256,64,16,0",
    "Left leaves the base row open to slide, while Down locks it.",
    "Down leaves the base row locked, so that a sideways move cannot shift it." },
  { "lifted-base", "0,0,0,0/2,0,0,0/4,0,0,2/8,256,64,16", "UL", "order",
    "0,0,0,0/0,0,0,0/0,0,0,0/0,256,0,0",
    "Up takes the 256 off the base row, where a small tile can take its place.",
    "Left keeps the 256 in the base row, while Up moves it away." },
  { "forced", "0,0,0,0/0,0,0,4/16,0,8,0/256,64,32,16", "DL", "forced",
    "0,0,0,0/0,0,0,0/0,0,0,0/256,64,32,16",
    "After Down, the chance that Up is the only move left is 11%.",
    "Left keeps your options open, while Down can force you off the base row." },
  { "trapped", "0,0,0,0/0,0,0,0/16,0,64,0/256,2,128,32", "LR", "trapped",
    "0,0,0,0/0,0,0,0/0,0,0,0/0,2,0,0", "Left leaves the 2 trapped among bigger tiles.",
    "Right gives the 2 a way out, while Left leaves it trapped." },
  { "order", "0,0,0,2/0,0,0,0/64,0,0,0/256,128,32,16", "RL", "order",
    "0,0,0,0/0,0,0,0/64,0,0,0/0,0,0,16",
    "Right leaves the tiles out of order, with the 16 nearer the corner than the 64.",
    "Left keeps better order than Right, which leaves the 16 nearer the corner than the 64." },
  { "merge", "0,0,0,0/0,0,0,0/2,0,0,32/256,128,64,32", "LD", "merge",
    "0,0,0,0/0,0,0,0/0,0,0,32/0,0,0,32", "Left misses the merge of two 32s that Down makes.",
    "Down merges two 32s." },
  { "pair", "0,0,0,0/0,0,0,0/0,32,0,0/256,128,64,32", "LR", "merge",
    "0,0,0,0/0,0,0,0/0,32,0,0/0,0,0,32",
    "Left leaves two 32s apart, while Right lines them up to merge.",
    "Right lines up two 32s to merge next." },
  { "parted-pair", "0,0,0,0/0,2,0,0/32,0,0,0/32,256,128,64", "RL", "merge",
    "0,0,0,0/0,0,0,0/32,0,0,0/32,0,0,0",
    "Right pulls two 32s out of line, while Left keeps them ready to merge.",
    "Left keeps two 32s ready to merge, while Right pulls them out of line." },
  { "equals-apart", "0,0,0,0/0,0,0,0/0,16,0,0/256,64,16,32", "LR", "merge",
    "0,0,0,0/0,0,0,0/0,16,0,0/0,0,16,0", "Left leaves two 16s farther apart than Right does.",
    NULL },
  { "chain", "0,0,0,0/0,0,0,0/0,16,0,0/1024,512,128,32", "LR", "order",
    "0,0,0,0/0,0,0,0/0,16,0,0/0,0,0,32",
    "Left leaves the 16 apart from the 32, while Right has them side by side, in order.",
    "Right has the 16 next to the 32, which it can join once it has doubled." },
  { "room", "0,0,0,0/2,2,0,0/4,4,0,0/0,0,0,0", "UR", "merge", "0,0,0,0/2,2,0,0/4,4,0,0/0,0,0,0",
    "Up leaves the board more crowded than Right, which merges more tiles.",
    "Right merges more tiles than Up, which makes room." },
  { "stalled-chain", "2,2,2,0/64,32,16,16/512,256,128,16/2048,1024,512,32", "DL", "merge",
    "0,0,0,0/64,32,0,0/0,0,128,0/0,0,0,32",
    "Down stalls a chain of merges: the chance of making a new 256 within 6 moves is 0%, against "
    "100% after Left.",
    "Left sets up a chain of merges: the chance of making a new 256 within 6 moves is 100%." },
  { "certain-loss", FW_FIXTURE_TRAP, "LR", "risk", "0,0,0,0/0,0,0,0/0,8,0,0/4,4,0,0",
    "Left loses the game at once.",
    "Right is safer than Left, whose risk of losing at once is 100%." },
  { "risk", "8,8,2,4/2,32,8,4/8,4,16,8/256,128,32,16", "LD", "risk", NULL,
    "With Left, the risk of losing at once is 90%.", NULL },
  { "three-by-three", "0,0,0/2,0,0/64,16,4", "UR", "corner", "0,0,0/0,0,0/64,0,0",
    "Up pulls the 64 out of its corner.", NULL },
  { "five-by-three", "0,0,0,0,0/2,0,0,0,16/256,128,64,32,16", "LD", "merge",
    "0,0,0,0,0/0,0,0,0,16/0,0,0,0,16", "Left misses the merge of two 16s that Down makes.", NULL },
  { "nothing-to-say", "0,0,0,0/0,2,0,0/0,0,4,0/0,0,0,0", "UL", "other", NULL,
    "Up leaves a board that is harder to play on than Left does.",
    "Left is the coach’s choice, though no single tile decides it." },
};

static void
assert_says (const FwExplanation *explanation,
             const char          *expected)
{
  g_autofree char *text = fw_explanation_to_text (explanation);

  g_assert_cmpstr (text, ==, expected);
}

static FwDirection
read_key (char     key,
          FwCorner corner)
{
  FwDirection direction;

  g_assert_true (fw_direction_from_key (key, &direction));

  return fw_fixture_turn_direction (direction, corner);
}

static void
test_case (gconstpointer data)
{
  const Case    *given = data;
  const FwRules *rules = fw_fixture_get_rules (10);
  FwRemark       remark = 0;

  for (guint i = 0; i < FW_N_CORNERS; i++)
    {
      FwCorner      corner = fw_corner_from_number (i);
      FwBoard       board = fw_fixture_turn_board (given->board, corner);
      FwDirection   ranking[] = { read_key (given->keys[1], corner),
                                  read_key (given->keys[0], corner) };
      FwExplanation against = fw_contrast_against (&board, rules, corner, ranking[1], ranking[0]);
      FwExplanation in_favor = fw_contrast_for (&board, rules, corner, ranking, 2);

      if (i == 0)
        {
          remark = against.remark;
          assert_says (&against, given->against);
          if (given->in_favor != NULL)
            assert_says (&in_favor, given->in_favor);
        }

      g_assert_cmpint (against.remark, ==, remark);
      g_assert_cmpstr (fw_move_theme_to_string (against.theme), ==, given->theme);

      for (guint cell = 0; cell < FW_BOARD_MAX_CELLS && given->lit != NULL; cell++)
        g_assert_cmpint (against.lit[cell], ==,
                         fw_fixture_turn_board (given->lit, corner).ranks[cell] != 0);
    }
}

static void
test_leaving_the_corner_is_owned_up_to (void)
{
  FwCorner          corner = fw_corner_from_number (0);
  FwBoard           board = fw_fixture_parse_board ("0,0,0,0/0,0,0,0/2,0,0,0/512,8,4,2");
  FwBoard           cornered = fw_fixture_parse_board ("0,0,0,0/0,0,0,0/2,0,0,0/512,8,0,0");
  FwBoard           loose = fw_fixture_parse_board ("0,0,0,0/0,0,0,0/0,2,0,0/512,8,0,0");
  const FwDirection ranking[] = { FW_DIRECTION_UP, FW_DIRECTION_RIGHT };
  FwExplanation     found = fw_contrast_for (&board, fw_fixture_get_rules (10), corner, ranking, 2);

  assert_says (&found,
               "Up takes the 512 out of its corner, but here that gives a better chance than "
               "staying.");
  found = fw_contrast_for (&cornered, fw_fixture_get_rules (10), corner, ranking, 2);
  assert_says (&found, "Every move takes the 512 out of its corner, and Up does the least harm.");
  /* Left stays, though it is not among those compared. */
  found = fw_contrast_for (&loose, fw_fixture_get_rules (10), corner, ranking, 2);
  g_assert_cmpint (found.remark, ==, FW_REMARK_GIVES_UP_CORNER);
  found = fw_contrast_for (&board, fw_fixture_get_rules (10), corner, ranking, 1);
  assert_says (&found, "Up is the only move.");
}

static void
test_better_move_can_be_kept_hidden (void)
{
  FwBoard       board = fw_fixture_parse_board ("0,0,0,0/0,0,0,0/2,0,0,32/256,128,64,32");
  FwExplanation found =
      fw_contrast_against (&board, fw_fixture_get_rules (10), fw_corner_from_number (0),
                           FW_DIRECTION_LEFT, FW_DIRECTION_DOWN);
  g_autofree char *text = fw_explanation_to_text_without_answer (&found);

  g_assert_cmpstr (text, ==, "Left misses the merge of two 32s that another move makes.");
}

/* Whatever the board, a sentence is whole and speaks of lit tiles that are there. */
static void
test_any_board_gets_a_sentence_about_its_tiles (void)
{
  for (guint seed = 0; seed < 3000; seed++)
    {
      FwBoard board =
          fw_fixture_random_board ((FwSize){ 2 + seed % 5, 2 + seed / 5 % 4 }, 7, 25, seed);
      FwBoard          worse = board;
      FwBoard          better = board;
      FwDirection      move = seed / 20 % 4;
      FwDirection      other = (move + 1 + seed / 80 % 3) % 4;
      g_autofree char *text = NULL;
      FwExplanation    found;
      gboolean         is_shown = FALSE;

      if (!fw_board_slide (&worse, move, NULL) || !fw_board_slide (&better, other, NULL))
        continue;

      found = fw_contrast_against (&board, fw_fixture_get_rules (10), fw_corner_find (&board),
                                   move, other);
      text = fw_explanation_to_text (&found);
      g_assert_null (strchr (text, '{'));

      for (guint cell = 0; cell < FW_BOARD_MAX_CELLS; cell++)
        if (found.lit[cell])
          {
            g_assert_cmpuint (board.ranks[cell], >, 0);
            is_shown |= board.ranks[cell] == found.rank || board.ranks[cell] + 1 == found.rank;
          }

      g_assert_true (is_shown || found.rank == 0);
    }
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/contrast/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }

  g_test_add_func ("/contrast/leaving-the-corner-is-owned-up-to",
                   test_leaving_the_corner_is_owned_up_to);
  g_test_add_func ("/contrast/better-move-can-be-kept-hidden", test_better_move_can_be_kept_hidden);
  g_test_add_func ("/contrast/any-board-gets-a-sentence-about-its-tiles",
                   test_any_board_gets_a_sentence_about_its_tiles);

  return g_test_run ();
}
