/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lessons. To add a step, give its board, its goal and the moves that its text means: a test
 * proves by exact search that those moves are right, and that every other is clearly worse. */

#include "model/learn/fw-lessons.h"

#include <glib/gi18n.h>

/* Cells */
#define TOP_RIGHT 3
#define HOME 12

/* Tiles are given by rank: 3 is an 8. */
#define SURVIVE(n_moves)     \
  {                          \
    FW_GOAL_SURVIVE, n_moves \
  }
#define MAKE(n_moves, tile)               \
  {                                       \
    FW_GOAL_MAKE, n_moves, .rank = (tile) \
  }
#define REGAIN(n_moves)           \
  {                               \
    FW_GOAL_CORNER, n_moves, HOME \
  }
#define HOLD(n_moves, corner)     \
  {                               \
    FW_GOAL_HOLD, n_moves, corner \
  }
#define LOCK(n_moves)           \
  {                             \
    FW_GOAL_LOCK, n_moves, HOME \
  }
#define GROW(n_moves, tile, cell)           \
  {                                         \
    FW_GOAL_GROW, n_moves, HOME, tile, cell \
  }

/* clang-format off */
const FwLesson fw_lessons[FW_N_LESSONS] = {
  {
    "merge", 512, N_ ("Merging"), N_ ("Slide equal tiles together"),
    N_ ("Before each move, look for your biggest equal tiles, and for a way to put them in line."),
    {
      { "0,0,0,0/0,0,0,0/0,0,0,0/4,0,0,4", MAKE (1, 3), "RL",
        N_ ("A move slides every tile as far as it can go, and two equal tiles that meet become "
            "one. Use the arrow keys, swipe, or press an arrow here.") },
      { "0,0,0,0/0,8,0,0/0,0,0,0/4,8,2,0", MAKE (1, 4), "UD",
        N_ ("Columns merge just as rows do. After every move a new 2 or 4 appears in an empty cell.") },
      { "0,0,0,0/0,0,0,0/2,0,0,0/8,8,8,8", MAKE (2, 5), "RL",
        N_ ("A tile merges only once in a move, so four 8s take two moves to become one tile.") },
      { "0,0,0,0/0,0,0,0/0,0,2,16/4,16,8,2", MAKE (2, 5), "L",
        N_ ("These 16s are not in line. Slide one of them above the other first, and then merge "
            "them.") },
      { "0,0,0,0/0,0,0,0/8,2,0,0/32,16,8,4", MAKE (4, 6), "R",
        N_ ("One merge can lead to the next. Put the 8s in line, and the rest follows.") },
    },
  },
  {
    "corner", 512, N_ ("Keeping a Corner"), N_ ("Give your biggest tile a home"),
    N_ ("Choose one corner and stay with it. Move away from it only along a full row or column "
        "that cannot merge."),
    {
      { "0,0,2,0/0,8,0,4/0,0,0,0/64,16,0,2", HOLD (2, HOME), "DL",
        N_ ("Your biggest tile is least in the way in a corner. The two moves toward that "
            "corner can never shift it.") },
      { "0,0,0,0/4,0,0,0/16,4,0,0/128,64,8,2", HOLD (3, HOME), "R",
        N_ ("Here neither Left nor Down moves anything. But a full row with no merge cannot "
            "slide, so one other move is safe.") },
      { "2,0,0,0/8,0,0,0/32,4,0,0/256,16,2,0", HOLD (2, HOME), "U",
        N_ ("This time the bottom row has a gap. Is any other line through the corner full?") },
      { "0,0,0,0/0,0,2,0/4,0,8,2/128,32,16,16", HOLD (3, HOME), "L",
        N_ ("This row is full, but look again: a merge opens a gap, and then the whole row slides.") },
      { "0,16,32,256/0,0,4,16/0,0,0,8/0,0,0,2", HOLD (3, TOP_RIGHT), "D",
        N_ ("Any corner will do, and the same rules hold there.") },
    },
  },
  {
    "base", 512, N_ ("The Base Row"), N_ ("Lock it, and gain a third move"),
    N_ ("Whenever a merge opens your base row, fill it again before you move sideways."),
    {
      { "0,0,0,0/0,0,0,0/4,0,0,2/128,32,8,0", LOCK (1), "D",
        N_ ("The row of your biggest tiles is the base row. It is locked when it is full and "
            "nothing in it can merge. Fill the gap.") },
      { "0,0,0,0/0,0,0,0/4,16,0,0/256,64,32,16", GROW (2, 5, 15), "R",
        N_ ("A locked row stays where it is, so you can move sideways to bring tiles to it. "
            "Feed the ringed 16.") },
      { "0,0,0,0/0,0,0,0/4,2,32,0/256,64,0,16", LOCK (1), "D",
        N_ ("A gap anywhere in the row lets the corner slide. Fill it with a tile that "
            "keeps the row in order.") },
      { "0,0,0,0/0,0,0,0/4,2,8,2/128,64,16,16", LOCK (2), "L",
        N_ ("A merge opens the row. The best time for it is when a tile waits above the gap, "
            "ready to drop in.") },
    },
  },
  {
    "snake", 1024, N_ ("The Snake"), N_ ("Keep your tiles in order of size"),
    N_ ("Let your tiles wind away from the corner from big to small, and feed the snake at its tail."),
    {
      { "0,0,0,0/0,0,0,0/2,4,8,8/256,128,64,16", GROW (2, 5, 15), "R",
        N_ ("The base row runs from big to small, and the next row turns back like a snake. So "
            "in that row, merge toward the far end.") },
      { "0,0,0,0/0,0,0,0/4,4,8,16/512,256,128,32", GROW (4, 6, 15), "R",
        N_ ("In a snake, every merge lands next to its next partner. Start at the tail and "
            "follow it.") },
      { "0,0,0,0/0,0,8,2/2,4,8,16/512,256,128,32", GROW (3, 6, 15), "D",
        N_ ("A tile from above can join the snake wherever it finds its match. Take the chance "
            "before it slides away.") },
      { "0,0,0,0/0,2,0,2/4,8,16,32/1024,512,256,128", GROW (3, 4, 9), "L",
        N_ ("With two rows locked the snake turns again, so now its tail is on the left. Build "
            "there.") },
    },
  },
  {
    "forced", 1024, N_ ("The Fourth Direction"), N_ ("Never be forced to move away"),
    N_ ("When your rows are about to form a solid block, leave a merge in it, or a tile outside it."),
    {
      { "0,0,0,0/0,0,8,0/16,32,0,0/256,128,64,32", HOLD (2, HOME), "RL",
        N_ ("Up lifts your base row, so keep it for a last resort. Here Down would leave one "
            "gap, and a new tile in it would make Up your only move.") },
      { "0,0,0,0/8,16,0,8/16,32,8,16/256,128,64,32", HOLD (2, HOME), "L",
        N_ ("Sometimes you cannot avoid a block with one gap. Then choose the move that leaves "
            "two equal tiles touching.") },
      { "0,0,0,0/8,0,16,8/16,8,32,16/256,128,64,32", HOLD (2, HOME), "R",
        N_ ("Picture the board after each move, with a new tile in the gap. Which one still has "
            "a merge?") },
      { "0,0,8,0/8,16,0,0/16,32,4,16/256,128,64,32", HOLD (2, HOME), "RL",
        N_ ("Packing everything down looks tidy, but a loose tile is what keeps your moves alive.") },
      { "4,8,4,2/4,16,32,64/64,128,64,128/2048,1024,4,2", SURVIVE (2), "U",
        N_ ("The fourth direction is right when the corner’s column is full and stays put, or "
            "when every other move would end the game, as here.") },
    },
  },
  {
    "comeback", 1024, N_ ("Winning the Corner Back"), N_ ("What to do after an accident"),
    N_ ("When the corner is lost, stop and repair it first: clear it, or merge your way into it."),
    {
      { "0,0,0,0/4,2,0,0/128,32,8,2/0,0,2,0", REGAIN (1), "D",
        N_ ("You had to move Up, and the corner is still empty. Go straight back before a new "
            "tile takes it.") },
      { "0,0,0,0/8,4,0,0/256,64,16,4/2,0,0,0", REGAIN (2), "R",
        N_ ("This time a 2 took the corner. The row of the 256 is locked, so you can slide the "
            "2 out from under it.") },
      { "0,4,0,0/0,8,2,0/0,32,4,0/2,256,64,8", REGAIN (2), "U",
        N_ ("The same trick works sideways. The column of the 256 is locked: send the 2 away, "
            "then step in.") },
      { "0,0,0,0/0,0,0,0/0,64,8,2/64,128,32,4", GROW (3, 8, HOME), "L",
        N_ ("If the tile in the corner is too big to move out, feed it until it can merge with "
            "your biggest.") },
    },
  },
  {
    "trapped", 2048, N_ ("Freeing a Trapped Tile"), N_ ("Dig out what lies buried"),
    N_ ("Keep the cell above a trapped tile free of big tiles, and feed it until it matches a "
        "neighbor."),
    {
      { "0,0,0,0/0,0,0,0/0,4,0,0/256,4,64,16", GROW (1, 3, 13), "D",
        N_ ("A small tile among big ones is trapped, and wastes a cell. It gets out only by "
            "growing, so feed it from above.") },
      { "0,0,0,0/0,0,0,0/4,2,0,0/256,64,4,32", GROW (2, 3, 14), "R",
        N_ ("Its partner is one row up, in the wrong column. Count the tiles in that row to see "
            "where each will stop.") },
      { "0,0,0,0/0,0,0,0/2,4,4,2/256,8,64,32", GROW (2, 4, 13), "L",
        N_ ("If there is no partner, build one. Merge so that it lands right above the ring.") },
      { "0,0,0,0/8,4,2,16/8,32,0,0/512,4,128,64", GROW (2, 3, 13), "R",
        N_ ("Here a 32 lies on top. Slide it out of the way, while the full row above it stays put.") },
    },
  },
  {
    "chain", 2048, N_ ("Finishing a Chain"), N_ ("Roll it all up into one tile"),
    N_ ("Merge a chain from its small end toward the corner, and waste no move on the way."),
    {
      { "0,0,0,0/2,0,0,0/4,8,2,0/128,64,32,32", GROW (3, 8, HOME), "L",
        N_ ("When each tile is half of the one before and the last two are equal, you have a "
            "chain. Roll it toward the corner.") },
      { "0,0,0,0/0,0,0,2/4,8,2,64/512,256,128,64", GROW (4, 10, HOME), "D",
        N_ ("This chain bends round the end of the base row. Begin at its small end.") },
      { "0,0,0,0/2,0,0,0/4,2,32,32/512,256,128,64", GROW (5, 10, HOME), "R",
        N_ ("The first merge decides it: the tile that it makes must land right above its partner.") },
      { "0,0,0,0/2,4,0,0/8,32,32,64/1024,512,256,128", GROW (6, 11, HOME), "R",
        N_ ("Everything is in place for 2048. Do not let a small tile slip into the chain.") },
    },
  },
  {
    "survive", 2048, N_ ("A Crowded Board"), N_ ("Find the way out"),
    N_ ("On a crowded board, slow down. Ask of each move which merge it leaves for the next one."),
    {
      { "8,8,32,8/16,64,8,16/64,32,16,32/512,256,128,64", SURVIVE (2), "L",
        N_ ("The game ends when the board is full and nothing can merge. Both moves merge the "
            "8s, but only one leaves another pair.") },
      { "8,2,2,16/16,32,4,8/32,64,16,32/1024,256,128,64", SURVIVE (3), "R",
        N_ ("Look at where the merged tile will land, and at what lies under it.") },
      { "16,4,4,32/32,8,16,8/64,32,8,32/512,256,128,64", SURVIVE (3), "L",
        N_ ("A merge also shifts the tiles behind it. Picture the whole row after each move.") },
      { "16,8,32,0/8,32,8,16/32,64,16,32/512,256,128,64", SURVIVE (3), "R",
        N_ ("With no merge in sight, slide the tiles so that two equal ones end up touching.") },
    },
  },
};
/* clang-format on */

