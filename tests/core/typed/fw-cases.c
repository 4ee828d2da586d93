/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-cases.h"

void
fw_cases_check (FwReader      read,
                const FwCase *cases,
                gsize         n_cases)
{
  for (gsize i = 0; i < n_cases; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *result = read (cases[i][0], &error);
      const char      *expected = cases[i][1];

      g_assert_true ((result == NULL) != (error == NULL));
      if (*expected == '!' ? error == NULL || strstr (error->message, expected + 1) == NULL
                           : g_strcmp0 (result, expected) != 0)
        {
          g_test_message ("“%s” gave “%s”, not “%s”", cases[i][0],
                          error != NULL ? error->message : result, expected);
          g_test_fail ();
        }
    }
}
