/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/input/fw-swipe.h"

typedef struct
{
  FwSwipe  swipe;
  guint32  time;
  gboolean is_wheel;
  char     keys[64];
} Pad;

static void
note (Pad        *pad,
      FwDirection direction)
{
  g_strlcat (pad->keys, (char[]){ fw_direction_to_key (direction), '\0' }, sizeof pad->keys);
}

/* Moves the fingers by (@dx, @dy) in all, in @n_deltas that come @interval milliseconds apart. */
static void
slide (Pad   *pad,
       double dx,
       double dy,
       guint  n_deltas,
       guint  interval)
{
  for (guint i = 0; i < n_deltas; i++)
    {
      FwDirection direction;

      pad->time += interval;
      fw_swipe_add (&pad->swipe, dx / n_deltas, dy / n_deltas, pad->time, !pad->is_wheel);
      if (fw_swipe_take (&pad->swipe, &direction))
        note (pad, direction);
    }
}

static void
lift (Pad *pad)
{
  FwDirection direction;

  if (fw_swipe_end (&pad->swipe, &direction))
    note (pad, direction);
}

static void
test_one_swipe_moves_once (void)
{
  Pad pad = { 0 };

  slide (&pad, -600, 0, 60, 8);
  lift (&pad);
  slide (&pad, 0, 600, 60, 8);
  lift (&pad);
  slide (&pad, 600, 0, 60, 8);
  lift (&pad);
  slide (&pad, 0, -600, 60, 8);
  lift (&pad);

  g_assert_cmpstr (pad.keys, ==, "LDRU");
}

static void
test_moves_before_the_fingers_lift (void)
{
  Pad pad = { 0 };

  slide (&pad, 25, 0, 5, 8);
  g_assert_cmpstr (pad.keys, ==, "");
  slide (&pad, 10, 0, 2, 8);
  g_assert_cmpstr (pad.keys, ==, "R");
}

static void
test_hundred_pixels_register_at_any_pace (void)
{
  static const guint intervals[] = { 0, 1, 8, 16, 50, 140 };

  for (guint i = 0; i < G_N_ELEMENTS (intervals); i++)
    {
      Pad pad = { 0 };

      slide (&pad, 0, -100, 20, intervals[i]);
      lift (&pad);
      g_assert_cmpstr (pad.keys, ==, "U");
    }
}

static void
test_slant_is_forgiven (void)
{
  FwDirection direction;
  Pad         pad = { 0 };

  g_assert_true (fw_swipe_classify (-200, -70, FALSE, &direction));
  g_assert_cmpint (direction, ==, FW_DIRECTION_LEFT);

  slide (&pad, 35, 42, 7, 8);
  g_assert_cmpstr (pad.keys, ==, "");
  lift (&pad);
  g_assert_cmpstr (pad.keys, ==, "D");
}

static void
test_resting_hand_makes_no_move (void)
{
  Pad pad = { 0 };

  slide (&pad, 600, 0, 3000, 20);
  for (guint i = 0; i < 200; i++)
    slide (&pad, 0, i % 2 == 0 ? 6 : -6, 2, 8);
  lift (&pad);

  g_assert_cmpstr (pad.keys, ==, "");
}

static void
test_silence_ends_a_swipe_where_nothing_else_does (void)
{
  Pad pad = { .time = G_MAXUINT32 - 100 };

  slide (&pad, 300, 0, 30, 8);
  pad.time += 200;
  slide (&pad, 0, 100, 10, 8);

  g_assert_cmpstr (pad.keys, ==, "RD");
}

static void
test_rest_in_mid_swipe_does_not_move_again (void)
{
  Pad pad = { 0 };

  lift (&pad);
  slide (&pad, 100, 0, 10, 8);
  pad.time += 1000;
  slide (&pad, 100, 0, 10, 8);
  lift (&pad);

  g_assert_cmpstr (pad.keys, ==, "R");
}

static void
test_wheel_moves_again_after_a_short_silence (void)
{
  Pad pad = { .is_wheel = TRUE };

  lift (&pad);
  slide (&pad, 0, 120, 3, 20);
  slide (&pad, 0, 40, 1, 200);

  g_assert_cmpstr (pad.keys, ==, "DD");
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/swipe/one-swipe-moves-once", test_one_swipe_moves_once);
  g_test_add_func ("/swipe/moves-before-the-fingers-lift", test_moves_before_the_fingers_lift);
  g_test_add_func ("/swipe/hundred-pixels-register-at-any-pace",
                   test_hundred_pixels_register_at_any_pace);
  g_test_add_func ("/swipe/slant-is-forgiven", test_slant_is_forgiven);
  g_test_add_func ("/swipe/resting-hand-makes-no-move", test_resting_hand_makes_no_move);
  g_test_add_func ("/swipe/silence-ends-a-swipe-where-nothing-else-does",
                   test_silence_ends_a_swipe_where_nothing_else_does);
  g_test_add_func ("/swipe/rest-in-mid-swipe-does-not-move-again",
                   test_rest_in_mid_swipe_does_not_move_again);
  g_test_add_func ("/swipe/wheel-moves-again-after-a-short-silence",
                   test_wheel_moves_again_after_a_short_silence);

  return g_test_run ();
}
