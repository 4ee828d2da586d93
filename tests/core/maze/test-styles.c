/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What each style promises, checked by a plain solver that knows only the walls, the start, the
 * goal and the gems. It tries every position, and shares no code with the real one. */

#include "core/maze/fw-maze.h"

#define UNREACHED G_MAXUINT

typedef struct
{
  const FwMaze *maze;
  guint         n_cells;
  GArray       *positions; /* all that play can reach, nearest first; each is gems × cells + cell */
  guint        *depths;    /* for each position */
  guint         shortest;
} Survey;

static guint
walk (const FwMaze *maze,
      guint         cell,
      FwDirection   side)
{
  const int cols = fw_maze_get_size (maze).cols;

  return cell + (int[]){ -cols, 1, cols, -1 }[side];
}

/* Where a move leads: to the same position at a wall, or at the end. */
static guint
play (const Survey *survey,
      guint         position,
      FwDirection   side)
{
  const FwMaze *maze = survey->maze;
  guint         cell = position % survey->n_cells;
  guint         gems = position / survey->n_cells;

  while (gems * survey->n_cells + cell != fw_maze_get_goal (maze) &&
         fw_maze_get_openings (maze, cell) & 1 << side)
    {
      cell = walk (maze, cell, side);
      for (guint gem = 0; gem < fw_maze_get_n_gems (maze); gem++)
        gems &= ~((guint) (fw_maze_get_gem (maze, gem) == cell) << gem);
      if (fw_maze_get_style (maze) != FW_STYLE_ICE)
        break;
    }

  return gems * survey->n_cells + cell;
}

static Survey
survey_maze (const FwMaze *maze)
{
  Survey survey = { maze, fw_size_get_cells (fw_maze_get_size (maze)),
                    g_array_new (FALSE, FALSE, sizeof (guint)) };
  guint  n_positions = survey.n_cells << fw_maze_get_n_gems (maze);
  guint  start = n_positions - survey.n_cells + fw_maze_get_start (maze).cell;

  survey.depths = memset (g_new (guint, n_positions), 0xff, n_positions * sizeof (guint));
  survey.depths[start] = 0;
  g_array_append_val (survey.positions, start);

  for (guint i = 0; i < survey.positions->len; i++)
    for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
      {
        guint position = g_array_index (survey.positions, guint, i);
        guint next = play (&survey, position, side);

        if (survey.depths[next] == UNREACHED)
          {
            survey.depths[next] = survey.depths[position] + 1;
            g_array_append_val (survey.positions, next);
          }
      }

  survey.shortest = survey.depths[fw_maze_get_goal (maze)];

  return survey;
}

static FwPlace
to_place (const Survey *survey,
          guint         position)
{
  return (FwPlace){ position % survey->n_cells, position / survey->n_cells };
}

/* A distance that is 0 at the end, and elsewhere one more than that of the best move, is exact. It
 * also shows that the position is no trap. */
static void
assert_exact_at (const Survey *survey,
                 guint         position)
{
  const FwMaze *maze = survey->maze;
  FwPlace       place = to_place (survey, position);
  guint         distance = fw_maze_get_distance (maze, place);
  guint         onward[FW_N_DIRECTIONS];
  FwDirection   best;

  for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
    {
      guint   next = play (survey, position, side);
      FwPlace moved = place;

      g_assert_cmpint (fw_maze_move (maze, &moved, side), ==, next != position);
      g_assert_true (fw_place_equal (moved, to_place (survey, next)));
      onward[side] = fw_maze_get_distance (maze, moved);
      g_assert_cmpuint (onward[side] + 1, >=, distance);
    }

  g_assert_cmpint (distance == 0, ==, position == fw_maze_get_goal (maze));
  g_assert_cmpint (fw_maze_find_best_move (maze, place, &best), ==, distance > 0);
  if (distance > 0)
    {
      g_assert_cmpuint (onward[best] + 1, ==, distance);
      g_assert_cmpuint (fw_maze_get_distance (maze, fw_maze_get_stretch_end (maze, place)), <,
                        distance);
    }
}

