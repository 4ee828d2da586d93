/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The corner coach's file: a signature with the version, then the chances and the weights as signed
 * little-endian 16-bit numbers in fixed point, then an MD5 sum of all that. It holds the weights of
 * tiles up to 4096, and bigger tiles get those of a 4096. */

#include "coach/advice/fw-corner-value.h"

#include <glib/gi18n.h>

#include "coach/advice/fw-corner-view.h"
#include "core/fw-error.h"

#define SIGNATURE "FWCORNR1"
#define SIGNATURE_SIZE (sizeof SIGNATURE - 1)
#define SUM_SIZE 16

#define CHANCE_UNIT 32767.0F
#define WEIGHT_UNIT 2048.0F

#define N_RANKS (FW_CORNER_VIEW_MAX_RANK + 1)
#define TABLE_SIZE ((gsize) N_RANKS * N_RANKS * N_RANKS * N_RANKS)
#define N_NUMBERS (FW_CORNER_VALUE_KNOTS + FW_CORNER_VALUE_TABLES * TABLE_SIZE)
#define BODY_SIZE (SIGNATURE_SIZE + sizeof (gint16) * N_NUMBERS)

static void
sum_body (const guint8 *data,
          guint8       *sum)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  gsize size = SUM_SIZE;

  g_checksum_update (checksum, data, BODY_SIZE);
  g_checksum_get_digest (checksum, sum, &size);
}

/* Which of the file's numbers is the weight at @index of the first table. */
static gsize
locate_weight (guint index)
{
  gsize place = 0;

  for (guint shift = 0; shift < 16; shift += 4)
    place = place * N_RANKS + MIN (index >> shift & 0xf, FW_CORNER_VIEW_MAX_RANK);

  return FW_CORNER_VALUE_KNOTS + place;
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
is_sound (const guint8 *data,
          gsize         size)
{
  guint8 sum[SUM_SIZE];

  if (size != BODY_SIZE + SUM_SIZE || memcmp (data, SIGNATURE, SIGNATURE_SIZE) != 0)
    return FALSE;

  for (guint knot = 0; knot < FW_CORNER_VALUE_KNOTS; knot++)
    if (read_number (data, knot) < (knot > 0 ? read_number (data, knot - 1) : 0))
      return FALSE;

  sum_body (data, sum);

  return memcmp (sum, data + BODY_SIZE, SUM_SIZE) == 0;
}

FwCornerValue *
fw_corner_value_new (GBytes  *bytes,
                     GError **error)
{
  FwCornerValue *self;
  const guint8  *data;
  gsize          size;

  g_return_val_if_fail (bytes != NULL, NULL);

  data = g_bytes_get_data (bytes, &size);
  if (!is_sound (data, size))
    {
      fw_fail (error, _ ("the corner coach’s data is damaged"));
      return NULL;
    }

  self = g_new (FwCornerValue, 1);

  for (guint knot = 0; knot < FW_CORNER_VALUE_KNOTS; knot++)
    self->chances[knot] = read_number (data, knot) / CHANCE_UNIT;

  for (gsize table = 0; table < FW_CORNER_VALUE_TABLES; table++)
    for (guint index = 0; index < 1 << 16; index++)
      self->weights[table][index] =
          read_number (data, locate_weight (index) + table * TABLE_SIZE) / WEIGHT_UNIT;

  return self;
}

GBytes *
fw_corner_value_to_bytes (const FwCornerValue *self)
{
  guint8 *data;

  g_return_val_if_fail (self != NULL, NULL);

  data = g_malloc (BODY_SIZE + SUM_SIZE);
  memcpy (data, SIGNATURE, SIGNATURE_SIZE);

  for (guint knot = 0; knot < FW_CORNER_VALUE_KNOTS; knot++)
    write_number (data, knot, self->chances[knot] * CHANCE_UNIT);

  /* Downwards, so that of the weights that share a place, the one in range is written last. */
  for (gsize table = 0; table < FW_CORNER_VALUE_TABLES; table++)
    for (guint index = 1 << 16; index-- > 0;)
      write_number (data, locate_weight (index) + table * TABLE_SIZE,
                    self->weights[table][index] * WEIGHT_UNIT);

  sum_body (data, data + BODY_SIZE);

  return g_bytes_new_take (data, BODY_SIZE + SUM_SIZE);
}

double
fw_corner_value_to_chance (const FwCornerValue *self,
                           double               value)
{
  double place = CLAMP (value, 0, 1) * (FW_CORNER_VALUE_KNOTS - 1);
  guint  knot = MIN ((guint) place, FW_CORNER_VALUE_KNOTS - 2);

  return self->chances[knot] + (place - knot) * (self->chances[knot + 1] - self->chances[knot]);
}
