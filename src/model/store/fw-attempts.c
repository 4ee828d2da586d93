/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-attempts.h"

#include "core/format/fw-format.h"
#include "model/store/fw-file.h"
#include "model/store/fw-store.h"

/* It says that every stored game has been looked at. */
#define COMPLETE "attempts/complete"

static char *
get_name (const FwSetup *setup)
{
  FwSetup          clear = *setup;
  g_autofree char *code = NULL;

  clear.rules.fog = FALSE;
  code = fw_setup_to_code (&clear);

  return g_strconcat ("attempts/", code, NULL);
}

static gboolean
add_mark (const char *name,
          GError    **error)
{
  g_autoptr (GFile) file = fw_store_get_file (name);
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);
  gboolean added;

  return fw_store_add (file, nothing, &added, error);
}

static gboolean
exists (const char *name)
{
  g_autoptr (GFile) file = fw_store_get_file (name);

  return g_file_query_exists (file, NULL);
}

gboolean
fw_attempts_are_of_one_maze (const FwSetup *a,
                             const FwSetup *b)
{
  FwRules rules = a->rules;

  rules.fog = b->rules.fog;

  return rules.kind == FW_KIND_MAZE && a->seed == b->seed && fw_rules_equal (&rules, &b->rules);
}

gboolean
fw_attempts_add (const FwRecord *record,
                 GError        **error)
{
  g_autofree char *name = fw_record_is_attempt (record) ? get_name (&record->setup) : NULL;

  return name == NULL || add_mark (name, error);
}

gboolean
fw_attempts_have (const FwSetup *setup)
{
  g_autofree char *name = get_name (setup);

  return exists (name);
}

/* What fails here is tried again at the next start. */
static gpointer
add_stored_games (gpointer unused)
{
  g_autoptr (GFile) folder = fw_store_get_games_folder ();
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (folder), 0, NULL);
  const char *name;
  FwId        id;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (GFile) file = g_file_get_child (folder, name);
      g_autoptr (GBytes) bytes =
          fw_id_parse (name, ".fourways", &id) ? fw_file_read (file, NULL) : NULL;
      g_autoptr (FwRecord) record = bytes != NULL ? fw_format_read (bytes, NULL) : NULL;

      if (record != NULL && !fw_attempts_add (record, NULL))
        return NULL;
    }

  if (dir != NULL)
    add_mark (COMPLETE, NULL);

  return NULL;
}

GThread *
fw_attempts_catch_up (void)
{
  if (exists (COMPLETE) || !exists ("games"))
    return NULL;

  return g_thread_new ("fw-attempts", add_stored_games, NULL);
}
