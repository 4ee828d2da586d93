/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-book.h"
#include "coach/engine/fw-network.h"
#include "coach/engine/fw-engine-data.h"

G_BEGIN_DECLS

/* What a network was trained for. An oblong board counts the same on its side. */
typedef enum
{
  FW_NETWORK_FIRST_STAGE,
  FW_NETWORK_LATE_STAGE,
  FW_NETWORK_3X3,
  FW_NETWORK_4X3,
  FW_NETWORK_4X2,
} FwNetworkRole;

#define FW_N_NETWORK_ROLES 5

/* The role that judges a new game of @size, which the data must know. */
FwNetworkRole fw_network_role_for_size (FwSize size);

/* The network for @role, which @self owns, or NULL if it has none. It is loaded at the first call. */
FwNetwork *fw_engine_data_get_network (FwEngineData *self,
                                       FwNetworkRole role);

/* The same for the book of @size. */
const FwBook *fw_engine_data_get_book (FwEngineData *self,
                                       FwSize        size);

G_END_DECLS
