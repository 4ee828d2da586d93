/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze/fw-maze.h"

/* Seed 7 at 5×4:
 *
 *   +--+--+--+--+--+
 *   | 0  1  2| 3  4|
 *   +--+--+  +  +  +
 *   | 5  6| 7| 8| 9|
 *   +--+  +  +  +  +
 *   |10 11|12|13|14|
 *   +  +--+  +  +  +
 *   |15 16 17 18|19|
 *   +--+--+--+--+--+
 */
static FwMaze *
new_small_maze (void)
{
  return fw_maze_new ((FwSize){ 5, 4 }, FW_STYLE_CLASSIC, 7);
}

/* Finds each cell's distance from @origin by a breadth-first search. -1 is out of reach. */
static int *
measure (const FwMaze *maze,
         guint         origin)
{
  guint             n_cells = fw_size_get_cells (fw_maze_get_size (maze));
  g_autofree guint *queue = g_new (guint, n_cells);
  int              *distances = memset (g_new (int, n_cells), -1, n_cells * sizeof (int));

  queue[0] = origin;
  distances[origin] = 0;

  for (guint head = 0, tail = 1; head < tail; head++)
    for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
      {
        guint next = fw_maze_get_neighbor (maze, queue[head], side);

        if (fw_maze_is_open (maze, queue[head], side) && distances[next] < 0)
          {
            distances[next] = distances[queue[head]] + 1;
            queue[tail++] = next;
          }
      }

  return distances;
}

/* Returns the number of open sides, having checked that each is open from beyond as well. */
static guint
count_openings (const FwMaze *maze)
{
  FwSize size = fw_maze_get_size (maze);
  guint  n_openings = 0;

  for (int cell = 0; cell < size.cols * size.rows; cell++)
    for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
      {
        int x = cell % size.cols + fw_direction_dx (side);
        int y = cell / size.cols + fw_direction_dy (side);

        if (!fw_maze_is_open (maze, cell, side))
          continue;

        g_assert_true (x >= 0 && x < size.cols && y >= 0 && y < size.rows);
        g_assert_true (fw_maze_is_open (maze, y * size.cols + x, fw_direction_opposite (side)));
        n_openings++;
      }

  return n_openings;
}

/* All cells are joined by one passage fewer than there are cells, so there is no loop. */
static void
assert_perfect (FwSize  size,
                guint64 seed)
{
  g_autoptr (FwMaze) maze = fw_maze_new (size, FW_STYLE_CLASSIC, seed);
  guint           n_cells = fw_size_get_cells (size);
  g_autofree int *distances = NULL;
  FwDirection     ahead;

  g_assert_cmpuint (count_openings (maze) / 2, ==, n_cells - 1);

  distances = measure (maze, fw_maze_get_goal (maze));
  g_assert_cmpint (fw_maze_get_shortest (maze), ==, distances[0]);
  g_assert_false (fw_maze_find_best_move (maze, (FwPlace){ n_cells - 1 }, &ahead));

  for (guint cell = 0; cell < n_cells - 1; cell++)
    {
      g_assert_cmpint (distances[cell], >, 0);
      g_assert_true (fw_maze_find_best_move (maze, (FwPlace){ cell }, &ahead));
      g_assert_true (fw_maze_is_open (maze, cell, ahead));
      g_assert_cmpint (distances[fw_maze_get_neighbor (maze, cell, ahead)], ==,
                       distances[cell] - 1);
    }
}

static void
test_every_maze_is_perfect (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint seed = 0; seed < 600; seed++)
    assert_perfect ((FwSize){ g_rand_int_range (rand, 2, 41), g_rand_int_range (rand, 2, 41) },
                    seed);
}

static void
test_extreme_shapes_are_perfect (void)
{
  for (guint seed = 0; seed < 10; seed++)
    {
      assert_perfect ((FwSize){ 2, 2 }, seed);
      assert_perfect ((FwSize){ 2, 200 }, seed);
      assert_perfect ((FwSize){ 200, 2 }, seed);
      assert_perfect ((FwSize){ 200, 200 }, G_MAXUINT64 - seed);
    }
}

