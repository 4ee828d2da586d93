/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A model's file: a signature, then the chances, the weights and any blocks and corrections as signed little-endian
 * 16-bit numbers in fixed point, then an MD5 sum of all that. It holds the weights of the tiles that
 * the model knows, and bigger tiles get those of the biggest. */

#include "coach/advice/fw-corner-value.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"

#define SIGNATURE_SIZE 8
#define SUM_SIZE 16

/* The corner and the three cells round it. */
#define CORNER_SQUARE 0x00ff00ff

#define CHANCE_UNIT 32767.0F
#define WEIGHT_UNIT 2048.0F

static const char *const signatures[FW_N_MODELS] = { "FWCORNR1", "FWPRACT2" };

static gsize
count_blocks (FwModel model)
{
  return model == FW_MODEL_PRACTICED
             ? (1 << FW_CORNER_VALUE_BLOCK_BITS) + (1 << FW_CORNER_VALUE_CORRECTION_BITS)
             : 0;
}

/* To keep the file small, the tables that lie two cells or more from the corner take a 16384 for an 8192. */
static guint
get_max_rank (FwModel model,
              guint   table)
{
  gboolean is_far = fw_corner_value_get_index (CORNER_SQUARE, CORNER_SQUARE, table) == 0;

  return fw_model_get_max_rank (model) - (model == FW_MODEL_PRACTICED && is_far);
}

/* Which of the file's numbers is the first of @table. The blocks follow the last table. */
static gsize
locate_table (FwModel model,
              guint   table)
{
  gsize place = FW_CORNER_VALUE_KNOTS;

  for (guint earlier = 0; earlier < table; earlier++)
    {
      gsize n_ranks = get_max_rank (model, earlier) + 1;

      place += n_ranks * n_ranks * n_ranks * n_ranks;
    }

  return place;
}

/* The place of the weight at @index among those of its table. */
static gsize
locate_weight (guint index,
               guint max_rank)
{
  gsize place = 0;

  for (guint shift = 0; shift < 16; shift += 4)
    place = place * (max_rank + 1) + MIN (index >> shift & 0xf, max_rank);

  return place;
}

static gsize
locate_blocks (FwModel model)
{
  return locate_table (model, FW_CORNER_VALUE_TABLES);
}

static gsize
get_body_size (FwModel model)
{
  return SIGNATURE_SIZE + sizeof (gint16) * (locate_blocks (model) + count_blocks (model));
}

static void
sum_body (FwModel       model,
          const guint8 *data,
          guint8       *sum)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  gsize size = SUM_SIZE;

  g_checksum_update (checksum, data, (gssize) get_body_size (model));
  g_checksum_get_digest (checksum, sum, &size);
}

static gint16
read_number (const guint8 *data,
             gsize         number)
{
  data += SIGNATURE_SIZE + 2 * number;

  return (gint16) (data[0] | data[1] << 8);
}

static void
write_number (guint8 *data,
              gsize   number,
              float   value)
{
  guint16 word = lrintf (CLAMP (value, G_MININT16, G_MAXINT16));

  data += SIGNATURE_SIZE + 2 * number;
  data[0] = word & 0xff;
  data[1] = word >> 8;
}

static gboolean
is_sound (FwModel       model,
          const guint8 *data,
          gsize         size)
{
  guint8 sum[SUM_SIZE];

  if (size != get_body_size (model) + SUM_SIZE ||
      memcmp (data, signatures[model], SIGNATURE_SIZE) != 0)
    return FALSE;

  for (guint knot = 0; knot < FW_CORNER_VALUE_KNOTS; knot++)
    if (read_number (data, knot) < (knot > 0 ? read_number (data, knot - 1) : 0))
      return FALSE;

  sum_body (model, data, sum);

  return memcmp (sum, data + get_body_size (model), SUM_SIZE) == 0;
}

FwCornerValue *
fw_corner_value_new_blank (FwModel model)
{
  FwCornerValue *self = g_malloc0 (sizeof *self + count_blocks (model) * sizeof (float));

  self->model = model;

  return self;
}

FwCornerValue *
fw_corner_value_new (FwModel  model,
                     GBytes  *bytes,
                     GError **error)
{
  FwCornerValue *self;
  const guint8  *data;
  gsize          size;

  g_return_val_if_fail (bytes != NULL, NULL);

  data = g_bytes_get_data (bytes, &size);
  if (!is_sound (model, data, size))
    {
      fw_fail (error, _ ("the coach’s data is damaged"));
      return NULL;
    }

  self = fw_corner_value_new_blank (model);

  for (guint knot = 0; knot < FW_CORNER_VALUE_KNOTS; knot++)
    self->chances[knot] = read_number (data, knot) / CHANCE_UNIT;

  for (guint table = 0; table < FW_CORNER_VALUE_TABLES; table++)
    {
      gsize first = locate_table (model, table);
      guint max_rank = get_max_rank (model, table);

      for (guint index = 0; index < 1 << 16; index++)
        self->weights[table][index] = read_number (data, first + locate_weight (index, max_rank)) / WEIGHT_UNIT;
    }

  for (gsize i = 0, first = locate_blocks (model); i < count_blocks (model); i++)
    self->blocks[i] = read_number (data, first + i) / WEIGHT_UNIT;

  return self;
}

GBytes *
fw_corner_value_to_bytes (const FwCornerValue *self)
{
  FwModel model = self->model;
  guint8 *data = g_malloc (get_body_size (model) + SUM_SIZE);

  memcpy (data, signatures[model], SIGNATURE_SIZE);

  for (guint knot = 0; knot < FW_CORNER_VALUE_KNOTS; knot++)
    write_number (data, knot, self->chances[knot] * CHANCE_UNIT);

  /* Downwards, so that of the weights that share a place, the one in range is written last. */
  for (guint table = 0; table < FW_CORNER_VALUE_TABLES; table++)
    {
      gsize first = locate_table (model, table);
      guint max_rank = get_max_rank (model, table);

      for (guint index = 1 << 16; index-- > 0;)
        write_number (data, first + locate_weight (index, max_rank), self->weights[table][index] * WEIGHT_UNIT);
    }

  for (gsize i = 0, first = locate_blocks (model); i < count_blocks (model); i++)
    write_number (data, first + i, self->blocks[i] * WEIGHT_UNIT);

  sum_body (model, data, data + get_body_size (model));

  return g_bytes_new_take (data, get_body_size (model) + SUM_SIZE);
}

double
fw_corner_value_to_chance (const FwCornerValue *self,
                           double               value)
{
  double place = CLAMP (value, 0, 1) * (FW_CORNER_VALUE_KNOTS - 1);
  guint  knot = MIN ((guint) place, FW_CORNER_VALUE_KNOTS - 2);

  return self->chances[knot] + (place - knot) * (self->chances[knot + 1] - self->chances[knot]);
}
