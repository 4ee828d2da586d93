/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An arrow stays inside the board's widget, so that it covers no control, and reaches into the
 * board only where no number can stand. Where the two leave it too little room, the board gives
 * way. */

#include "ui/tiles/fw-board-arrows.h"

#include <math.h>

#include "ui/widgets/fw-widget.h"

/* As shares of a cell's side: what a tile's number leaves free above it and beside it. */
#define FREE_ABOVE 0.26
#define FREE_BESIDE 0.08

/* In pixels: the outline that CSS draws round an arrow, and the side of one without text. */
#define OUTLINE 2
#define BARE_SIDE 28

/* In a widget with a side below this many pixels, arrows shrink with it, down to the least scale. */
#define FULL_SIZE_SIDE 260.0
#define LEAST_SCALE 0.7

GtkWidget *
fw_board_arrows_add (FwBoardArrows *self,
                     GtkWidget     *parent,
                     FwDirection    direction,
                     const char    *text)
{
  g_autofree char *icon =
      g_strdup_printf ("fw-arrow-%s-symbolic", fw_direction_to_string (direction));
  g_autofree char *name = g_strjoin (" ", fw_direction_get_label (direction), text, NULL);
  gboolean         is_beside = fw_direction_dx (direction) != 0;
  GtkWidget       *box =
      gtk_box_new (is_beside ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "can-focus", FALSE,
                                    "focus-on-click", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  if (text != NULL)
    gtk_box_append (GTK_BOX (box), gtk_label_new (text));
  else
    gtk_widget_add_css_class (button, "bare");
  gtk_widget_set_halign (box, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (box, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (button, "advice");
  fw_widget_set_label (button, name);

  g_clear_pointer (&self->buttons[direction], gtk_widget_unparent);
  self->buttons[direction] = button;
  gtk_widget_set_parent (button, parent);

  return button;
}

void
fw_board_arrows_clear (FwBoardArrows *self)
{
  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    g_clear_pointer (&self->buttons[direction], gtk_widget_unparent);
}

static GtkRequisition
shrink (GtkRequisition size,
        double         scale)
{
  return (GtkRequisition){ ceil (size.width * scale), ceil (size.height * scale) };
}

/* How far an arrow of @size must stand out from the board's edge. */
static int
get_overhang (const FwBoardLayout  *layout,
              FwDirection           direction,
              const GtkRequisition *size)
{
  double reach = layout->gap + layout->cell * FREE_BESIDE;

  if (size->width == 0)
    return 0;

  if (fw_direction_dy (direction) != 0)
    return size->height + 2 * OUTLINE - (int) (layout->gap + layout->cell * FREE_ABOVE);

  /* With an even number of rows it lies between two of them, and may pass between their numbers. */
  if (layout->size.rows % 2 == 0 &&
      size->height + 2 * OUTLINE <= layout->gap + 2 * layout->cell * FREE_ABOVE)
    reach = layout->gap + layout->cell / 2.0;

  return size->width + 2 * OUTLINE - (int) reach;
}

static int
get_room (const FwBoardLayout *layout,
          FwDirection          direction)
{
  return fw_direction_dx (direction) != 0 ? layout->bounds.x : layout->bounds.y;
}

static FwBoardLayout
fit (FwBoardArrows *self,
     FwSize         size,
     int            width,
     int            height)
{
  for (int inset = 0;; inset++)
    {
      FwBoardLayout layout = fw_board_layout_fit (size, width - 2 * inset, height - 2 * inset);
      gboolean      fits = TRUE;

      layout.bounds.x += inset;
      layout.bounds.y += inset;
      for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
        fits = fits && get_overhang (&layout, side, &self->sizes[side]) <= get_room (&layout, side);

      if (fits || layout.cell == 1)
        return layout;
    }
}

/* To spare the tiles, an arrow stands out as far as there is room, up to half its size. */
static void
place (GtkWidget           *button,
       FwDirection          direction,
       const FwBoardLayout *layout,
       double               scale)
{
  const GdkRectangle *board = &layout->bounds;
  int                 dx = fw_direction_dx (direction);
  int                 dy = fw_direction_dy (direction);
  GtkRequisition      whole, size;
  graphene_point_t    origin;
  int                 out;

  gtk_widget_get_preferred_size (button, NULL, &whole);
  size = shrink (whole, scale);
  while (scale > LEAST_SCALE &&
         get_overhang (layout, direction, &size) > get_room (layout, direction))
    size = shrink (whole, scale -= 0.02);

  out = MAX (get_overhang (layout, direction, &size), (dx != 0 ? size.width : size.height) / 2);
  out = MIN (out, get_room (layout, direction)) - OUTLINE;

  origin.x = floor (board->x + (board->width - size.width) * (1 + dx) / 2.0 + dx * out);
  origin.y = floor (board->y + (board->height - size.height) * (1 + dy) / 2.0 + dy * out);
  gtk_widget_allocate (button, whole.width, whole.height, -1,
                       gsk_transform_scale (gsk_transform_translate (NULL, &origin), scale, scale));
}

FwBoardLayout
fw_board_arrows_allocate (FwBoardArrows *self,
                          FwSize         size,
                          int            width,
                          int            height)
{
  double        scale = CLAMP (MIN (width, height) / FULL_SIZE_SIDE, LEAST_SCALE, 1);
  FwBoardLayout layout;

  for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
    {
      GtkRequisition *room = &self->sizes[side];

      *room = self->keeps_room ? (GtkRequisition){ BARE_SIDE, BARE_SIDE } : (GtkRequisition){ 0 };
      if (self->buttons[side] != NULL && !self->give_way)
        {
          GtkRequisition wanted;

          gtk_widget_get_preferred_size (self->buttons[side], NULL, &wanted);
          room->width = MAX (room->width, wanted.width);
          room->height = MAX (room->height, wanted.height);
        }

      *room = shrink (*room, scale);
    }

  layout = fit (self, size, width, height);
  for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
    {
      if (self->buttons[side] != NULL)
        place (self->buttons[side], side, &layout, scale);
    }

  return layout;
}
