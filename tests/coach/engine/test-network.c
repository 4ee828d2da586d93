/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/engine/fw-network-private.h"
#include "coach/engine/fw-weights-format.h"
#include "core/fw-error.h"
#include "fw-coach-fixture.h"

/* Codes of the file's bit stream. */
#define ZERO "10000"
#define PLUS_THREE "10110"
#define NO_GAP "1"

/* A file with coarse weights of zero, then the @bits of @n_fine weights, and a correct digest. */
static GBytes *
craft (guint       horizon,
       guint       n_fine,
       const char *bits)
{
  FwWeightsHeader header = { "", GUINT32_TO_LE (1), GUINT32_TO_LE (horizon), GUINT32_TO_LE (100),
                             GUINT32_TO_LE (n_fine) };
  gsize           n_coarse_bits = FW_N_COARSE * strlen (ZERO);
  gsize           n_bits = n_coarse_bits + strlen (bits);
  gsize           size = sizeof header + (n_bits + 7) / 8;
  guint8         *data = g_malloc0 (size + FW_WEIGHTS_DIGEST_SIZE);

  memcpy (header.magic, FW_WEIGHTS_MAGIC, sizeof header.magic);
  memcpy (data, &header, sizeof header);

  for (gsize i = 0; i < n_bits; i++)
    if ((i < n_coarse_bits ? ZERO[i % 5] : bits[i - n_coarse_bits]) == '1')
      data[sizeof header + i / 8] |= 0x80 >> i % 8;

  fw_weights_compute_digest (data, size, data + size);

  return g_bytes_new_take (data, size + FW_WEIGHTS_DIGEST_SIZE);
}

/* Takes @bytes. */
static void
assert_refused (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (fw_network_new (bytes, &error));
  g_assert_error (error, FW_ERROR, FW_ERROR_INVALID);
  g_bytes_unref (bytes);
}

static int
sum (const FwNetwork *network,
     FwBitboard       bits,
     guint            side)
{
  int result;

  network->sum (network, &bits, 1, side, &result);

  return result;
}

static void
test_shipped_weights_are_small (void)
{
  g_autoptr (GBytes) bytes = fw_fixture_read_weights ();

  g_assert_cmpuint (g_bytes_get_size (bytes), <=, 8000000);
  g_assert_cmpuint (fw_fixture_get_network ()->size, <=, 40000000);
}

static void
test_fine_weight_counts_where_its_cells_match (void)
{
  g_autoptr (GBytes) bytes = craft (10, 1, NO_GAP PLUS_THREE);
  g_autoptr (FwNetwork) network = fw_network_new (bytes, NULL);

  /* Weight 0 is the empty outer row shape, and a corner lies in four of its eight views. */
  g_assert_cmpint (sum (network, 0x0, 4), ==, 24);
  g_assert_cmpint (sum (network, 0x1, 4), ==, 12);
}

static void
test_damage_is_refused (void)
{
  g_autoptr (GBytes) bytes = craft (10, 1, NO_GAP PLUS_THREE);
  gsize       size = g_bytes_get_size (bytes);
  const gsize places[] = { 0, 8, 12, 16, 20, 39, 40, size / 2, size - 17, size - 1 };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      guint8 *copy = g_memdup2 (g_bytes_get_data (bytes, NULL), size);

      copy[places[i]] ^= 1;
      assert_refused (g_bytes_new_take (copy, size));
      assert_refused (g_bytes_new_from_bytes (bytes, 0, places[i]));
    }
}

static void
test_nonsense_with_a_correct_digest_is_refused (void)
{
  assert_refused (craft (0, 0, ""));
  assert_refused (craft (10, G_MAXUINT32, ""));

  /* Fewer weights than stated, and more. */
  assert_refused (craft (10, 2, NO_GAP ZERO));
  assert_refused (craft (10, 1, NO_GAP ZERO NO_GAP ZERO NO_GAP ZERO));

  /* An endless code, a gap past the last table, and a weight past 16 bits. */
  assert_refused (craft (10, 1, "0000000000000000000000000000000000000000"));
  assert_refused (craft (10, 1, "00000000000000000000000000111111111111111111111111111" ZERO));
  assert_refused (craft (10, 1, NO_GAP "0000000000000111111111111111111"));
}

static void
test_portable_sums_are_the_same (void)
{
  const FwNetwork *network = fw_fixture_get_network ();

  for (guint seed = 0; seed < 5000; seed++)
    {
      guint8     side = 3 + seed % 2;
      FwBoard    board = fw_fixture_random_board ((FwSize){ side, side }, 3 + seed % 13, 30, seed);
      FwBitboard boards[FW_N_DIRECTIONS];
      int        sums[FW_N_DIRECTIONS];

      fw_bitboard_from_board (&board, &boards[0]);
      fw_bitboard_slide_all (boards[0], side, boards);
      fw_network_sum_portably (network, boards, FW_N_DIRECTIONS, side, sums);

      for (guint i = 0; i < FW_N_DIRECTIONS; i++)
        g_assert_cmpint (sum (network, boards[i], side), ==, sums[i]);
    }
}

static void
test_portable_path_plays_the_same_game (void)
{
  g_autoptr (GBytes) bytes = fw_fixture_read_weights ();
  g_autoptr (FwNetwork) network = fw_network_new (bytes, NULL);
  g_autoptr (FwCoach) portable = fw_coach_new (network);
  g_autoptr (FwCoach) fastest = fw_coach_new (fw_fixture_get_network ());

  network->sum = fw_network_sum_portably;

  for (guint8 side = 3; side <= 4; side++)
    {
      FwSize size = { side, side };
      g_autoptr (GArray) expected = fw_fixture_play (fastest, size, 0, 2000, 1);
      g_autoptr (GArray) turns = fw_fixture_play (portable, size, 0, 2000, 1);

      g_assert_cmpuint (turns->len, ==, expected->len);
      for (guint i = 0; i < turns->len; i++)
        g_assert_cmpint (g_array_index (turns, FwTurn, i).played, ==,
                         g_array_index (expected, FwTurn, i).played);
    }
}

static void
test_symmetric_boards_have_one_value (void)
{
  const FwNetwork *network = fw_fixture_get_network ();

  for (guint seed = 0; seed < 1000; seed++)
    {
      guint8     side = 3 + seed % 2;
      FwBoard    board = fw_fixture_random_board ((FwSize){ side, side }, 7, 30, seed);
      FwBitboard bits;

      fw_bitboard_from_board (&board, &bits);
      g_assert_cmpint (sum (network, fw_bitboard_transpose (bits), side), ==,
                       sum (network, bits, side));
      g_assert_cmpint (sum (network, fw_bitboard_mirror (bits) >> 4 * (4 - side), side), ==,
                       sum (network, bits, side));
    }
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/network/shipped-weights-are-small", test_shipped_weights_are_small);
  g_test_add_func ("/network/fine-weight-counts-where-its-cells-match",
                   test_fine_weight_counts_where_its_cells_match);
  g_test_add_func ("/network/damage-is-refused", test_damage_is_refused);
  g_test_add_func ("/network/nonsense-with-a-correct-digest-is-refused",
                   test_nonsense_with_a_correct_digest_is_refused);
  g_test_add_func ("/network/portable-sums-are-the-same", test_portable_sums_are_the_same);
  g_test_add_func ("/network/portable-path-plays-the-same-game",
                   test_portable_path_plays_the_same_game);
  g_test_add_func ("/network/symmetric-boards-have-one-value",
                   test_symmetric_boards_have_one_value);

  return g_test_run ();
}
