/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "program/fw-program.h"

#include <signal.h>

#include "program/fw-paths.h"

void
fw_program_init (void)
{
  fw_paths_init_locale ();

  /* A write past a limit on file sizes is then a failed save, and not the end of the process. */
  signal (SIGXFSZ, SIG_IGN);
}
