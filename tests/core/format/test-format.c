/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/format/fw-format.h"
#include "core/fw-text.h"
#include "fw-model-fixture.h"

#define TILES "fourways 1\ngame 2048\nsize 4x4\nseed 42\n"
#define MAZE "fourways 1\ngame maze\nsize 5x4\nseed 7\n"

static const char *const samples[] = {
  "format-1/2048.fourways",
  "format-1/2048-import.fourways",
  "format-1/2048-daily.fourways",
  "format-1/maze.fourways",
  "gnome-2048/saved",
};

static char *
read_sample (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "fixtures", name, NULL),
                                      &text, NULL, NULL));

  return text;
}

static FwRecord *
read_record (const char *data,
             gsize       size,
             GError    **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  return fw_format_read (bytes, error);
}

/* What the writer makes of a file. */
static char *
rewrite (const char *data,
         gsize       size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FwRecord) record = read_record (data, size, &error);
  g_autoptr (GBytes) written = NULL;

  g_assert_no_error (error);
  written = fw_format_write (record);

  return g_strndup (g_bytes_get_data (written, NULL), g_bytes_get_size (written));
}

static char *
replace (const char *text,
         const char *find,
         const char *with)
{
  GString *changed = g_string_new (text);

  g_string_replace (changed, find, with, 0);

  return g_string_free (changed, FALSE);
}

static void
assert_same_in_each_encoding (const char *variant,
                              const char *expected)
{
  static const char *const charsets[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (charsets); i++)
    {
      g_autofree char *marked = g_strconcat (i % 2 ? "\ufeff" : "", variant, NULL);
      gsize            size;
      g_autofree char *encoded =
          g_convert (marked, -1, charsets[i / 2], "UTF-8", NULL, &size, NULL);
      g_autofree char *found = rewrite (encoded, size);

      g_assert_cmpstr (found, ==, expected);
    }
}

static void
test_files_as_people_have_them_give_the_same_game (void)
{
  static const char *const changes[][2] = {
    { "\n", "\n" },
    { "\n", "\r\n" },
    { "\n", "\r" },
    { "\n", "\n\n \n" },
    { "\n", " \t\n  " },
    { " ", "\t" },
    { " ", "   " },
    { " ", "\u00a0" },
    { "end", "end\r\n\r\n" },
    { "DR", "D R" },
    { "UL", "U\nL" },
    { "fourways", "\n\nfourways" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *text = read_sample (samples[i]);
      g_autofree char *expected = rewrite (text, strlen (text));
      g_autofree char *upper = g_ascii_strup (text, -1);
      g_autofree char *lower = g_ascii_strdown (text, -1);

      assert_same_in_each_encoding (upper, expected);
      assert_same_in_each_encoding (lower, expected);

      for (guint j = 0; j < G_N_ELEMENTS (changes); j++)
        {
          g_autofree char *variant = replace (text, changes[j][0], changes[j][1]);

          assert_same_in_each_encoding (variant, expected);
        }
    }
}

static void
assert_every_cut_is_refused (const char *data,
                             gsize       size)
{
  for (gsize cut = 0; cut < size; cut++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_record (data, cut, &error));
      g_assert_error (error, FW_ERROR, FW_ERROR_INVALID);
    }
}

static void
test_file_cut_at_any_byte_is_refused (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *text = read_sample (samples[i]);
      gsize            size;
      g_autofree char *wide = g_convert (text, -1, "UTF-16", "UTF-8", NULL, &size, NULL);

      assert_every_cut_is_refused (text, strlen (text));
      assert_every_cut_is_refused (wide, size);
    }
}

