/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/fw-preferred-rules.h"
#include "model/fw-session.h"

G_BEGIN_DECLS

typedef struct _FwRequest FwRequest;

/* Something to do with a slot, once that is loaded. */
struct _FwRequest
{
  void (*run) (FwSession *self, FwSaveSlot *slot, const FwRequest *request);
  FwSetup  setup; /* whose kind and size choose the slot */
  FwGame  *game;  /* to put there, or NULL */
  gboolean is_for_side;
};

struct _FwSession
{
  GObject parent_instance;

  GSettings       *settings;
  FwScores        *scores;
  FwSaveSlots     *slots;
  FwPreferredRules preferred;

  FwSaveSlot *slot; /* of the game on show */
  FwGame     *game;
  gboolean    is_in_side_slot;
  FwRequest   waiting; /* its function is NULL unless the session is loading */

  gboolean paused;
  gboolean visible;
};

/* Runs @request now, or when its slot is loaded. */
void fw_session_request (FwSession       *self,
                         const FwRequest *request);

/* Shows the game in progress of @slot. Unless that @is_side, any side game is left. */
void fw_session_enter (FwSession  *self,
                       FwSaveSlot *slot,
                       gboolean    is_side,
                       FwChange    change);

/* Gives the preferred rules to the game on show, if it has not been touched. */
void fw_session_apply_rules (FwSession *self);

G_END_DECLS
