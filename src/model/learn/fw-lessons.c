/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lessons, as one table. To add a step, give its board in the bottom left corner, its goal and the
 * moves that its text means. A test proves by exact search that those moves
 * are right and that every other is clearly worse, and asks the coach about each move to the goal. */

#include "model/learn/fw-lessons.h"

#include <glib/gi18n.h>

/* Cells, counted row by row from the top left. */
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
#define LOCK(n_moves)                       \
  {                                         \
    FW_GOAL_LOCK, n_moves, HOME, .cell = 15 \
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
      { "0,0,0,0/0,2,0,2/4,8,16,32/512,256,128,64", GROW (3, 4, 9), "L",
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
      { "4,8,4,2/4,16,32,64/64,128,64,128/512,256,4,2", SURVIVE (2), "U",
        N_ ("The fourth direction is right when the corner’s column is full and stays put, or "
            "when every other move would end the game, as here.") },
    },
  },
  {
    "comeback", 1024, N_ ("Winning the Corner Back"), N_ ("What to do after an accident"),
    N_ ("When the corner is lost, stop and repair it first: clear it, or merge your way into it."),
    {
      { "0,0,0,0/4,2,0,0/256,32,8,2/0,0,2,0", REGAIN (1), "D",
        N_ ("You had to move Up, and the corner is still empty. Go straight back before a new "
            "tile takes it.") },
      { "0,0,0,0/8,4,0,0/256,64,16,4/2,0,0,0", REGAIN (2), "R",
        N_ ("This time a 2 took the corner. The row of the 256 is locked, so you can slide the "
            "2 out from under it.") },
      { "0,4,0,0/0,8,2,0/0,32,4,0/2,256,64,8", REGAIN (2), "U",
        N_ ("The same trick works sideways. The column of the 256 is locked: send the 2 away, "
            "then step in.") },
      { "0,0,0,0/0,0,0,0/0,128,8,2/128,256,32,4", GROW (3, 9, HOME), "L",
        N_ ("If the tile in the corner is too big to move out, feed it until it can merge with "
            "your biggest.") },
    },
  },
  {
    "trapped", 2048, N_ ("Freeing a Trapped Tile"), N_ ("Dig out what lies buried"),
    N_ ("Keep the cell above a trapped tile free of big tiles, and feed it until it matches a "
        "neighbor."),
    {
      { "0,0,0,0/0,0,0,0/0,4,0,0/512,4,64,16", GROW (1, 3, 13), "D",
        N_ ("A small tile among big ones is trapped, and wastes a cell. It gets out only by "
            "growing, so feed it from above.") },
      { "0,0,0,0/0,0,0,0/4,2,0,0/1024,256,4,32", GROW (2, 3, 14), "R",
        N_ ("Its partner is one row up, in the wrong column. Count the tiles in that row to see "
            "where each will stop.") },
      { "0,0,0,0/0,0,0,0/2,4,4,2/1024,8,64,32", GROW (2, 4, 13), "L",
        N_ ("If there is no partner, build one. Merge so that it lands right above the ring.") },
      { "0,0,0,0/8,4,2,16/8,32,0,0/512,4,128,64", GROW (2, 3, 13), "R",
        N_ ("Here a 32 lies on top. Slide it out of the way, while the full row above it stays put.") },
    },
  },
  {
    "chain", 2048, N_ ("Finishing a Chain"), N_ ("Roll it all up into one tile"),
    N_ ("Merge a chain from its small end toward the corner, and waste no move on the way."),
    {
      { "0,0,0,0/2,0,0,0/4,8,2,0/512,256,128,128", GROW (3, 10, HOME), "L",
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
  {
    "tidy", 4096, N_ ("After the Big Merge"), N_ ("Put the leftovers in order"),
    N_ ("After a big merge, lock the base row first. Then grow the tile next to the corner, and "
        "work the leftovers in."),
    {
      { "0,0,0,0/0,0,0,0/2,16,2,2/2048,16,8,0", LOCK (1), "D",
        N_ ("You have made 2048, and the board looks safe. But the merge has opened the base row, "
            "and one careless move would cost you the corner."),
        N_ ("Down fills the row, and it puts the biggest leftovers together next to the 2048.") },
      { "0,0,0,0/0,0,0,0/0,2,4,0/2048,4,16,2", GROW (2, 3, 13), "L",
        N_ ("The cell next to the corner is for your next big tile, and a 4 has slipped into it. "
            "Feed it now, while there is room."),
        N_ ("Left stops the other 4 right above it. Once big tiles cover that cell, it is much "
            "harder to reach.") },
      { "0,0,0,0/0,0,0,0/32,4,2,0/2048,32,8,4", GROW (2, 6, 13), "R",
        N_ ("A leftover 32 lies on top of the 2048, where it can never drop into the base row. "
            "Take it to its partner."),
        N_ ("The base row is locked, so Right is safe. With two tiles ahead of it, the 32 stops "
            "above its partner.") },
      { "0,0,0,0/0,0,2,0/8,32,8,8/2048,16,8,2", GROW (3, 6, 13), "D",
        N_ ("This 32 is bigger than the tile under it. Leave it where it is, and grow the base "
            "row until it can take the 32 in.") },
    },
  },
  {
    "second-row", 4096, N_ ("The Second Row"), N_ ("Lock it like the base row"),
    N_ ("Treat the second row as a base row that faces the other way: merge it to the right, and "
        "fill it before you move left."),
    {
      { "0,0,0,0/0,0,0,2/0,16,16,32/2048,1024,512,256", GROW (2, 6, 11), "R",
        N_ ("The base row is full of big tiles, so the work moves up to the second row. Its "
            "biggest tile belongs on the right, above the 256."),
        N_ ("Right merges toward that end. Left would drag the 32 away from it, and a new tile "
            "could take its place.") },
      { "0,0,0,0/2,8,2,4/0,8,16,64/2048,1024,512,256", GROW (2, 5, 10), "D",
        N_ ("While the second row has a gap, Left pulls its 64 off the wall. Find a move that "
            "fills the gap and feeds the row."),
        N_ ("Down drops a 2 into the gap and an 8 onto the 8. The 64 never leaves its place.") },
      { "0,0,0,0/0,4,0,8/4,8,32,64/2048,1024,512,256", GROW (2, 4, 9), "L",
        N_ ("Now both rows are locked, so Left and Right move only the tiles above them. Choose "
            "the side that feeds the ring."),
        N_ ("Left puts both the 4 and the 8 above their partners. A locked second row lets you "
            "aim from either side.") },
      { "0,0,0,0/4,4,2,8/8,16,32,64/2048,1024,512,256", GROW (5, 7, 11), "L",
        N_ ("This row needs just one more 8. Make it above the tail of the snake, and then roll "
            "the row up toward its big end.") },
    },
  },
  {
    "shifted", 8192, N_ ("Repairing a Shifted Row"), N_ ("When a row has slid out of place"),
    N_ ("When a row slides, go straight back. If a small tile has taken its place, feed that tile "
        "or lift it out before you build on."),
    {
      { "0,0,0,0/4,0,0,2/32,64,256,0/4096,2048,1024,512", GROW (1, 8, 11), "R",
        N_ ("The second row has slid to the left, and the 256 has lost its place above the 512. "
            "That cell is still empty."),
        N_ ("Right undoes the slide. Down, out of habit, would have dropped the 2 into that cell "
            "and shut the 256 out.") },
      { "0,0,0,0/0,4,8,0/16,64,128,8/4096,2048,1024,512", GROW (2, 4, 11), "R",
        N_ ("This time a small tile got in first, and the row cannot slide back. Stop feeding the "
            "tail, and feed the intruder."),
        N_ ("Right brings the other 8 above it. Keep building in that column until the intruder "
            "has caught up with its neighbor.") },
      { "0,0,0,0/4,2,16,16/8,32,64,32/4096,2048,1024,512", GROW (3, 7, 11), "R",
        N_ ("The intruder has grown to 32. Double it once more, and it can merge with the 64."),
        N_ ("Right makes the 32 above the ring. After the last merge, the row has its biggest "
            "tile on the wall again.") },
      { "0,4,2,4/0,16,8,16/0,32,64,128/2,4096,2048,1024", REGAIN (3), "U",
        N_ ("Here the base row itself has slid, and a 2 has the corner. It could never catch up "
            "with the 4096, but the other three columns are locked.") },
    },
  },
  {
    "up", 8192, N_ ("When to Move Up"), N_ ("The fourth direction has its uses"),
    N_ ("Before you move up, check each column. A locked one stays put, and any other lifts its "
        "tile out of the base row."),
    {
      { "2,8,4,2/8,4,16,2/32,64,128,8/4096,2048,1024,2", SURVIVE (2), "U",
        N_ ("A column can be locked just like a row. Here the three columns with your big tiles "
            "are, so Up and Down move only the fourth."),
        N_ ("Up makes the 4 next to another 4, and no big tile moves. After Down, only a new 4 "
            "would save you.") },
      { "4,2,4,0/16,8,16,2/32,64,128,16/4096,2048,1024,32", GROW (2, 5, 6), "U",
        N_ ("With those columns locked, Up is one more way to line tiles up. The 16 on the right "
            "is one row too low for the ringed 16."),
        N_ ("Up lifts it into line. The 32 leaves the base row, which is a small price for room "
            "to play.") },
      { "4,2,4,0/4,2,16,2/16,64,128,4/4096,2048,1024,2", HOLD (2, HOME), "D",
        N_ ("The same three columns are full again. Before you choose, check whether they are "
            "locked."),
        N_ ("Two of them hold a pair, so Up would lift the 4096 and the 2048. Down makes the same "
            "merges safely.") },
      { "2,4,8,4/4,8,16,4/8,32,64,128/4096,2048,1024,512", SURVIVE (2), "U",
        N_ ("Here Up would lift the 512, which hurts. But first see what Down leaves: a damaged "
            "board is better than a lost game.") },
    },
  },
  {
    "third-row", 16384, N_ ("The Third Row"), N_ ("Play well in half a board"),
    N_ ("With two rows full, play the other two as a small game of their own, with its corner on "
        "the left and a base row to lock."),
    {
      { "2,0,4,0/16,8,8,0/64,128,256,512/8192,4096,2048,1024", GROW (2, 5, 4), "L",
        N_ ("Two rows are full of big tiles, and eight cells are left. The snake turns again, so "
            "the third row grows toward the left, above the 64."),
        N_ ("Left keeps the 16 on the wall. After Right, a new tile could slip in between it and "
            "the wall.") },
      { "4,2,4,0/32,8,4,0/64,128,256,512/8192,4096,2048,1024", GROW (2, 4, 5), "D",
        N_ ("The third row has a gap, so now Right is the move that breaks it. With so few cells, "
            "look first for a merge from the top row."),
        N_ ("Down makes an 8 next to the ringed one, and frees a cell. The 32 stays on the wall.") },
      { "0,8,4,0/32,16,8,4/64,128,256,512/8192,4096,2048,1024", GROW (2, 4, 6), "R",
        N_ ("With three rows locked, Left and Right move only the top row. Picture it against "
            "each wall, and see what each tile would stand on."),
        N_ ("Right puts the 8 and the 4 above their partners. Left would leave them on tiles that "
            "they cannot join.") },
      { "8,0,4,0/32,16,4,4/64,128,256,512/8192,4096,2048,1024", GROW (5, 6, 4), "D",
        N_ ("The 4s can merge in two ways, and only one leaves the third row locked. You need "
            "that lock to bring the 8 across.") },
    },
  },
  {
    "last-tile", 16384, N_ ("The Last Tile"), N_ ("Build it where it is needed"),
    N_ ("Before the merge that completes a chain, count the tiles between it and the wall. It "
        "must land next to its partner."),
    {
      { "0,0,2,0/0,64,4,0/64,128,256,512/8192,4096,2048,1024", GROW (2, 7, 8), "L",
        N_ ("One more 64 sets off the whole chain, but it was made in the wrong column. Bring it "
            "to its partner before a new tile gets in the way."),
        N_ ("The way to the wall was still clear. One small tile in that cell could have kept the "
            "64s apart.") },
      { "0,4,0,0/4,32,32,0/8,64,256,512/8192,4096,2048,1024", GROW (2, 7, 9), "L",
        N_ ("It is better to make the tile in its place. These 32s can merge either way, but the "
            "64 must land in the second column."),
        N_ ("One tile lies between the pair and the left wall, so after Left the 64 stands in the "
            "second column.") },
      { "0,2,0,0/32,32,8,4/8,64,256,512/8192,4096,2048,1024", GROW (2, 7, 9), "R",
        N_ ("The same 64 is waiting, but the row above it is different. Count again from each "
            "wall."),
        N_ ("Two tiles lie between the pair and the right wall, so this time Right is the move "
            "that lands the 64 there.") },
      { "4,4,0,0/0,32,32,0/8,64,256,512/8192,4096,2048,1024", GROW (3, 7, 9), "D",
        N_ ("Now either merge would send the 64 to a wall. The pair can wait: first put a small "
            "tile in its row to stop it.") },
    },
  },
  {
    "four", 32768, N_ ("Answering a 4"), N_ ("One new tile in ten changes the plan"),
    N_ ("With few cells left, read each new tile before you move, and prefer the move that works "
        "for a 2 and for a 4."),
    {
      { "8,2,0,2/64,32,16,4/128,256,512,1024/16384,8192,4096,2048", SURVIVE (3), "R",
        N_ ("On the way to 32768, the top row is often all the room you have. A 2 has just "
            "appeared next to the 8. Find the usual answer."),
        N_ ("Right makes a 4 above the 4. After many such moves, your hand will want to press it "
            "without looking.") },
      { "8,4,0,2/64,32,16,4/128,256,512,1024/16384,8192,4096,2048", SURVIVE (3), "L",
        N_ ("This is the same board, but the new tile was a 4. Nothing merges now, so ask where "
            "each move leaves the last gap."),
        N_ ("Left leaves the gap next to a 2 and a 4, so any new tile can merge. The usual Right "
            "would end the game.") },
      { "4,2,4,4/64,32,8,2/128,256,512,1024/16384,8192,4096,2048", GROW (2, 4, 6), "L",
        N_ ("You wanted a 2 for the tail of the snake, and a 4 has landed on it instead. Give up "
            "that plan, and find the 4 another job."),
        N_ ("Left turns the 4s into an 8 above the ring, and it uncovers the tail. Right would "
            "bury the tail under that 8.") },
      { "4,8,8,2/64,32,16,8/128,256,512,1024/16384,8192,4096,2048", SURVIVE (2), "R",
        N_ ("Both merges work if a 2 comes next, but only one also survives a 4. A risk of one in "
            "ten, taken often, loses the game.") },
    },
  },
  {
    "block", 32768, N_ ("The Block"), N_ ("Another home for six big tiles"),
    N_ ("Left and Down never shift a block. Move right only when both of its rows are locked, and "
        "up only when its three columns are."),
    {
      { "0,0,0,0/0,256,4,2/256,1024,2048,0/16384,8192,4096,8", GROW (2, 9, 8), "L",
        N_ ("Many experts keep their six biggest tiles in a block, three wide and two high, and "
            "leave the last column to small ones. Feed its smallest tile."),
        N_ ("Left and Down cannot shift the block, even while the cell beside it is empty. Right "
            "would have broken it.") },
      { "0,0,2,0/4,2,8,8/512,1024,2048,0/16384,8192,4096,16", GROW (3, 4, 11), "D",
        N_ ("The last column is a second place to build. But Right would slide the upper row of "
            "the block into its gap, so fill that first."),
        N_ ("Down locks both rows of the block. Then Right can safely bring the other 8 across.") },
      { "4,2,4,0/64,32,16,8/512,1024,2048,16/16384,8192,4096,4", SURVIVE (2), "U",
        N_ ("This is what a block gains over a snake: no big tile stands in the last column, so "
            "that column can move both ways."),
        N_ ("The three columns of the block are locked, so Up costs nothing, and it lines up the "
            "16s.") },
      { "2,0,0,0/4,8,2,4/1024,1024,2048,8/16384,8192,4096,0", GROW (6, 15, HOME), "D",
        N_ ("Everything is here for 32768. The upper row must roll to the right, onto the 4096, "
            "so lock the base row before you begin.") },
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
