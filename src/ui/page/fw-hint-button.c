/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/fw-hint-button.h"

#include <glib/gi18n.h>

#include "ui/widgets/fw-button-content.h"
#include "ui/widgets/fw-widget.h"

struct _FwHintButton
{
  GtkBox parent_instance;

  FwButtonContent *content;
  GtkMenuButton   *more;
};

G_DEFINE_FINAL_TYPE (FwHintButton, fw_hint_button, GTK_TYPE_BOX)

enum
{
  PROP_SHOW_LABEL = 1,
};

static void
open_menu_cb (GtkMenuButton *button,
              gpointer       session)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) help = g_menu_new ();
  gboolean is_maze = fw_session_get_rules (session)->kind == FW_KIND_MAZE;

  g_menu_append (help, is_maze ? _ ("Show Solution") : _ ("Autoplay"),
                 is_maze ? "win.solution" : "win.autoplay");
  g_menu_append (help, _ ("Re_view Game"), "win.review");
  if (!is_maze)
    g_menu_append (help, _ ("Analysis _Board"), "win.analyse");

  /* Translators: above Autoplay, Review Game and the like in a menu, while a game is under way. */
  g_menu_append_section (menu, fw_session_help_counts (session) ? _ ("Counts as a Hint") : NULL,
                         G_MENU_MODEL (help));
  fw_menu_button_ensure_menu (button, G_MENU_MODEL (menu));
}

static void
fw_hint_button_set_property (GObject      *object,
                             guint         prop_id,
                             const GValue *value,
                             GParamSpec   *pspec)
{
  if (prop_id == PROP_SHOW_LABEL)
    g_object_set_property (G_OBJECT (FW_HINT_BUTTON (object)->content), "show-label", value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
fw_hint_button_class_init (FwHintButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = fw_hint_button_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_SHOW_LABEL,
      g_param_spec_boolean ("show-label", NULL, NULL, TRUE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (FW_TYPE_BUTTON_CONTENT);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/page/fw-hint-button.ui");
  gtk_widget_class_bind_template_child (widget_class, FwHintButton, content);
  gtk_widget_class_bind_template_child (widget_class, FwHintButton, more);
}

static void
fw_hint_button_init (FwHintButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fw_hint_button_set_session (FwHintButton *self,
                            FwSession    *session)
{
  g_return_if_fail (FW_IS_HINT_BUTTON (self));

  gtk_menu_button_set_create_popup_func (self->more, open_menu_cb, session, NULL);
}