guint
fw_lesson_get_n_steps (const FwLesson *lesson)
{
  guint n_steps = 0;

  g_return_val_if_fail (lesson != NULL, 0);

  while (n_steps < FW_LESSON_MAX_STEPS && lesson->steps[n_steps].board != NULL)
    n_steps++;

  return n_steps;
}

const FwLesson *
fw_lesson_find_for_theme (FwMoveTheme theme)
{
  static const char *const ids[FW_N_MOVE_THEMES] = {
    [FW_MOVE_THEME_CORNER] = "corner",
    [FW_MOVE_THEME_OPEN_BASE] = "base",
    [FW_MOVE_THEME_TRAPPED] = "trapped",
    [FW_MOVE_THEME_ORDER] = "snake",
    [FW_MOVE_THEME_FORCED] = "forced",
    [FW_MOVE_THEME_MERGE] = "merge",
    [FW_MOVE_THEME_RISK] = "survive",
    [FW_MOVE_THEME_COMEBACK] = "comeback",
  };

  g_return_val_if_fail (theme < FW_N_MOVE_THEMES, NULL);

  for (guint i = 0; i < FW_N_LESSONS; i++)
    if (g_strcmp0 (fw_lessons[i].id, ids[theme]) == 0)
      return &fw_lessons[i];

  return NULL;
}
