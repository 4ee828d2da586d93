/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a player types or pastes: a challenge code, a board, or keys. */

#include "core/typed/fw-typed.h"
#include "fw-fuzz.h"

static void
check_refusal (const GError *error)
{
  g_assert (error != NULL && g_utf8_validate (error->message, -1, NULL) &&
            strchr (error->message, '\n') == NULL);
}

static void
read_game (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *code = NULL;
  FwSetup          setup = fw_setup_default (FW_KIND_TILES, 0);
  FwSetup          again;

  if (!fw_typed_read_game (text, &setup, &error))
    {
      check_refusal (error);
      return;
    }

  code = fw_setup_to_code (&setup);
  g_assert (setup.has_board || (fw_setup_parse_code (code, &again, NULL) &&
                                fw_rules_equal (&again.rules, &setup.rules)));
}

/* Whatever is read is a board that a file could hold. */
static void
read_board (const char   *text,
            const FwSize *shape)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *written = NULL;
  FwBoard          board, again;

  if (!fw_typed_read_board (text, shape, &board, &error))
    {
      check_refusal (error);
      return;
    }

  written = fw_board_to_string (&board);
  g_assert (fw_board_parse (written, &again, NULL) && fw_board_equal (&board, &again));
}

/* Each choice that the player is given is what its shape would have read. */
static void
list_boards (const char *text)
{
  g_autoptr (GArray) boards = fw_typed_list_boards (text);

  for (guint i = 0; boards->len > 1 && i < boards->len; i++)
    {
      const FwBoard *choice = &g_array_index (boards, FwBoard, i);
      FwBoard        board;

      g_assert (fw_typed_read_board (text, &choice->size, &board, NULL) && fw_board_equal (&board, choice));
    }
}

static void
read_keys (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *keys = fw_typed_read_keys (text, &error);

  if (keys == NULL)
    check_refusal (error);
  else
    g_assert (keys[strspn (keys, "LRUDZY")] == '\0');
}

int
LLVMFuzzerTestOneInput (const guint8 *data,
                        size_t        size)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);

  read_game (text);
  read_board (text, NULL);
  read_board (text, &(FwSize){ 3, 2 });
  list_boards (text);
  read_keys (text);

  return 0;
}
