/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/fw-loading-page.h"

#include <glib/gi18n.h>

struct _FwLoadingPage
{
  FwPage parent_instance;
};

G_DEFINE_FINAL_TYPE (FwLoadingPage, fw_loading_page, FW_TYPE_PAGE)

static void
fw_loading_page_move (FwPage     *self,
                      FwDirection direction,
                      FwPress     press)
{
  fw_page_read (self, NULL);
}

static char *
fw_loading_page_describe (FwPage *self)
{
  return g_strdup (_ ("Loading your game…"));
}

static void
fw_loading_page_class_init (FwLoadingPageClass *klass)
{
  FW_PAGE_CLASS (klass)->move = fw_loading_page_move;
  FW_PAGE_CLASS (klass)->describe = fw_loading_page_describe;

  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               "/fourways/window/fw-loading-page.ui");
}

static void
fw_loading_page_init (FwLoadingPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

FwPage *
fw_loading_page_new (FwSession *session)
{
  return g_object_new (FW_TYPE_LOADING_PAGE, "session", session, NULL);
}
