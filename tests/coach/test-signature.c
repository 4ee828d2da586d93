/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One digest of the moves in a fixed set of games, for the engine and for the coach. A change that
 * is meant to keep the moves leaves these alone. One that is meant to alter them states new ones. */

#include "coach/advice/fw-coach.h"
#include "fw-coach-fixture.h"
#include "fw-corner-fixture.h"

typedef gboolean (*ChooseFunc) (const FwBoard *board, gconstpointer data, FwDirection *move);

typedef struct
{
  FwEngine *engine;
  FwEffort  level;
} Search;

static const char *const starts[] = {
  "0,0,0,0/0,0,2,0/0,0,0,0/2,0,0,0",
  "0,0,2,0/2,4,0,0/16,8,4,2/512,128,64,32",
  "0,0,0,2/0,0,2,4/4,8,16,32/8192,4096,2048,1024",
  "16384,512,64,8/2,4,16,4/0,0,2,0/0,0,0,0",
};

static void
add_game (GChecksum    *digest,
          const char   *start,
          guint         n_moves,
          ChooseFunc    choose,
          gconstpointer data)
{
  FwBoard     board = fw_fixture_parse_board (start);
  FwDirection move;

  for (guint i = 0; i < n_moves && choose (&board, data, &move); i++)
    {
      g_checksum_update (digest, (const guchar *) fw_direction_to_string (move), -1);
      g_assert_true (fw_board_slide (&board, move, NULL));
      fw_board_spawn (&board, 2048, i, fw_fixture_get_rules (10));
    }
}

static gboolean
ask_engine (const FwBoard *board,
            gconstpointer  data,
            FwDirection   *move)
{
  const Search *search = data;
  FwAdvice      advice;

  if (!fw_engine_advise (search->engine, board, fw_fixture_get_rules (10), search->level, &advice))
    return FALSE;

  *move = advice.best;

  return TRUE;
}

static gboolean
ask_coach (const FwBoard *board,
           gconstpointer  data,
           FwDirection   *move)
{
  FwOpinion opinion;

  if (!fw_coach_judge (data, board, fw_fixture_get_rules (10), NULL, &opinion))
    return FALSE;

  *move = opinion.best;

  return TRUE;
}

static void
test_engine_keeps_its_moves (void)
{
  static const char *const other_sizes[] = {
    "2,0/0,2",
    "2,0,0,0/0,0,2,0",
    "2,0,0/0,0,2/0,0,0",
    "2,0,0,0/0,0,2,0/0,0,0,0",
    "64,32,8,2,0/16,4,2,0,0/2,0,0,0,0/0,0,0,0,0/0,0,0,0,0",
  };
  static const char  block[] = "16384,8192,1024,0/4096,2048,512,0/256,128,4,2/2,2,2,2";
  static const guint lengths[] = { 200, 40, 5 };
  g_autoptr (FwEngine) engine = fw_engine_new (fw_fixture_get_engine_data ());
  g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_MD5);

  for (Search search = { engine, FW_EFFORT_QUICK }; search.level <= FW_EFFORT_DEEP; search.level++)
    {
      for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
        add_game (digest, starts[i], lengths[search.level], ask_engine, &search);
      add_game (digest, block, lengths[search.level], ask_engine, &search);
      for (guint i = 0; i < G_N_ELEMENTS (other_sizes); i++)
        add_game (digest, other_sizes[i], lengths[search.level], ask_engine, &search);
    }

  g_assert_cmpstr (g_checksum_get_string (digest), ==, "be262a9209526aa08ac00a664c088ab0");
}

static void
test_coach_keeps_its_moves (void)
{
  g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_MD5);
  FwCoach coach = fw_fixture_get_corner_coach ();

  for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
    add_game (digest, starts[i], 100, ask_coach, &coach);

  g_assert_cmpstr (g_checksum_get_string (digest), ==, "0d69b80c9b670212bfc9b1aee92068e7");
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/signature/engine-keeps-its-moves", test_engine_keeps_its_moves);
  g_test_add_func ("/signature/coach-keeps-its-moves", test_coach_keeps_its_moves);

  return g_test_run ();
}
