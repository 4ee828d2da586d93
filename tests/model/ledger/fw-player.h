/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fw-ledger.h"

G_BEGIN_DECLS

/* A player who acts at random in the ledger's present window, and tells the ledger each time. */

typedef struct
{
  const char *name;
  guint       weight;
  void (*run) (FwLedger *ledger);
} FwPlayerStep;

/* The same @seed gives the same player. */
void fw_player_set_seed (guint seed);

/* A random number below @limit. */
guint fw_player_pick (guint limit);

/* Takes one of @steps, each as often as its weight says. */
void fw_player_take_step (FwLedger           *ledger,
                          const FwPlayerStep *steps,
                          guint               n_steps);

/* Does any one thing that can be done in a window. */
void fw_player_act (FwLedger *ledger);

/* Has the game in sight for a while. */
void fw_player_look (FwLedger *ledger);

void fw_player_move (FwLedger *ledger);

/* Works on a lesson or a puzzle whose number is even or odd, as @parity is. */
void fw_player_learn (FwLedger *ledger,
                      guint     parity);

/* Noon of the ledger's day is now the time on the wall. */
void fw_player_set_date (FwLedger *ledger);

G_END_DECLS