/* Saved games and challenge codes depend on these. A maze is a hexadecimal digit for each cell's
 * openings; for a big one, the SHA-1 of that. */
static void
test_golden_mazes (void)
{
  static const struct
  {
    FwSize      size;
    guint       shortest;
    guint64     seed;
    const char *cells;
  } mazes[] = {
    { { 2, 2 }, 2, 0, "44/39" },
    { { 5, 4 }, 13, 7, "2ac6c/2c555/69555/3ab91" },
    { { 3, 7 }, 14, G_MAXUINT64, "46c/515/3ad/6a9/56c/395/2a9" },
    { { 20, 20 }, 202, 42, "c370c1948099bf7ff911affb7a5d50554a7b426f" },
    { { 200, 2 }, 296, 5, "abebf104ad7c79f2a67d7966f906924df3cad281" },
    { { 200, 200 }, 3998, 1, "e7b2d4f7608ee1d9eb209e889ba5277dcadce164" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (mazes); i++)
    {
      g_autoptr (FwMaze) maze = fw_maze_new (mazes[i].size, FW_STYLE_CLASSIC, mazes[i].seed);
      g_autoptr (GString) cells = g_string_new (NULL);
      g_autofree char *digest = NULL;

      for (guint cell = 0; cell < fw_size_get_cells (mazes[i].size); cell++)
        g_string_append_printf (cells, "%s%x",
                                cell > 0 && cell % mazes[i].size.cols == 0 ? "/" : "",
                                fw_maze_get_openings (maze, cell));

      digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, cells->str, -1);
      g_assert_cmpstr (cells->len < 40 ? cells->str : digest, ==, mazes[i].cells);
      g_assert_cmpuint (fw_maze_get_shortest (maze), ==, mazes[i].shortest);
    }
}

static void
test_corridor_ends_at_fork_dead_end_and_goal (void)
{
  g_autoptr (FwMaze) maze = new_small_maze ();

  FwDirection heading = FW_DIRECTION_RIGHT;

  g_assert_true (fw_maze_follow_corridor (maze, 2, &heading));
  g_assert_cmpint (heading, ==, FW_DIRECTION_DOWN);
  g_assert_false (fw_maze_follow_corridor (maze, 17, &heading));
  g_assert_false (fw_maze_follow_corridor (maze, 19, &heading));
  g_assert_false (fw_maze_follow_corridor (maze, 5, &(FwDirection){ FW_DIRECTION_LEFT }));
}

static void
test_stretch_leads_part_of_the_way (void)
{
  g_autoptr (FwMaze) small = new_small_maze ();
  g_autoptr (FwMaze) maze = fw_maze_new ((FwSize){ 20, 20 }, FW_STYLE_CLASSIC, 42);
  g_autofree int *to_goal = measure (maze, fw_maze_get_goal (maze));

  g_assert_cmpuint (fw_maze_get_stretch_end (small, (FwPlace){ 0 }).cell, ==, 19);
  g_assert_cmpuint (fw_maze_get_stretch_end (maze, (FwPlace){ 0 }).cell, !=, 399);

  for (guint cell = 0; cell < 399; cell++)
    {
      g_autofree int *from_cell = measure (maze, cell);
      guint           end = fw_maze_get_stretch_end (maze, (FwPlace){ cell }).cell;

      g_assert_cmpuint (end, !=, cell);
      g_assert_cmpint (from_cell[end] + to_goal[end], ==, to_goal[cell]);
    }
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/maze/every-maze-is-perfect", test_every_maze_is_perfect);
  g_test_add_func ("/maze/extreme-shapes-are-perfect", test_extreme_shapes_are_perfect);
  g_test_add_func ("/maze/golden-mazes", test_golden_mazes);
  g_test_add_func ("/maze/corridor-ends-at-fork-dead-end-and-goal",
                   test_corridor_ends_at_fork_dead_end_and_goal);
  g_test_add_func ("/maze/stretch-leads-part-of-the-way", test_stretch_leads_part_of_the_way);

  return g_test_run ();
}