/* Returns the number of passages, having checked that each is open from both sides. */
static guint
count_passages (const FwMaze *maze)
{
  FwSize size = fw_maze_get_size (maze);
  guint  n_openings = 0;

  for (int cell = 0; cell < size.cols * size.rows; cell++)
    for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
      {
        int x = cell % size.cols + fw_direction_dx (side);
        int y = cell / size.cols + fw_direction_dy (side);

        if (!(fw_maze_get_openings (maze, cell) & 1 << side))
          continue;

        g_assert_true (x >= 0 && x < size.cols && y >= 0 && y < size.rows);
        g_assert_true (fw_maze_get_openings (maze, walk (maze, cell, side)) & 1 << (side ^ 2));
        n_openings++;
      }

  return n_openings / 2;
}

static void
assert_gems_lie_apart (const FwMaze *maze)
{
  g_assert_cmpuint (fw_maze_get_n_gems (maze), >=, 3);
  g_assert_cmpuint (fw_maze_get_n_gems (maze), <=, 8);

  for (guint gem = 0; gem < fw_maze_get_n_gems (maze); gem++)
    {
      g_assert_cmpuint (fw_maze_get_gem (maze, gem), !=, fw_maze_get_start (maze).cell);
      g_assert_cmpuint (fw_maze_get_gem (maze, gem), !=, fw_maze_get_goal (maze));
      for (guint other = 0; other < gem; other++)
        g_assert_cmpuint (fw_maze_get_gem (maze, gem), !=, fw_maze_get_gem (maze, other));
    }
}

/* Returns the maze's par. */
static guint
assert_sound (FwSize  size,
              FwStyle style,
              guint64 seed)
{
  g_autoptr (FwMaze) maze = fw_maze_new (size, style, seed);
  guint  n_passages = count_passages (maze);
  Survey survey = survey_maze (maze);
  guint  stride = style == FW_STYLE_GEMS ? survey.positions->len / 200 + 1 : 1;

  g_assert_cmpuint (survey.shortest, !=, UNREACHED);
  g_assert_cmpuint (survey.shortest, >, 0);
  g_assert_cmpuint (fw_maze_get_shortest (maze), ==, survey.shortest);

  /* With gems there are up to 256 positions a cell, so a sample of them has to do. */
  for (guint i = 0; i < survey.positions->len; i += stride)
    assert_exact_at (&survey, g_array_index (survey.positions, guint, i));

  if (style == FW_STYLE_GEMS)
    {
      g_assert_cmpuint (n_passages, >=, survey.n_cells);
      assert_gems_lie_apart (maze);
    }
  else if (style == FW_STYLE_BRANCHING)
    {
      g_assert_cmpuint (n_passages, ==, survey.n_cells - 1);
      g_assert_cmpuint (survey.positions->len, ==, survey.n_cells);
    }

  g_array_unref (survey.positions);
  g_free (survey.depths);

  return survey.shortest;
}

static void
test_style_is_sound (gconstpointer data)
{
  FwStyle style = GPOINTER_TO_UINT (data);
  guint   least = fw_style_get_min_side (style);
  guint   most = style == FW_STYLE_GEMS ? 18 : 36;
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);

  for (guint seed = 0; seed < 300; seed++)
    {
      assert_sound (
          (FwSize){ g_rand_int_range (rand, least, most), g_rand_int_range (rand, least, most) },
          style, seed);
      assert_sound ((FwSize){ least, least }, style, seed);
    }

  assert_sound ((FwSize){ least, 200 }, style, 1);
  assert_sound ((FwSize){ 200, least }, style, 2);
  assert_sound (style == FW_STYLE_GEMS ? (FwSize){ 60, 60 } : (FwSize){ 200, 200 }, style,
                G_MAXUINT64);
}

