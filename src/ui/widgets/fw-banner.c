/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-banner.h"

#include "ui/compat/fw-compat.h"
#include "ui/widgets/fw-widget.h"

struct _FwBanner
{
  AdwBin parent_instance;

  GtkLabel *label;
  GtkLabel *details;

  GPtrArray *texts; /* the newest first, and NULL after the last */
};

G_DEFINE_FINAL_TYPE (FwBanner, fw_banner, ADW_TYPE_BIN)

static void
update (FwBanner *self)
{
  char **texts = (char **) self->texts->pdata;

  fw_label_take_text (self->label, g_strdelimit (g_strjoinv (" · ", texts), "\n", ' '));
  fw_label_take_text (self->details, g_strjoinv ("\n\n", texts));
  if (self->texts->len == 0)
    fw_compat_release_focus (GTK_WIDGET (self));

  gtk_widget_set_visible (GTK_WIDGET (self), self->texts->len > 0);
}

static void
dismiss_cb (FwBanner *self)
{
  g_ptr_array_set_size (self->texts, 0);
  update (self);
}

static void
fw_banner_finalize (GObject *object)
{
  g_ptr_array_unref (FW_BANNER (object)->texts);

  G_OBJECT_CLASS (fw_banner_parent_class)->finalize (object);
}

static void
fw_banner_class_init (FwBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_banner_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/widgets/fw-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, FwBanner, label);
  gtk_widget_class_bind_template_child (widget_class, FwBanner, details);
  gtk_widget_class_bind_template_callback (widget_class, dismiss_cb);
}

static void
fw_banner_init (FwBanner *self)
{
  self->texts = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fw_banner_add (FwBanner   *self,
               const char *text)
{
  g_return_if_fail (FW_IS_BANNER (self));

  if (!g_ptr_array_find_with_equal_func (self->texts, text, g_str_equal, NULL))
    g_ptr_array_insert (self->texts, 0, g_strdup (text));

  update (self);
}

void
fw_banner_remove (FwBanner   *self,
                  const char *text)
{
  guint index;

  g_return_if_fail (FW_IS_BANNER (self));

  if (g_ptr_array_find_with_equal_func (self->texts, text, g_str_equal, &index))
    g_ptr_array_remove_index (self->texts, index);

  update (self);
}
