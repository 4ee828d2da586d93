/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game options of both programs. They arrive as text, from GOptionContext or from GApplication,
 * and one reader checks them together and names the option that is at fault. */

#include "config.h"

#include "program/fw-options.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/fw-text.h"
#include "core/typed/fw-fold.h"
#include "core/typed/fw-typed.h"

/* The entries that store into @options. Free them with g_free(). */
static GOptionEntry *
create_entries (FwOptions *options)
{
  const GOptionEntry entries[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, &options->game, N_ ("The game to play"), "2048|maze" },
    { "size", 0, 0, G_OPTION_ARG_STRING, &options->size, N_ ("The size of the board or maze"),
      "N|COLSxROWS" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &options->seed,
      N_ ("Begin the game that this number gives"), "N" },
    { "fours", 0, 0, G_OPTION_ARG_STRING, &options->rules[FW_RULE_FOURS],
      N_ ("The percentage of new tiles that are 4"), "0|10|20" },
    { "board", 0, 0, G_OPTION_ARG_STRING, &options->board, N_ ("Begin from this board"),
      "2,2,0/0,0,0/0,0,4" },
    { "fog", 0, 0, G_OPTION_ARG_NONE, &options->fog, N_ ("Show only what has been in sight"),
      NULL },
    { "style", 0, 0, G_OPTION_ARG_STRING, &options->rules[FW_RULE_STYLE],
      N_ ("The style of the maze"), "classic|branching|ice|gems" },
    { "code", 0, 0, G_OPTION_ARG_STRING, &options->code, N_ ("Begin the game of a challenge code"),
      "2048-4x4-42" },
    { "daily", 0, 0, G_OPTION_ARG_NONE, &options->daily, N_ ("Play today’s Daily Game"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->files, NULL, N_ ("[FILE]") },
    G_OPTION_ENTRY_NULL
  };

  return g_memdup2 (entries, sizeof entries);
}

static gboolean
blame (const char *option,
       GError    **error)
{
  g_prefix_error (error, "%s: ", option);
  return FALSE;
}

static gboolean
fail_together (const char *one,
               const char *other,
               GError    **error)
{
  /* Translators: each %s is a command-line option. */
  return fw_fail (error, _ ("%s cannot be used with %s"), one, other);
}

