/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The board gets what is left once the panel can be read and the strip used. The panel keeps
 * the size of its text: where that leaves the board too little room beside it, they are stacked. */

#include "ui/analysis/fw-panel-layout.h"

#include "ui/widgets/fw-widget.h"

/* In pixels. */
#define SPACING 8
#define MIN_SIDE 120
#define MIN_PANEL_WIDTH 200
#define MAX_PANEL_WIDTH 400
#define CARD_HEIGHT 240 /* of a move, with its two boards */
#define MIN_STRIP_WIDTH 300
#define MIN_STRIP_HEIGHT 24

/* As shares of the whole. */
#define PANEL_WIDTH 0.38
#define MAX_NARROW_PANEL_WIDTH 0.52
#define MAX_NEEDED_WIDTH 0.66
#define PANEL_HEIGHT 0.36
#define MAX_PANEL_HEIGHT 0.45
#define STRIP_HEIGHT 0.17
#define STACKED_STRIP_HEIGHT 0.15

/* With large text the panel may grow to this many times the width that it needs. */
#define ROOMY 1.5

/* A space that is this much taller than wide is stacked. */
#define TALL 1.15
#define TALL_IF_BRIEF ((1 - PANEL_WIDTH) / (1 - PANEL_HEIGHT))

typedef struct
{
  GtkWidget *board;
  GtkWidget *panel;
  GtkWidget *strip; /* or NULL */
  double     shape; /* the board's width over its height */
} Parts;

struct _FwPanelLayout
{
  GtkWidget parent_instance;

  FwSize   size;
  gboolean is_brief;
};

G_DEFINE_FINAL_TYPE (FwPanelLayout, fw_panel_layout, GTK_TYPE_WIDGET)

static int
measure_panel (GtkWidget *panel)
{
  int width;

  gtk_widget_measure (panel, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);

  return width;
}

static void
fw_panel_layout_measure (GtkWidget     *widget,
                         GtkOrientation orientation,
                         int            for_size,
                         int           *minimum,
                         int           *natural,
                         int           *minimum_baseline,
                         int           *natural_baseline)
{
  GtkWidget *panel = gtk_widget_get_next_sibling (gtk_widget_get_first_child (widget));

  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (MIN_SIDE, measure_panel (panel)) : MIN_SIDE;
}

static void
place_panel (GtkWidget *panel,
             int        x,
             int        y,
             int        width,
             int        height)
{
  GtkRequisition minimum;

  gtk_widget_get_preferred_size (panel, &minimum, NULL);
  fw_widget_place (panel, x, y, MAX (minimum.width, width), MAX (minimum.height, height));
}

/* The height for @strip, and for the space before it. */
static int
measure_strip (GtkWidget *strip,
               int        wanted)
{
  GtkRequisition minimum, natural;

  if (strip == NULL || !gtk_widget_should_layout (strip))
    return 0;

  gtk_widget_get_preferred_size (strip, &minimum, &natural);

  return SPACING + MAX (minimum.height, MIN (natural.height, MAX (wanted, MIN_STRIP_HEIGHT)));
}

static void
stack (const Parts *parts,
       int          width,
       int          height,
       int          wanted)
{
  int foot = measure_strip (parts->strip, height * STACKED_STRIP_HEIGHT);
  int room = CLAMP (wanted, height * PANEL_HEIGHT, height * MAX_PANEL_HEIGHT);
  int top = MIN (width / parts->shape, height - room - foot);

  fw_widget_place (parts->board, 0, 0, width, top);
  if (foot > 0)
    fw_widget_place (parts->strip, 0, top + SPACING, width, foot - SPACING);
  place_panel (parts->panel, 0, top + foot + SPACING, width, height - top - foot - SPACING);
}

static void
spread (const Parts *parts,
        int          width,
        int          height)
{
  int foot = measure_strip (parts->strip, height * STRIP_HEIGHT);
  int least = MIN (MIN_PANEL_WIDTH, width * MAX_NARROW_PANEL_WIDTH);
  int needed = measure_panel (parts->panel);
  int most = MAX (MAX_PANEL_WIDTH, needed * ROOMY);
  int side = MAX (needed, CLAMP (width * PANEL_WIDTH, least, most));
  int across = MIN (width - side - SPACING, (height - foot) * parts->shape);
  int down = across / parts->shape;
  int used, left, top, strip_width;

  side = MIN (most, width - across - SPACING);
  used = across + SPACING + side;
  left = (width - used) / 2;

  /* Height that the board leaves goes to the strip, and then above them. */
  foot = measure_strip (parts->strip, MAX (foot, height - down) - SPACING);
  top = MAX (0, height - down - foot) / 3;
  strip_width = across >= MIN_STRIP_WIDTH ? across : used;

  fw_widget_place (parts->board, left, top, across, down);
  if (foot > 0)
    fw_widget_place (parts->strip, left, top + down + SPACING, strip_width, foot - SPACING);
  place_panel (parts->panel, left + across + SPACING, top, side,
               foot > 0 && strip_width == used ? down : height - top);
}

static void
fw_panel_layout_size_allocate (GtkWidget *widget,
                               int        width,
                               int        height,
                               int        baseline)
{
  FwSize   size = FW_PANEL_LAYOUT (widget)->size;
  gboolean is_brief = FW_PANEL_LAYOUT (widget)->is_brief;
  Parts    parts = { .shape = (double) size.cols / size.rows };

  parts.board = gtk_widget_get_first_child (widget);
  parts.panel = gtk_widget_get_next_sibling (parts.board);
  parts.strip = gtk_widget_get_next_sibling (parts.panel);

  if (height > width * (is_brief ? TALL_IF_BRIEF : TALL) ||
      measure_panel (parts.panel) > width * MAX_NEEDED_WIDTH)
    stack (&parts, width, height, is_brief ? 0 : CARD_HEIGHT);
  else
    spread (&parts, width, height);
}

static void
fw_panel_layout_dispose (GObject *object)
{
  fw_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (fw_panel_layout_parent_class)->dispose (object);
}

static void
fw_panel_layout_class_init (FwPanelLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_panel_layout_dispose;
  widget_class->measure = fw_panel_layout_measure;
  widget_class->size_allocate = fw_panel_layout_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "panellayout");
}

static void
fw_panel_layout_init (FwPanelLayout *self)
{
  self->size = (FwSize){ 1, 1 };
}

void
fw_panel_layout_set_board_size (FwPanelLayout *self,
                                FwSize         size)
{
  g_return_if_fail (FW_IS_PANEL_LAYOUT (self));

  if (fw_size_equal (size, self->size))
    return;

  self->size = size;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
fw_panel_layout_set_brief (FwPanelLayout *self)
{
  g_return_if_fail (FW_IS_PANEL_LAYOUT (self));

  self->is_brief = TRUE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
