/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Flags are notes, not moves, so they stay out of the game's file and are not shared with it. The
 * settings hold them for the latest few mazes, by challenge code, the newest first. */

#include "model/maze/fw-flags.h"

#define KEY "maze-flags"
#define MAX_MAZES 8

static void
save_flags (FwMazeGame *game,
            GSettings  *settings)
{
  g_autofree char *code = fw_setup_to_code (fw_game_get_setup (FW_GAME (game)));
  g_autoptr (GVariant) old = g_settings_get_value (settings, KEY);
  g_autoptr (GVariant) new = NULL;
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(sau)"));
  guint           n_flags;
  const guint    *flags = fw_maze_game_get_flags (game, &n_flags);

  if (n_flags > 0)
    g_variant_builder_add (
        &builder, "(s@au)", code,
        g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, flags, n_flags, sizeof *flags));

  for (gsize i = 0, n_kept = n_flags > 0; i < g_variant_n_children (old) && n_kept < MAX_MAZES; i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (old, i);
      const char *other;

      g_variant_get_child (entry, 0, "&s", &other);
      if (!g_str_equal (other, code))
        {
          g_variant_builder_add_value (&builder, entry);
          n_kept++;
        }
    }

  new = g_variant_ref_sink (g_variant_builder_end (&builder));
  if (!g_variant_equal (new, old))
    g_settings_set_value (settings, KEY, new);
}

static void
restore_flags (FwMazeGame *game,
               GSettings  *settings)
{
  const FwSetup   *setup = fw_game_get_setup (FW_GAME (game));
  g_autofree char *code = fw_setup_to_code (setup);
  g_autoptr (GVariantIter) mazes = NULL;
  GVariantIter *cells;
  const char   *other;
  guint         cell;

  g_settings_get (settings, KEY, "a(sau)", &mazes);
  while (g_variant_iter_loop (mazes, "(&sau)", &other, &cells))
    {
      while (g_str_equal (other, code) && g_variant_iter_next (cells, "u", &cell))
        {
          if (cell < fw_size_get_cells (setup->rules.size) && !fw_maze_game_has_flag (game, cell))
            fw_maze_game_toggle_flag (game, cell);
        }
    }
}

void
fw_flags_keep (FwMazeGame *game,
               GSettings  *settings)
{
  g_return_if_fail (FW_IS_MAZE_GAME (game));
  g_return_if_fail (G_IS_SETTINGS (settings));

  g_signal_handlers_disconnect_by_func (game, save_flags, settings);

  if (fw_game_get_elapsed (FW_GAME (game)) > 0 || fw_game_get_move_count (FW_GAME (game)) > 0)
    restore_flags (game, settings);

  g_signal_connect_object (game, "flags-changed", G_CALLBACK (save_flags), settings, 0);
}
