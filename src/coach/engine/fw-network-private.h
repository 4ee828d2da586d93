/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-book.h"
#include "coach/engine/fw-judge.h"
#include "coach/engine/fw-network.h"

G_BEGIN_DECLS

/* What a judge was trained for. An oblong board counts the same on its side. */
typedef enum
{
  FW_JUDGE_FIRST_STAGE,
  FW_JUDGE_SECOND_STAGE,
  FW_JUDGE_3X3,
  FW_JUDGE_4X3,
  FW_JUDGE_4X2,
} FwJudgeRole;

#define FW_N_JUDGE_ROLES 5

/* The role that judges a new game of @size, which a network must know. */
FwJudgeRole fw_judge_role_for_size (FwSize size);

/* The judge for @role, which @self owns, or NULL if it has none. It is loaded at the first call. */
FwJudge *fw_network_get_judge (FwNetwork  *self,
                               FwJudgeRole role);

/* The same for the book of @size. */
const FwBook *fw_network_get_book (FwNetwork *self,
                                   FwSize     size);

G_END_DECLS