/* The first option given that sets a size, seed or rule. */
static const char *
find_detail (const FwOptions *options)
{
  const struct
  {
    gboolean    is_given;
    const char *name;
  } details[] = {
    { options->size != NULL, "--size" },
    { options->seed != NULL, "--seed" },
    { options->rules[FW_RULE_FOURS] != NULL, "--fours" },
    { options->board != NULL, "--board" },
    { options->fog, "--fog" },
    { options->rules[FW_RULE_STYLE] != NULL, "--style" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (details); i++)
    {
      if (details[i].is_given)
        return details[i].name;
    }

  return NULL;
}

static gboolean
read_board (FwOptions *options,
            GError   **error)
{
  const FwSize *size = options->size != NULL ? &options->setup.rules.size : NULL;
  FwBoard       board;

  if (!fw_typed_read_board (options->board, size, &board, error))
    return FALSE;
  if (size != NULL && !fw_size_equal (board.size, *size))
    return fw_fail (error, _ ("the board does not have the given size"));

  fw_setup_set_board (&options->setup, &board);
  return TRUE;
}

static gboolean
read_rules (FwOptions *options,
            GError   **error)
{
  FwRules *rules = &options->setup.rules;

  for (FwRule rule = 0; rule < FW_N_RULES; rule++)
    {
      g_autofree char *option = g_strconcat ("--", fw_rule_to_string (rule), NULL);
      g_autofree char *game = g_strconcat ("--game=", fw_kind_to_string (rules->kind), NULL);

      if (options->rules[rule] == NULL)
        continue;
      if (fw_rule_get_kind (rule) != rules->kind)
        return fail_together (option, game, error);
      if (!fw_rules_parse_value (rules, rule, options->rules[rule], error))
        return blame (option, error);
    }

  return TRUE;
}

static gboolean
read_details (FwOptions *options,
              GError   **error)
{
  FwSetup         *setup = &options->setup;
  g_autofree char *size = options->size != NULL ? fw_fold (options->size) : NULL;

  if (size != NULL && !fw_rules_parse_size (&setup->rules, size, error))
    return blame ("--size", error);
  if (!read_rules (options, error))
    return FALSE;
  if (!fw_rules_check (&setup->rules, error))
    return blame ("--size", error);
  if (options->board != NULL && setup->rules.kind != FW_KIND_TILES)
    return fail_together ("--board", "--game=maze", error);
  if (options->seed != NULL &&
      !fw_text_parse_number (options->seed, G_MAXUINT64, &setup->seed, error))
    return blame ("--seed", error);
  if (options->board != NULL && !read_board (options, error))
    return blame ("--board", error);

  return TRUE;
}

static gboolean
read_options (FwOptions *options,
              GError   **error)
{
  const char *detail = find_detail (options);
  FwKind      kind = FW_KIND_TILES;

  if (options->fog)
    options->rules[FW_RULE_FOG] = g_strdup ("yes");

  if (options->game != NULL && !fw_kind_parse (options->game, &kind, error))
    return blame ("--game", error);

  options->setup = fw_setup_default (kind, fw_seed_new_random ());
  options->file = options->files != NULL ? options->files[0] : NULL;

  if (options->file != NULL && options->files[1] != NULL)
    return fw_fail (error, _ ("give one file at most"));
  if (options->file != NULL && (detail != NULL || options->code != NULL || options->daily))
    return fw_fail (error, _ ("a file holds its own game, so it takes no size, seed or rules"));

  if (options->code != NULL)
    {
      if (detail != NULL || options->daily || options->game != NULL)
        return fail_together (detail != NULL   ? detail
                              : options->daily ? "--daily"
                                               : "--game",
                              "--code", error);

      return fw_typed_read_code (options->code, &options->setup, error) || blame ("--code", error);
    }

  if (options->daily)
    {
      g_autoptr (GDateTime) now = g_date_time_new_now_local ();

      options->setup = fw_setup_daily (kind, now);
      return detail == NULL || fail_together (detail, "--daily", error);
    }

  return read_details (options, error);
}

gboolean
fw_options_parse (FwOptions      *options,
                  GOptionContext *context,
                  char          **arguments,
                  GError        **error)
{
  g_autofree GOptionEntry *entries = create_entries (options);
  g_auto (GStrv) copy = g_strdupv (arguments);

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);

  return g_option_context_parse_strv (context, &copy, error) && read_options (options, error);
}

void
fw_options_add_to_application (GApplication *application)
{
  g_autofree GOptionEntry *entries = create_entries (&(FwOptions){ 0 });

  /* An option that has nowhere to be stored goes into the application's dictionary. */
  for (GOptionEntry *entry = entries; entry->long_name != NULL; entry++)
    entry->arg_data = NULL;

  g_application_add_main_option_entries (application, entries);
}

gboolean
fw_options_read (FwOptions    *options,
                 GVariantDict *values,
                 GError      **error)
{
  g_autofree GOptionEntry *entries = create_entries (options);

  for (const GOptionEntry *entry = entries; entry->long_name != NULL; entry++)
    {
      if (entry->arg == G_OPTION_ARG_NONE)
        g_variant_dict_lookup (values, entry->long_name, "b", entry->arg_data);
      else if (entry->arg == G_OPTION_ARG_STRING)
        g_variant_dict_lookup (values, entry->long_name, "s", entry->arg_data);
      else
        g_variant_dict_lookup (values, entry->long_name, "^aay", entry->arg_data);
    }

  return read_options (options, error);
}

gboolean
fw_options_begin_game (const FwOptions *options)
{
  return options->seed != NULL || options->board != NULL || options->code != NULL || options->daily;
}

gboolean
fw_options_are_given (const FwOptions *options)
{
  return options->game != NULL || find_detail (options) != NULL || fw_options_begin_game (options);
}

void
fw_options_clear (FwOptions *options)
{
  g_free (options->game);
  g_free (options->size);
  g_free (options->seed);
  for (FwRule rule = 0; rule < FW_N_RULES; rule++)
    g_free (options->rules[rule]);
  g_free (options->board);
  g_free (options->code);
  g_strfreev (options->files);
}

guint64
fw_seed_new_random (void)
{
  return g_random_int ();
}
