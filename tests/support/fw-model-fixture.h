/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-error.h"
#include "model/fw-problems.h"
#include "model/fw-session.h"
#include "model/game/fw-maze-game.h"
#include "model/game/fw-tiles-game.h"
#include "model/store/fw-data-folder.h"

G_BEGIN_DECLS

/* What the tests and benchmarks of the core and the model share. */

/* Like g_test_init(), and gives each test a home of its own. */
void fw_test_init (int    *argc,
                   char ***argv);

/* Like g_test_add_func(), for programs that call fw_test_init(). */
void fw_test_add (const char *path,
                  GTestFunc   func);

/* Runs the main loop until @condition holds, and fails if it never does. */
#define fw_test_wait_until(condition)       \
  G_STMT_START                              \
  {                                         \
    gint64 since = g_get_monotonic_time (); \
                                            \
    while (!(condition))                    \
      fw_test_iterate (since, #condition);  \
  }                                         \
  G_STMT_END

void fw_test_iterate (gint64      since,
                      const char *condition);

/* A GAsyncReadyCallback that keeps its result in the GAsyncResult * at @location. */
void fw_test_keep_result (GObject      *source,
                          GAsyncResult *result,
                          gpointer      location);

/* Appends the name of each of the space-separated @signals to @log when @object emits it. */
void fw_test_log_signals (gpointer    object,
                          const char *signals,
                          GString    *log);

/* Checks and empties @log. */
void fw_test_assert_log (GString    *log,
                         const char *expected);

void fw_test_assert_contains (const char *text,
                              const char *part);

/* A clock that moves only when it is told to. */
gint64 fw_test_clock (void);

void fw_test_pass_time (guint milliseconds);

/* These change the date that the project's code sees, until the test ends. */
void fw_test_set_today (int year,
                        int month,
                        int day);

void fw_test_pass_days (int n_days);

/* The game of a challenge code, or of a board with seed 1, after @keys. */
FwGame *fw_test_new_game (const char *start,
                          const char *keys);

/* Presses L, R, U, D, Z and Y. */
void fw_test_press (FwGame     *game,
                    const char *keys);

/* Makes up to @n_moves legal moves, always the same ones. In a maze they lead to the goal. */
void fw_test_play (FwGame *game,
                   guint   n_moves);

/* Checks the challenge code and the moves up to the cursor. */
void fw_test_assert_game (FwGame     *game,
                          const char *code,
                          const char *keys);

void fw_test_assert_board (FwGame     *game,
                           const char *expected);

/* Settings that live in memory, each at its default. */
GSettings *fw_test_new_settings (void);

/* Launches @session with space-separated options. */
void fw_test_launch (FwSession  *session,
                     const char *options);

/* A launched session, with settings of its own. */
FwSession *fw_test_new_session (const char *options);

/* Adds a line to @problems for each that is told while @session lives. */
void fw_test_log_problems (FwSession *session,
                           GString   *problems);

/* The same without options. Each problem that it tells of becomes a line of @problems. */
FwSession *fw_test_start (GString *problems);

/* Of the game on show. */
const FwRecord *fw_test_get_record (FwSession *session);

#define FW_TEST_NO_BEST G_MAXUINT64

guint64 fw_test_get_best (FwSession *session,
                          FwBest     which);

/* Quits, and starts again with the same settings. */
void fw_test_restart (FwSession **session,
                      const char *options);

/* Presses keys in the game on show, and checks that game. */
void fw_test_press_in (FwSession  *session,
                       const char *keys);

void fw_test_assert_shown (FwSession  *session,
                           const char *code,
                           const char *keys);

/* Files by their @path, absolute or below $XDG_DATA_HOME. The caller frees what these return. */
char *fw_test_get_path (const char *path);

void fw_test_write (const char *path,
                    const char *contents);

char *fw_test_read (const char *path);

void fw_test_remove (const char *path);

guint fw_test_count_files (const char *path);

/* Copies the file or folder tests/fixtures/@name to @path. */
void fw_test_copy_fixture (const char *name,
                           const char *path);

/* The path of the file of the game on show. */
char *fw_test_get_saved_path (FwSession *session);

/* An empty database in memory, which nothing saves. */
FwDatabase *fw_test_new_database (void);

/* A store of its own on the data folder, whose index has followed the files. */
FwStore *fw_test_new_store (void);

/* Puts @record in the store, as a game that was replaced at @date. */
FwId fw_test_store (const FwRecord *record,
                    guint64         date);

/* The FwSummary of each game in the history. */
GArray *fw_test_scan (void);

/* Checks the history's games, given as their move counts in rising order: "2 5". */
void fw_test_assert_history (const char *expected);

/* The weights are read once a process, so this runs the current test again in another, which has
 * none. Returns TRUE in that one. */
gboolean fw_test_run_without_weights (void);

/* Makes every write past @size bytes of a file fail, as on a full disk. 0 ends that. */
void fw_test_limit_files (guint size);

/* Makes the folder at @path read-only, to root as well, or writable again. */
void fw_test_set_read_only (const char *path,
                            gboolean    read_only);

G_END_DECLS
