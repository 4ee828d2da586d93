/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/engine/fw-engine-data-private.h"
#include "coach/engine/fw-unpack.h"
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
  gsize           n_coarse_bits = (fw_weights_count_tables (1) << 16) * strlen (ZERO);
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
     FwSize           size)
{
  int result;

  network->sum (network, &bits, 1, size, &result);

  return result;
}

static const FwSize sizes[] = { { 4, 4 }, { 3, 3 }, { 4, 3 }, { 3, 4 }, { 4, 2 }, { 2, 4 } };

static const FwNetwork *
get_shipped (FwSize size)
{
  const FwNetwork *network = fw_engine_data_get_network (fw_fixture_get_engine_data (), fw_network_role_for_size (size));

  g_assert_nonnull (network);

  return network;
}

/* The image of a file with one fine weight. Free it with g_free(). */
static FwImageHeader *
craft_image (gsize *size)
{
  g_autoptr (GBytes) packed = craft (10, 1, NO_GAP PLUS_THREE);

  return g_bytes_unref_to_data (fw_unpack (packed, 0, FW_N_TABLES - 1), size);
}

/* Takes @image, and gives it a correct checksum. */
static GBytes *
seal (FwImageHeader *image,
      gsize          size)
{
  image->checksum = fw_image_compute_checksum ((guint8 *) image, size);

  return g_bytes_new_take (image, size);
}

static void
test_fine_weight_counts_where_its_cells_match (void)
{
  g_autoptr (GBytes) bytes = craft (10, 1, NO_GAP PLUS_THREE);
  g_autoptr (FwNetwork) network = fw_network_new (bytes, NULL);

  /* Weight 0 is the empty outer row shape, and a corner lies in four of its eight views. */
  g_assert_cmpint (sum (network, 0x0, sizes[0]), ==, 24);
  g_assert_cmpint (sum (network, 0x1, sizes[0]), ==, 12);
}