/* The most steps that can be taken after the one through @side of @cell, with that one. */
static guint
measure_branch (const FwMaze *maze,
                guint         cell,
                FwDirection   side)
{
  guint next = walk (maze, cell, side);
  guint longest = 0;

  for (FwDirection onward = 0; onward < FW_N_DIRECTIONS; onward++)
    {
      if (onward != (side ^ 2) && fw_maze_is_open (maze, next, onward))
        {
          guint length = measure_branch (maze, next, onward);

          longest = MAX (longest, length);
        }
    }

  return longest + 1;
}

static guint
count_deep_forks (guint   side_length,
                  guint64 seed)
{
  g_autoptr (FwMaze) maze =
      fw_maze_new ((FwSize){ side_length, side_length }, FW_STYLE_BRANCHING, seed);
  FwPlace     place = fw_maze_get_start (maze);
  guint       back = FW_N_DIRECTIONS;
  guint       n_forks = 0;
  FwDirection ahead;

  for (guint cell = place.cell; fw_maze_advance (maze, &place, &ahead); cell = place.cell)
    {
      gboolean is_deep = FALSE;

      for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
        is_deep |= side != ahead && side != back && fw_maze_is_open (maze, cell, side) &&
                   2 * measure_branch (maze, cell, side) >= side_length;

      n_forks += is_deep;
      back = ahead ^ 2;
    }

  return n_forks;
}

static void
test_branching_has_deep_forks (void)
{
  guint least = G_MAXUINT;

  for (guint seed = 0; seed < 300; seed++)
    {
      guint n_forks = count_deep_forks (20, seed);

      least = MIN (least, n_forks);
      g_assert_cmpuint (count_deep_forks (5, seed), >=, 1);
    }

  g_assert_cmpuint (least, >=, 8);
}

static void
test_ice_takes_many_slides (void)
{
  for (guint seed = 0; seed < 300; seed++)
    g_assert_cmpuint (assert_sound ((FwSize){ 12, 12 }, FW_STYLE_ICE, seed), >=, 12);
}

/* Goes to a nearest gem until there is none, and then to the goal. */
static guint
count_greedy_steps (const FwMaze *maze)
{
  Survey survey = survey_maze (maze);
  guint  position = g_array_index (survey.positions, guint, 0);
  guint  n_steps = 0;

  while (position != fw_maze_get_goal (maze))
    {
      guint gems = position / survey.n_cells;

      memset (survey.depths + (gsize) gems * survey.n_cells, 0xff, survey.n_cells * sizeof (guint));
      survey.depths[position] = n_steps;
      g_array_set_size (survey.positions, 0);
      g_array_append_val (survey.positions, position);

      for (guint i = 0; position / survey.n_cells == gems && position != fw_maze_get_goal (maze); i++)
        {
          guint from = g_array_index (survey.positions, guint, i / FW_N_DIRECTIONS);

          position = play (&survey, from, i % FW_N_DIRECTIONS);
          n_steps = survey.depths[from] + 1;
          if (position / survey.n_cells == gems && survey.depths[position] == UNREACHED)
            {
              survey.depths[position] = n_steps;
              g_array_append_val (survey.positions, position);
            }
        }
    }

  g_array_unref (survey.positions);
  g_free (survey.depths);

  return n_steps;
}

static void
test_nearest_gem_first_is_never_best (void)
{
  for (guint seed = 0; seed < 200; seed++)
    {
      g_autoptr (FwMaze) maze =
          fw_maze_new ((FwSize){ 4 + seed % 7, 4 + seed % 5 }, FW_STYLE_GEMS, seed);

      g_assert_cmpuint (count_greedy_steps (maze), >, fw_maze_get_shortest (maze));
    }
}

/* Saved games and codes depend on these. Each is the SHA-1 of a hexadecimal digit for each cell's
 * openings, then the cells of the start, the goal and the gems. */