static void
test_bad_files_name_the_line_and_the_cause (void)
{
  static const char *const cases[][2] = {
    { " \n\n", "the file is empty" },
    { "<html>\n", "line 1: this is not a game file" },
    { "fourways one\n", "line 1: “one” is not a whole number" },
    { "fourways 0\n", "line 1: format version 0 is unknown" },
    { "fourways 1\n\n\xff", "line 3: this is not UTF-8 or UTF-16 text" },
    { "fourways 1\ngame 2048\nsize 4\nmoves 0\nend", "line 4: “seed” is missing" },
    { "fourways 1\ngame go\nsize 4\nseed 1\nmoves 0\nend", "line 2: “go” is not a game" },
    { "fourways 1\nsize 10\ngame 2048\nseed 1\nmoves 0\nend", "line 2: “10” is not a size" },
    { TILES "seed 43\nmoves 0\nend", "line 5: “seed” is given twice" },
    { TILES "colour red\nmoves 0\nend", "line 5: “colour” is not expected here" },
    { TILES "origin mars\nmoves 0\nend", "line 5: “mars” is not expected here" },
    { TILES "fours 50\nmoves 0\nend", "line 5: “50” is not a share of fours" },
    { TILES "fog yes\nmoves 0\nend", "line 5: “fog” is not a rule of this game" },
    { MAZE "fours 10\nmoves 0\nend", "line 5: “fours” is not a rule of this game" },
    { MAZE "fog maybe\nmoves 0\nend", "line 5: “maybe” is not expected here" },
    { TILES "board 0,0/0,0\nmoves 0\nend", "line 5: the board is empty" },
    { TILES "board 2,0/0,0\nmoves 0\nend", "line 5: the board does not have the given size" },
    { TILES "board 2199023255552,0/0,0\nmoves 0\nend", "line 5: “2199023255552” is not a tile" },
    { TILES "score 100\nmoves 0\nend", "line 5: “board” is missing" },
    { TILES "date 253370764800\nmoves 0\nend", "line 5: “253370764800” is not a whole number" },
    { TILES "undos -1\nmoves 0\nend", "line 5: “-1” is not a whole number" },
    { TILES "cursor 3\nmoves 2\nLD\nend", "line 5: “3” is not a whole number from 0 to 2" },
    { TILES "moves 10000001\nend", "line 5: “10000001” is not a whole number from 0 to 10000000" },
    { TILES "moves 3\nLD\nend", "line 7: the number of moves is not the one stated, 3" },
    { TILES "moves 1\nLD\nend", "line 6: the number of moves is not the one stated, 1" },
    { TILES "moves 2\nLZ\nend", "line 6: “Z” is not a move" },
    { TILES "moves 2\nL+D\nend", "line 6: “+D” is not a move" },
    { MAZE "moves 1\n+R\nend", "line 6: “+R” is not a move" },
    { MAZE "moves 1\nR+\nend", "line 6: “+” is not a move" },
    { TILES "moves 2\nLD\n", "line 6: the file is cut short" },
    { TILES "moves 0\nend\nL", "line 7: there is text after the end" },
    { "2 2\n0 0\n0 0\n0\n", "the board is empty" },
    { "2 10\n", "line 1: expected the numbers of rows and columns" },
    { "2 2\n2 0 0\n0 0\n0\n", "line 2: the board does not have the given size" },
    { "2 2\n2 0\n0 3\n0\n", "line 3: “3” is not a tile" },
    { "2 2\n2 0\n0 0\n18", "line 4: the last line has no line end" },
    { "2 2\n2 0\n0 0\n18\n4\n", "line 5: there is text after the end" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_record (cases[i][0], strlen (cases[i][0]), &error));
      g_assert_error (error, FW_ERROR, FW_ERROR_INVALID);
      fw_test_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_newer_version_is_told_from_damage (void)
{
  const char text[] = "fourways 99\nanything at all\n";
  g_autoptr (GError) error = NULL;

  g_assert_null (read_record (text, strlen (text), &error));
  g_assert_error (error, FW_ERROR, FW_ERROR_NEWER);
  fw_test_assert_contains (error->message, "format version 99 is unknown");
}

static void
test_zero_byte_does_not_end_the_file (void)
{
  const char text[] = TILES "moves 0\nend\0L";
  g_autoptr (GError) error = NULL;

  g_assert_null (read_record (text, sizeof text - 1, &error));
  fw_test_assert_contains (error->message, "line 6: this is not UTF-8");
}

static void
test_gnome_2048_gives_rows_before_columns (void)
{
  const char       text[] = "2 3\n2 0 4\n0 8 0\n12\n";
  g_autofree char *written = rewrite (text, strlen (text));

  fw_test_assert_contains (written, "size 3x2\nseed 0\nfours 0\nboard 2,0,4/0,8,0\nscore 12\n");
}

static void
test_text_from_a_file_is_made_fit_to_show (void)
{
  g_autofree char *printable = fw_text_printable ("a\nb\033[2J\xff");
  g_autofree char *excerpt = fw_text_excerpt ("一二三四五六七八九十一二三四五");
  g_autofree char *long_name = g_strnfill (300, 'a');
  g_autofree char *name = fw_text_parse_name (long_name);

  g_assert_cmpstr (printable, ==, "a b\ufffd[2J\ufffd");
  g_assert_cmpstr (excerpt, ==, "一二三四五六七八九十一二三…");
  g_assert_cmpuint (strlen (name), ==, 100);
  g_assert_null (fw_text_parse_name (" \t"));
}

static void
test_chinese_sentences_take_no_space (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  fw_text_append_sentence (text, "One.");
  fw_text_append_sentence (text, "二。");
  fw_text_append_sentence (text, "三");
  fw_text_append_sentence (text, "4");
  g_assert_cmpstr (text->str, ==, "One. 二。三 4");
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/format/files-as-people-have-them-give-the-same-game",
               test_files_as_people_have_them_give_the_same_game);
  fw_test_add ("/format/file-cut-at-any-byte-is-refused", test_file_cut_at_any_byte_is_refused);
  fw_test_add ("/format/bad-files-name-the-line-and-the-cause",
               test_bad_files_name_the_line_and_the_cause);
  fw_test_add ("/format/newer-version-is-told-from-damage", test_newer_version_is_told_from_damage);
  fw_test_add ("/format/zero-byte-does-not-end-the-file", test_zero_byte_does_not_end_the_file);
  fw_test_add ("/format/gnome-2048-gives-rows-before-columns",
               test_gnome_2048_gives_rows_before_columns);
  fw_test_add ("/format/text-from-a-file-is-made-fit-to-show",
               test_text_from_a_file_is_made_fit_to_show);
  fw_test_add ("/format/chinese-sentences-take-no-space", test_chinese_sentences_take_no_space);

  return g_test_run ();
}
