/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fw-problems.h"

#include "model/fw-object.h"

struct _FwProblems
{
  GObject parent_instance;
};

G_DEFINE_FINAL_TYPE (FwProblems, fw_problems, G_TYPE_OBJECT)

static guint told_signal;

static void
fw_problems_class_init (FwProblemsClass *klass)
{
  told_signal = fw_signal_new ("told", klass, G_TYPE_STRING);
}

static void
fw_problems_init (FwProblems *self)
{
}

FwProblems *
fw_problems_get_default (void)
{
  static FwProblems *problems;

  if (problems == NULL)
    problems = g_object_new (FW_TYPE_PROBLEMS, NULL);

  return problems;
}

void
fw_problems_tell (const char *text)
{
  g_return_if_fail (text != NULL);

  g_signal_emit (fw_problems_get_default (), told_signal, 0, text);
}

void
fw_problems_tell_failure (const char   *what,
                          const GError *cause)
{
  g_autofree char *text = g_strconcat (what, "\n", cause->message, NULL);

  fw_problems_tell (text);
}
