/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A line that crosses itself does not show its order, and a wrong turn does not show its cost, so
 * both get numbers. A badge that would cover an earlier one is left out. */

#include "ui/maze/fw-maze-badges.h"

#include <math.h>

#include "model/maze/fw-wrong-turns.h"
#include "ui/widgets/fw-snapshot.h"

#define HEIGHT 18

typedef struct
{
  graphene_point_t spot;
  gboolean         is_beside; /* it leaves the gem on that spot in sight */
  GskRenderNode   *node;      /* about the origin */
} Badge;

static void
clear_badge (gpointer data)
{
  gsk_render_node_unref (((Badge *) data)->node);
}

static GskRenderNode *
render_badge (FwMazeBadges *self,
              GtkWidget    *widget,
              FwColor       color,
              guint         number)
{
  static const GdkRGBA dark = { 0.1f, 0.08f, 0, 1 };
  g_autofree char     *text = g_strdup_printf (color == FW_COLOR_ALERT ? "+%u" : "%u", number);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) style = pango_attr_list_new ();
  const GdkRGBA  *floor = fw_palette_get_color (self->palette, FW_COLOR_FLOOR);
  GtkSnapshot    *snapshot = gtk_snapshot_new ();
  graphene_rect_t pill;
  int             width, height;

  pango_attr_list_insert (style, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_attr_list_insert (style, pango_attr_size_new_absolute (12 * PANGO_SCALE));
  pango_layout_set_attributes (layout, style);
  pango_layout_get_pixel_size (layout, &width, &height);

  pill = GRAPHENE_RECT_INIT (-MAX (width + 8, HEIGHT) / 2.0f, -HEIGHT / 2.0f,
                             MAX (width + 8, HEIGHT), HEIGHT);
  fw_snapshot_append_rounded (snapshot, fw_palette_get_color (self->palette, color), &pill,
                              HEIGHT / 2.0f);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-width / 2.0f, floorf (-height / 2.0f)));
  gtk_snapshot_append_layout (snapshot, layout, color == FW_COLOR_ALERT ? floor : &dark);

  return gtk_snapshot_free_to_node (snapshot);
}

static void
add_ordinal (FwMazeBadges    *self,
             GtkWidget       *widget,
             graphene_point_t spot,
             gboolean         is_beside)
{
  GskRenderNode **node = &self->ordinals[self->badges->len];
  Badge           badge = { spot, is_beside };

  if (*node == NULL)
    *node = render_badge (self, widget, FW_COLOR_GUIDE, self->badges->len + 1);

  badge.node = gsk_render_node_ref (*node);
  g_array_append_val (self->badges, badge);
}

/* A cost stands at the mouth of its turn, off the way that was right. */
static void
add_wrong_turns (FwMazeBadges      *self,
                 const FwMazeScene *scene,
                 GtkWidget         *widget)
{
  g_autoptr (GArray) turns =
      fw_find_wrong_turns (scene->maze, fw_maze_game_get_walk (scene->game), scene->move_count);

  for (guint i = 0; i < MIN (turns->len, FW_MAX_BADGES); i++)
    {
      const FwWrongTurn *turn = &g_array_index (turns, FwWrongTurn, i);
      Badge              badge = { fw_maze_locate_cell (scene->camera.size, turn->cell) };

      badge.spot.x += 0.7f * fw_direction_dx (turn->direction);
      badge.spot.y += 0.7f * fw_direction_dy (turn->direction);
      badge.node = render_badge (self, widget, FW_COLOR_ALERT, turn->cost);
      g_array_append_val (self->badges, badge);
    }
}

static void
add_order (FwMazeBadges      *self,
           const FwMazeScene *scene,
           const FwMazeLine  *guide,
           GtkWidget         *widget)
{
  gboolean       is_ice = fw_maze_get_style (scene->maze) == FW_STYLE_ICE;
  guint          n_places;
  const FwPlace *places = fw_maze_line_get_places (guide, &n_places);

  if (!is_ice && scene->place.gems == 0)
    return;

  for (guint i = n_places; i >= 2 && self->badges->len < FW_MAX_BADGES; i--)
    {
      FwPlace          place = places[i - 2];
      graphene_point_t spot = fw_maze_locate_cell (scene->camera.size, place.cell);

      if (is_ice ? !fw_maze_is_solved (scene->maze, place) : place.gems != places[i - 1].gems)
        add_ordinal (self, widget, spot, !is_ice);
    }
}

void
fw_maze_badges_clear (FwMazeBadges *badges)
{
  g_clear_pointer (&badges->badges, g_array_unref);
  for (guint i = 0; i < FW_MAX_BADGES; i++)
    g_clear_pointer (&badges->ordinals[i], gsk_render_node_unref);
}

void
fw_maze_badges_draw (FwMazeBadges      *badges,
                     const FwMazeScene *scene,
                     const FwMazeLine  *guide,
                     GtkWidget         *widget,
                     GtkSnapshot       *snapshot)
{
  graphene_rect_t frame = fw_maze_camera_get_frame (&scene->camera);
  graphene_rect_t taken[FW_MAX_BADGES];
  guint           n_taken = 0;
  float           aside = MAX (0.45f * scene->camera.cell * scene->camera.scale, 0.6f * HEIGHT);

  if (badges->palette != scene->palette)
    fw_maze_badges_clear (badges);
  badges->palette = scene->palette;

  if (badges->badges == NULL || badges->move_count != scene->move_count)
    {
      g_clear_pointer (&badges->badges, g_array_unref);
      badges->badges = g_array_new (FALSE, FALSE, sizeof (Badge));
      badges->move_count = scene->move_count;
      g_array_set_clear_func (badges->badges, clear_badge);

      if (scene->is_solved)
        add_wrong_turns (badges, scene, widget);
      else
        add_order (badges, scene, guide, widget);
    }

  for (guint i = 0; i < badges->badges->len; i++)
    {
      const Badge     *badge = &g_array_index (badges->badges, Badge, i);
      graphene_point_t point = fw_maze_camera_to_widget (&scene->camera, badge->spot);
      graphene_rect_t *bounds = &taken[n_taken];
      gboolean         is_free = graphene_rect_contains_point (&frame, &point);
      graphene_rect_t  inside;

      if (badge->is_beside)
        {
          point.x += frame.origin.x + frame.size.width - point.x < HEIGHT ? -aside : aside;
          point.y += point.y - frame.origin.y < HEIGHT ? aside : -aside;
        }

      gsk_render_node_get_bounds (badge->node, bounds);
      graphene_rect_inset_r (&frame, bounds->size.width / 2, bounds->size.height / 2, &inside);
      point.x = roundf (CLAMP (point.x, inside.origin.x, inside.origin.x + inside.size.width));
      point.y = roundf (CLAMP (point.y, inside.origin.y, inside.origin.y + inside.size.height));
      graphene_rect_offset (bounds, point.x, point.y);

      for (guint j = 0; j < n_taken; j++)
        is_free = is_free && !graphene_rect_intersection (bounds, &taken[j], NULL);

      if (is_free)
        fw_snapshot_stamp (snapshot, badge->node, point.x, point.y, 1);
      n_taken += is_free;
    }
}
