/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A row for each direction shows its key. Activated, it takes the next key that is pressed, until
 * Escape or until it loses the focus. */

#include "ui/dialogs/fw-key-chooser.h"

#include <glib/gi18n.h>

#include "ui/input/fw-keymap.h"
#include "ui/input/fw-layout.h"
#include "ui/widgets/fw-widget.h"

#define NO_DIRECTION FW_N_DIRECTIONS

struct _FwKeyChooser
{
  AdwPreferencesGroup parent_instance;

  GtkWidget *reset_button;
  GtkWidget *rows[FW_N_DIRECTIONS];
  GtkWidget *keys[FW_N_DIRECTIONS];

  GSettings *settings;
  guint      asked; /* the direction whose row waits for a key */
};

G_DEFINE_FINAL_TYPE (FwKeyChooser, fw_key_chooser, ADW_TYPE_PREFERENCES_GROUP)

static char *
describe_key (FwKeyChooser *self,
              FwDirection   direction)
{
  guint keyval = fw_layout_get_keyval (fw_keymap_get_own_key (self->settings, direction));

  if (direction == self->asked)
    return g_strdup (_ ("Press a letter or a sign"));

  return keyval != 0 ? gtk_accelerator_get_label (keyval, 0) : g_strdup (_ ("No key"));
}

static void
update (FwKeyChooser *self)
{
  g_autoptr (GVariant) chosen = g_settings_get_value (self->settings, "direction-keys");

  gtk_widget_set_sensitive (self->reset_button, g_variant_n_children (chosen) > 0);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      g_autofree char *key = describe_key (self, direction);
      g_autofree char *name = g_strjoin (": ", fw_direction_get_label (direction), key, NULL);

      gtk_label_set_text (GTK_LABEL (self->keys[direction]), key);
      fw_widget_set_class (self->keys[direction], "accent", direction == self->asked);
      fw_widget_set_label (self->rows[direction], name);
    }
}

static void
ask (FwKeyChooser *self,
     guint         direction)
{
  self->asked = direction;
  update (self);
}

static void
row_activated_cb (FwKeyChooser *self,
                  GtkWidget    *row)
{
  gtk_widget_grab_focus (row);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      if (row == self->rows[direction])
        ask (self, direction);
    }
}

static void
row_focus_changed_cb (FwKeyChooser *self)
{
  if (self->asked != NO_DIRECTION && !gtk_widget_has_focus (self->rows[self->asked]))
    ask (self, NO_DIRECTION);
}

static gboolean
key_pressed_cb (GtkEventController *controller,
                guint               keyval,
                guint               keycode,
                GdkModifierType     state,
                FwKeyChooser       *self)
{
  if (self->asked == NO_DIRECTION || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  fw_layout_follow (gtk_event_controller_get_current_event (controller));
  if (fw_keymap_can_own_key (keycode))
    fw_keymap_set_own_key (self->settings, self->asked, keycode);
  else if (keyval != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;

  ask (self, NO_DIRECTION);

  return GDK_EVENT_STOP;
}

static void
reset_cb (FwKeyChooser *self)
{
  /* The button is about to become insensitive. */
  gtk_widget_grab_focus (self->rows[FW_DIRECTION_UP]);
  g_settings_reset (self->settings, "direction-keys");
}

static void
fw_key_chooser_dispose (GObject *object)
{
  FwKeyChooser *self = FW_KEY_CHOOSER (object);

  self->asked = NO_DIRECTION;
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (fw_key_chooser_parent_class)->dispose (object);
}

static void
fw_key_chooser_class_init (FwKeyChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_key_chooser_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/dialogs/fw-key-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, FwKeyChooser, reset_button);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, reset_cb);
}

static void
fw_key_chooser_init (FwKeyChooser *self)
{
  static const FwDirection order[] = { FW_DIRECTION_UP, FW_DIRECTION_LEFT, FW_DIRECTION_DOWN,
                                       FW_DIRECTION_RIGHT };

  self->asked = NO_DIRECTION;
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", fw_direction_get_label (order[i]),
                                     "activatable", TRUE, NULL);
      GtkWidget *key = gtk_label_new (NULL);

      gtk_widget_add_css_class (key, "key");
      gtk_widget_set_valign (key, GTK_ALIGN_CENTER);
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), key);
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      fw_connect (row, "activated", row_activated_cb, self);
      fw_connect (row, "notify::has-focus", row_focus_changed_cb, self);
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), row);

      self->rows[order[i]] = row;
      self->keys[order[i]] = key;
    }
}

void
fw_key_chooser_set_settings (FwKeyChooser *self,
                             GSettings    *settings)
{
  g_return_if_fail (FW_IS_KEY_CHOOSER (self) && self->settings == NULL);

  self->settings = g_object_ref (settings);
  fw_connect (settings, "changed::direction-keys", update, self);
  update (self);
}
