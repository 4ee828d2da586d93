/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/fw-setup.h"

G_BEGIN_DECLS

/* The game options that both programs take. Declare one with g_auto() and zero it. */
typedef struct
{
  /* As typed; NULL where not given. */
  char    *game;
  char    *size;
  char    *seed;
  char    *rules[FW_N_RULES];
  char    *board;
  char    *code;
  gboolean fog;
  gboolean daily;
  char   **files;

  /* Set by parsing or reading. The seed is random unless an option settles it. */
  FwSetup     setup;
  const char *file;
} FwOptions;

/* Parses @arguments, which begin with the program's name, with the game options added to @context.
 * Every error is one of usage. */
gboolean fw_options_parse (FwOptions      *options,
                           GOptionContext *context,
                           char          **arguments,
                           GError        **error);

/* Has @application parse the game options, into the dictionary that fw_options_read() takes. */
void fw_options_add_to_application (GApplication *application);

/* As fw_options_parse(), from the @values that a GApplication has parsed. */
gboolean fw_options_read (FwOptions    *options,
                          GVariantDict *values,
                          GError      **error);

/* Whether the options describe one particular new game. */
gboolean fw_options_begin_game (const FwOptions *options);

/* Whether any game option was given. */
gboolean fw_options_are_given (const FwOptions *options);

void fw_options_clear (FwOptions *options);

/* A seed that is short enough to read out. */
guint64 fw_seed_new_random (void);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FwOptions, fw_options_clear)

G_END_DECLS