static void
test_golden_mazes (void)
{
  static const struct
  {
    FwStyle     style;
    FwSize      size;
    guint64     seed;
    guint       shortest;
    const char *digest;
  } mazes[] = {
    { FW_STYLE_BRANCHING, { 4, 4 }, 0, 9, "285074b84d7b20f49dcbf18db3c8dfb98877591e" },
    { FW_STYLE_BRANCHING, { 12, 12 }, 7, 53, "e85b47bb969e45aa1c75e45ded34ad39c5b86126" },
    { FW_STYLE_BRANCHING, { 20, 20 }, 42, 133, "48a6553841a081f06e275f4bb4805b1617e9afcf" },
    { FW_STYLE_BRANCHING, { 35, 9 }, G_MAXUINT64, 114, "a25f23e8a7286bac71dc9f09af6371cd5b21f00d" },
    { FW_STYLE_BRANCHING, { 200, 200 }, 1, 1560, "203e21bdac8c23bd2efbfab9dc3550e12f887f4a" },
    { FW_STYLE_ICE, { 4, 4 }, 0, 7, "eda5063e503e8f135d4cbff0dc5ad6dd19f91671" },
    { FW_STYLE_ICE, { 12, 12 }, 7, 15, "944b66606e452fa25c9100d0962cecc93159c68b" },
    { FW_STYLE_ICE, { 20, 20 }, 42, 19, "557662aa97b2bd7882cf6d5d2ef4b2d04420c4c8" },
    { FW_STYLE_ICE, { 35, 9 }, G_MAXUINT64, 25, "e0f40a9bda12ba546425f23e4577156c5527517b" },
    { FW_STYLE_ICE, { 200, 200 }, 1, 45, "cc9ece8fd3194beec2ce5c3e8c0c8b9a128f8397" },
    { FW_STYLE_GEMS, { 4, 4 }, 0, 15, "bc9d245a7b25820bb36f9cdec1afdebc280ab603" },
    { FW_STYLE_GEMS, { 12, 12 }, 7, 88, "d9fbd7b8837e1516c8dadd62b52d8b71796e21cb" },
    { FW_STYLE_GEMS, { 20, 20 }, 42, 163, "34d7c36159af9beb9bfda0f2ef73fab559f93e08" },
    { FW_STYLE_GEMS, { 35, 9 }, G_MAXUINT64, 181, "360c8317a63895856005c8730548d10bdf4dacc4" },
    { FW_STYLE_GEMS, { 200, 200 }, 1, 1747, "6c4ac22fbd25db561c5c1e459e5a5f50221640c3" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (mazes); i++)
    {
      g_autoptr (FwMaze) maze = fw_maze_new (mazes[i].size, mazes[i].style, mazes[i].seed);
      g_autoptr (GString) text = g_string_new (NULL);
      g_autofree char *digest = NULL;

      for (guint cell = 0; cell < fw_size_get_cells (mazes[i].size); cell++)
        g_string_append_printf (text, "%x", fw_maze_get_openings (maze, cell));
      g_string_append_printf (text, " %u %u", fw_maze_get_start (maze).cell, fw_maze_get_goal (maze));
      for (guint gem = 0; gem < fw_maze_get_n_gems (maze); gem++)
        g_string_append_printf (text, " %u", fw_maze_get_gem (maze, gem));

      digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, text->str, -1);
      g_assert_cmpstr (digest, ==, mazes[i].digest);
      g_assert_cmpuint (fw_maze_get_shortest (maze), ==, mazes[i].shortest);
    }
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/styles/branching-is-sound", GUINT_TO_POINTER (FW_STYLE_BRANCHING),
                        test_style_is_sound);
  g_test_add_data_func ("/styles/ice-is-sound", GUINT_TO_POINTER (FW_STYLE_ICE), test_style_is_sound);
  g_test_add_data_func ("/styles/gems-is-sound", GUINT_TO_POINTER (FW_STYLE_GEMS),
                        test_style_is_sound);
  g_test_add_func ("/styles/branching-has-deep-forks", test_branching_has_deep_forks);
  g_test_add_func ("/styles/ice-takes-many-slides", test_ice_takes_many_slides);
  g_test_add_func ("/styles/nearest-gem-first-is-never-best", test_nearest_gem_first_is_never_best);
  g_test_add_func ("/styles/golden-mazes", test_golden_mazes);

  return g_test_run ();
}
