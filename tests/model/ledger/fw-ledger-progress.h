/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fw-model-fixture.h"
#include "model/learn/fw-lessons.h"

G_BEGIN_DECLS

/* The ledger's player keeps to a small world, so that they often come back to the same things. */
#define FW_LEDGER_N_SIZES 8
#define FW_LEDGER_N_LEVELS 5
#define FW_LEDGER_N_PUZZLES 8
#define FW_LEDGER_N_DAYS 40

/* 2031-12-20, in days since 1970. */
#define FW_LEDGER_FIRST_DAY 22633

/* The default rules of the kind and size with that number, and back. */
FwRules fw_ledger_get_rules (guint size);

guint fw_ledger_find_size (const FwRules *rules);

FwSetup fw_ledger_get_daily (FwKind kind,
                             guint  day);

typedef struct
{
  gboolean is_played;
  gboolean is_finished;
  guint64  result; /* of the first finish */
} FwLedgerDay;

typedef struct
{
  guint    steps[FW_N_LESSONS];
  gboolean has_finished[FW_N_LESSONS];
  gboolean has_daily_puzzle[FW_LEDGER_N_DAYS];
  guint    n_solved;
  guint    run;
  guint    longest_run;
  int      rating_gain;
} FwLedgerLearning;

typedef struct
{
  gboolean is_tried;
  gboolean is_solved;
  guint    first_fair_day; /* the one after the latest miss, which showed the answer */
} FwLedgerPuzzle;

/* All that the player has earned. It is a plain value, and all zeros at first. */
typedef struct
{
  guint64          merits[FW_LEDGER_N_SIZES][FW_N_STYLES][FW_N_BESTS]; /* higher is better */
  guint            stars[FW_LEDGER_N_LEVELS];
  FwLedgerDay      days[FW_N_KINDS][FW_LEDGER_N_DAYS];
  FwLedgerLearning learning;
  FwLedgerPuzzle   puzzles[FW_LEDGER_N_PUZZLES];
} FwLedgerProgress;

gboolean fw_ledger_can_set_records (FwGame *game);

void fw_ledger_progress_add_records (FwLedgerProgress *self,
                                     FwGame           *game);

/* Adds its stars, or its day and that day's result. */
void fw_ledger_progress_add_results (FwLedgerProgress *self,
                                     FwGame           *game);

void fw_ledger_progress_pass_step (FwLedgerProgress *self,
                                   guint             lesson);

void fw_ledger_progress_try_puzzle (FwLedgerProgress *self,
                                    guint             puzzle,
                                    gboolean          is_solved,
                                    guint             today);

/* Checks that @session tells just this. */
void fw_ledger_progress_check (const FwLedgerProgress *self,
                               FwSession              *session,
                               guint                   today);

/* Checks that @session tells at least this and at @most that, and takes its word. */
void fw_ledger_progress_recover (FwLedgerProgress       *self,
                                 const FwLedgerProgress *most,
                                 FwSession              *session);

G_END_DECLS
