/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The menu edits one FwRules, and changes nothing until Play is pressed. Then the style and the fog
 * become the preferred ones, so that New Game gives more of the same. */

#include "ui/maze/fw-maze-menu.h"

#include <glib/gi18n.h>

#include "ui/compat/fw-compat.h"
#include "ui/maze/fw-maze-words.h"
#include "ui/tiles/fw-thumbnail.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

#define PICTURE_SIDE 57

static const guint8 sides[] = { 10, 20, 35 };

/* A small maze that shows something well. */
typedef struct
{
  FwStyle style;
  guint   side;
  guint   seed;
} Sample;

static const Sample fog_sample = { FW_STYLE_CLASSIC, 4, 1 };

/* In the order of the menu. */
static const Sample samples[FW_N_STYLES] = {
  { FW_STYLE_BRANCHING, 7, 2 },
  { FW_STYLE_ICE, 5, 3 },
  { FW_STYLE_GEMS, 5, 1 },
  { FW_STYLE_CLASSIC, 7, 1 },
};

struct _FwMazeMenu
{
  GtkPopover parent_instance;

  GtkBox          *style_box;
  GtkLabel        *rule;
  GtkBox          *size_box;
  GtkToggleButton *other_size;
  GtkSpinButton   *columns;
  GtkSpinButton   *rows;
  GtkSwitch       *fog;
  FwThumbnail     *fog_picture;
  GtkLabel        *problem;
  GtkWidget       *play;
  GtkWidget       *restore;

  FwSession       *session;
  GtkToggleButton *styles[FW_N_STYLES];
  GtkToggleButton *sizes[G_N_ELEMENTS (sides)];
};

G_DEFINE_FINAL_TYPE (FwMazeMenu, fw_maze_menu, GTK_TYPE_POPOVER)

static FwRules
read_rules (FwMazeMenu *self)
{
  FwRules rules = fw_rules_default (FW_KIND_MAZE);

  rules.fog = gtk_switch_get_active (self->fog);
  rules.size = (FwSize){ gtk_spin_button_get_value_as_int (self->columns),
                         gtk_spin_button_get_value_as_int (self->rows) };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      if (gtk_toggle_button_get_active (self->sizes[i]))
        rules.size = (FwSize){ sides[i], sides[i] };
    }

  for (FwStyle style = 0; style < FW_N_STYLES; style++)
    {
      if (gtk_toggle_button_get_active (self->styles[style]))
        rules.style = style;
    }

  return rules;
}

static void
show_sample (FwThumbnail  *picture,
             const Sample *sample,
             gboolean      fog)
{
  FwRules rules = fw_rules_default (FW_KIND_MAZE);

  rules.size = (FwSize){ sample->side, sample->side };
  rules.style = sample->style;
  rules.fog = fog;
  fw_thumbnail_set_maze (picture, &rules, sample->seed);
}

static void
update (FwMazeMenu *self)
{
  FwRules  rules = read_rules (self);
  gboolean is_sound = fw_rules_check (&rules, NULL);
  /* Translators: %s is a maze's style, such as "Ice". */
  g_autofree char *problem =
      g_strdup_printf (_ ("%s needs each side from %u to %u"), fw_labels_style (rules.style),
                       fw_style_get_min_side (rules.style), fw_kind_get_max_side (FW_KIND_MAZE));

  gtk_label_set_text (self->rule, fw_maze_words_rule (rules.style));
  fw_label_show_text (self->problem, is_sound ? NULL : problem);
  gtk_widget_set_sensitive (self->play, is_sound);
}

/* An unfinished maze that waits out of sight comes back, if it is under these very rules. */
static void
play_cb (FwMazeMenu *self)
{
  g_autoptr (FwSession) session = g_object_ref (self->session);
  GSettings *settings = fw_session_get_settings (session);
  FwSetup    setup = fw_setup_default (FW_KIND_MAZE, fw_seed_new_random ());
  gboolean   is_elsewhere;

  gtk_spin_button_update (self->columns);
  gtk_spin_button_update (self->rows);
  setup.rules = read_rules (self);
  if (!fw_rules_check (&setup.rules, NULL))
    return;

  is_elsewhere = fw_session_shows_side_game (session) ||
                 !fw_size_equal (setup.rules.size, fw_session_get_rules (session)->size);
  gtk_popover_popdown (GTK_POPOVER (self));
  g_settings_set_string (settings, "maze-style", fw_style_to_string (setup.rules.style));
  g_settings_set_boolean (settings, "fog", setup.rules.fog);

  if (is_elsewhere)
    fw_session_choose_size (session, setup.rules.size);
  if (!is_elsewhere || fw_session_get_loading (session) ||
      !fw_rules_equal (fw_session_get_rules (session), &setup.rules))
    fw_session_begin (session, &setup);
}

static void
fw_maze_menu_map (GtkWidget *widget)
{
  FwMazeMenu *self = FW_MAZE_MENU (widget);

  GTK_WIDGET_CLASS (fw_maze_menu_parent_class)->map (widget);
  gtk_widget_grab_focus (GTK_WIDGET (self->styles[read_rules (self).style]));
}