static void
assert_damage_is_refused (GBytes *bytes)
{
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
test_damage_is_refused (void)
{
  g_autoptr (GBytes) packed = craft (10, 1, NO_GAP PLUS_THREE);
  g_autoptr (GBytes) image = fw_unpack (packed, 0, FW_N_TABLES - 1);

  assert_damage_is_refused (packed);
  assert_damage_is_refused (image);
}

static void
test_image_that_points_outside_itself_is_refused (void)
{
  gsize          size;
  FwImageHeader *image = craft_image (&size);
  g_autoptr (GBytes) untouched = seal (image, size);
  g_autoptr (FwNetwork) network = fw_network_new (untouched, NULL);

  g_assert_nonnull (network);

  image = craft_image (&size);
  ((guint16 *) (image + 1))[FW_DIRECTORY_LENGTH - 1] = image->n_pages;
  assert_refused (seal (image, size));

  /* The one block in use ends with the last weight. */
  image = craft_image (&size);
  ((FwBlock *) ((guint8 *) image + FW_IMAGE_PAGES_OFFSET))[FW_PAGE_BLOCKS].present |= 2;
  assert_refused (seal (image, size));

  image = craft_image (&size);
  ((FwBlock *) ((guint8 *) image + FW_IMAGE_PAGES_OFFSET))[FW_PAGE_BLOCKS].first = G_MAXUINT32;
  assert_refused (seal (image, size));

  image = craft_image (&size);
  image->n_pages = G_MAXUINT32;
  assert_refused (seal (image, size));
}

static void
test_nonsense_with_a_correct_digest_is_refused (void)
{
  assert_refused (craft (0, 0, ""));
  assert_refused (craft (10, G_MAXUINT32, ""));

  /* Fewer weights than stated, and more. */
  assert_refused (craft (10, 2, NO_GAP ZERO));
  assert_refused (craft (10, 1, NO_GAP ZERO NO_GAP ZERO NO_GAP ZERO));

  /* A weight in the first place of the table that only the late network has. */
  assert_refused (craft (10, 1, "00000000000000000000000000101000000000000000000000001" ZERO));

  /* An endless code, a gap past the last table, and a weight past 16 bits. */
  assert_refused (craft (10, 1, "0000000000000000000000000000000000000000"));
  assert_refused (craft (10, 1, "00000000000000000000000000111111111111111111111111111" ZERO));
  assert_refused (craft (10, 1, NO_GAP "0000000000000111111111111111111"));
}

static void
test_portable_sums_are_the_same (void)
{
  for (guint seed = 0; seed < 6000; seed++)
    {
      FwSize           size = sizes[seed % G_N_ELEMENTS (sizes)];
      const FwNetwork *network = get_shipped (size);
      FwBoard          board = fw_fixture_random_board (size, 3 + seed % 13, 30, seed);
      FwBitboard       boards[FW_N_DIRECTIONS];
      int              sums[FW_N_DIRECTIONS];

      fw_bitboard_slide_within (fw_bitboard_pack (&board), size, boards);
      fw_network_sum_portably (network, boards, FW_N_DIRECTIONS, size, sums);

      for (guint i = 0; i < FW_N_DIRECTIONS; i++)
        g_assert_cmpint (sum (network, boards[i], size), ==, sums[i]);
    }
}

/* It also holds the built images to the file that they were made from. */
static void
test_portable_path_gives_the_same_advice (void)
{
  g_autofree char *weights = g_test_build_filename (G_TEST_DIST, "..", "data", "coach.weights", NULL);
  g_autoptr (FwEngineData) engine_data = fw_engine_data_open (fw_fixture_get_networks_folder (), weights);
  g_autoptr (FwEngine) portable = fw_engine_new (engine_data);
  g_autoptr (FwEngine) fastest = fw_engine_new (fw_fixture_get_engine_data ());

  fw_engine_data_get_network (engine_data, FW_NETWORK_FIRST_STAGE)->sum = fw_network_sum_portably;
  fw_engine_data_get_network (engine_data, FW_NETWORK_LATE_STAGE)->sum = fw_network_sum_portably;

  for (guint8 side = 3; side <= 4; side++)
    {
      FwSize size = { side, side };
      g_autoptr (GArray) turns = fw_fixture_play (portable, size, 0, 2000, 1);

      g_assert_cmpuint (turns->len, >, 100);
      for (guint i = 0; i < turns->len; i++)
        {
          const FwBoard *board = &g_array_index (turns, FwTurn, i).board;
          FwAdvice       first, second;

          /* With so many fours, no book takes the network's place. */
          fw_engine_advise (fastest, board, fw_fixture_get_rules (20), FW_EFFORT_QUICK, &first);
          fw_engine_advise (portable, board, fw_fixture_get_rules (20), FW_EFFORT_QUICK, &second);
          for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
            g_assert_cmpfloat (first.options[direction].value, ==, second.options[direction].value);
        }
    }
}

static void
test_symmetric_boards_have_one_value (void)
{
  for (guint seed = 0; seed < 3000; seed++)
    {
      FwSize           size = sizes[seed % G_N_ELEMENTS (sizes)];
      const FwNetwork *network = get_shipped (size);
      FwBoard          board = fw_fixture_random_board (size, 7, 30, seed);
      FwBitboard       bits = fw_bitboard_pack (&board);

      g_assert_cmpint (sum (network, fw_bitboard_transpose (bits), (FwSize){ size.rows, size.cols }),
                       ==, sum (network, bits, size));
      g_assert_cmpint (sum (network, fw_bitboard_mirror (bits) >> 4 * (4 - size.cols), size), ==,
                       sum (network, bits, size));
    }
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/network/fine-weight-counts-where-its-cells-match",
                   test_fine_weight_counts_where_its_cells_match);
  g_test_add_func ("/network/damage-is-refused", test_damage_is_refused);
  g_test_add_func ("/network/image-that-points-outside-itself-is-refused",
                   test_image_that_points_outside_itself_is_refused);
  g_test_add_func ("/network/nonsense-with-a-correct-digest-is-refused",
                   test_nonsense_with_a_correct_digest_is_refused);
  g_test_add_func ("/network/portable-sums-are-the-same", test_portable_sums_are_the_same);
  g_test_add_func ("/network/portable-path-gives-the-same-advice",
                   test_portable_path_gives_the_same_advice);
  g_test_add_func ("/network/symmetric-boards-have-one-value",
                   test_symmetric_boards_have_one_value);

  return g_test_run ();
}