static void
fw_maze_menu_show (GtkWidget *widget)
{
  FwMazeMenu    *self = FW_MAZE_MENU (widget);
  const FwRules *rules = fw_session_get_rules (self->session);
  FwRules        usual = fw_rules_default (FW_KIND_MAZE);

  /* A level's size is no choice of the player's. */
  if (fw_session_shows_level (self->session, NULL))
    {
      usual.size = (FwSize){ sides[0], sides[0] };
      usual.style = rules->style;
      rules = &usual;
    }

  gtk_widget_set_visible (self->restore, fw_session_shows_level (self->session, NULL));
  gtk_toggle_button_set_active (self->styles[rules->style], TRUE);
  gtk_switch_set_active (self->fog, rules->fog);
  gtk_spin_button_set_value (self->columns, rules->size.cols);
  gtk_spin_button_set_value (self->rows, rules->size.rows);

  gtk_toggle_button_set_active (self->other_size, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      if (fw_size_equal (rules->size, (FwSize){ sides[i], sides[i] }))
        gtk_toggle_button_set_active (self->sizes[i], TRUE);
    }

  update (self);
  GTK_WIDGET_CLASS (fw_maze_menu_parent_class)->show (widget);
}

static void
fw_maze_menu_finalize (GObject *object)
{
  g_clear_object (&FW_MAZE_MENU (object)->session);

  G_OBJECT_CLASS (fw_maze_menu_parent_class)->finalize (object);
}

static void
fw_maze_menu_class_init (FwMazeMenuClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_maze_menu_finalize;
  widget_class->show = fw_maze_menu_show;
  widget_class->map = fw_maze_menu_map;

  g_type_ensure (FW_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/maze/fw-maze-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, FwMazeMenu, style_box);
  gtk_widget_class_bind_template_child (widget_class, FwMazeMenu, rule);
  gtk_widget_class_bind_template_child (widget_class, FwMazeMenu, size_box);
  gtk_widget_class_bind_template_child (widget_class, FwMazeMenu, other_size);
  gtk_widget_class_bind_template_child (widget_class, FwMazeMenu, columns);
  gtk_widget_class_bind_template_child (widget_class, FwMazeMenu, rows);
  gtk_widget_class_bind_template_child (widget_class, FwMazeMenu, fog);
  gtk_widget_class_bind_template_child (widget_class, FwMazeMenu, fog_picture);
  gtk_widget_class_bind_template_child (widget_class, FwMazeMenu, problem);
  gtk_widget_class_bind_template_child (widget_class, FwMazeMenu, play);
  gtk_widget_class_bind_template_child (widget_class, FwMazeMenu, restore);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
  gtk_widget_class_bind_template_callback_full (widget_class, "close_cb",
                                                G_CALLBACK (gtk_popover_popdown));
}

static GtkToggleButton *
create_style_button (const Sample    *sample,
                     GtkToggleButton *group)
{
  FwStyle          style = sample->style;
  GtkWidget       *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget       *label = gtk_label_new (fw_labels_style (style));
  FwThumbnail     *picture = g_object_new (FW_TYPE_THUMBNAIL, "width-request", PICTURE_SIDE,
                                           "height-request", PICTURE_SIDE, NULL);
  GtkToggleButton *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, "group", group, NULL);

  show_sample (picture, sample, FALSE);
  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (picture));
  gtk_box_append (GTK_BOX (box), label);
  fw_widget_set_label (button, fw_labels_style (style));
  fw_compat_set_description (GTK_WIDGET (button), fw_maze_words_rule (style));

  return button;
}

static void
fw_maze_menu_init (FwMazeMenu *self)
{
  GtkToggleButton *previous = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  show_sample (self->fog_picture, &fog_sample, TRUE);

  for (guint i = 0; i < FW_N_STYLES; i++)
    {
      previous = self->styles[samples[i].style] = create_style_button (&samples[i], previous);
      gtk_box_append (self->style_box, GTK_WIDGET (previous));
      fw_connect (previous, "toggled", update, self);
    }

  for (guint i = G_N_ELEMENTS (sides); i-- > 0;)
    {
      g_autofree char *label = fw_labels_size ((FwSize){ sides[i], sides[i] });

      self->sizes[i] =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "group", self->other_size, NULL);
      gtk_box_prepend (self->size_box, GTK_WIDGET (self->sizes[i]));
      fw_connect (self->sizes[i], "toggled", update, self);
    }

  fw_compat_name_controls (GTK_WIDGET (self));
}

GtkWidget *
fw_maze_menu_new (FwSession *session)
{
  FwMazeMenu *self;

  g_return_val_if_fail (FW_IS_SESSION (session), NULL);

  self = g_object_new (FW_TYPE_MAZE_MENU, NULL);
  self->session = g_object_ref (session);

  return GTK_WIDGET (self);
}
