/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A page only holds what it offers the window, and passes on its wishes as signals. It never
 * reaches for the window itself. */

#include "ui/page/fw-page.h"

#include "model/fw-object.h"

typedef struct
{
  FwSession          *session;
  GSimpleActionGroup *actions;
  char               *title;
  GtkWidget          *view;
  GtkWidget          *heading;
  GtkWidget          *bar;
  GtkWidget          *tools;
  gboolean            wide;
} FwPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FwPage, fw_page, ADW_TYPE_BIN)

enum
{
  PROP_SESSION = 1,
  PROP_TITLE,
  PROP_VIEW,
  PROP_HEADING,
  PROP_BAR,
  PROP_TOOLS,
  PROP_WIDE,
  N_PROPS
};

enum
{
  SPEAK,
  TOAST,
  ASK,
  CELEBRATE,
  OPEN,
  CLOSE,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint       signals[N_SIGNALS];

static FwPagePrivate *
get_private (FwPage *self)
{
  return fw_page_get_instance_private (self);
}

static void
sink_widget (GtkWidget **field,
             GtkWidget  *widget)
{
  if (widget != NULL)
    g_object_ref_sink (widget);

  g_clear_object (field);
  *field = widget;
}

static void
fw_page_get_property (GObject    *object,
                      guint       prop_id,
                      GValue     *value,
                      GParamSpec *pspec)
{
  FwPagePrivate *priv = get_private (FW_PAGE (object));

  switch (prop_id)
    {
    case PROP_SESSION:
      g_value_set_object (value, priv->session);
      break;
    case PROP_TITLE:
      g_value_set_string (value, priv->title);
      break;
    case PROP_VIEW:
      g_value_set_object (value, priv->view);
      break;
    case PROP_HEADING:
      g_value_set_object (value, priv->heading);
      break;
    case PROP_BAR:
      g_value_set_object (value, priv->bar);
      break;
    case PROP_TOOLS:
      g_value_set_object (value, priv->tools);
      break;
    case PROP_WIDE:
      g_value_set_boolean (value, priv->wide);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
fw_page_set_property (GObject      *object,
                      guint         prop_id,
                      const GValue *value,
                      GParamSpec   *pspec)
{
  FwPage        *self = FW_PAGE (object);
  FwPagePrivate *priv = get_private (self);

  switch (prop_id)
    {
    case PROP_SESSION:
      priv->session = g_value_dup_object (value);
      break;
    case PROP_TITLE:
      g_free (priv->title);
      priv->title = g_value_dup_string (value);
      break;
    case PROP_VIEW:
      g_set_weak_pointer (&priv->view, g_value_get_object (value));
      break;
    case PROP_HEADING:
      sink_widget (&priv->heading, g_value_get_object (value));
      break;
    case PROP_BAR:
      sink_widget (&priv->bar, g_value_get_object (value));
      break;
    case PROP_TOOLS:
      sink_widget (&priv->tools, g_value_get_object (value));
      break;
    case PROP_WIDE:
      priv->wide = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
fw_page_finalize (GObject *object)
{
  FwPagePrivate *priv = get_private (FW_PAGE (object));

  g_clear_weak_pointer (&priv->view);
  g_clear_object (&priv->heading);
  g_clear_object (&priv->bar);
  g_clear_object (&priv->tools);
  g_clear_object (&priv->actions);
  g_clear_object (&priv->session);
  g_free (priv->title);

  G_OBJECT_CLASS (fw_page_parent_class)->finalize (object);
}

static void
fw_page_class_init (FwPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags   flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = fw_page_get_property;
  object_class->set_property = fw_page_set_property;
  object_class->finalize = fw_page_finalize;

  properties[PROP_SESSION] =
      g_param_spec_object ("session", NULL, NULL, FW_TYPE_SESSION, flags | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_VIEW] = g_param_spec_object ("view", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_HEADING] = g_param_spec_object ("heading", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_BAR] = g_param_spec_object ("bar", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_TOOLS] = g_param_spec_object ("tools", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_WIDE] = g_param_spec_boolean ("wide", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SPEAK] = fw_signal_new ("speak", klass, G_TYPE_STRING);
  signals[TOAST] = fw_signal_new ("toast", klass, G_TYPE_STRING);
  signals[ASK] = fw_signal_new ("ask", klass, G_TYPE_POINTER);
  signals[CELEBRATE] = fw_signal_new ("celebrate", klass, G_TYPE_NONE);
  signals[OPEN] = fw_signal_new ("open", klass, FW_TYPE_PAGE);
  signals[CLOSE] = fw_signal_new ("close", klass, G_TYPE_NONE);
}

static void
fw_page_init (FwPage *self)
{
  get_private (self)->actions = g_simple_action_group_new ();
}

FwSession *
fw_page_get_session (FwPage *self)
{
  g_return_val_if_fail (FW_IS_PAGE (self), NULL);

  return get_private (self)->session;
}

GActionMap *
fw_page_get_actions (FwPage *self)
{
  g_return_val_if_fail (FW_IS_PAGE (self), NULL);

  return G_ACTION_MAP (get_private (self)->actions);
}

const char *
fw_page_get_title (FwPage *self)
{
  g_return_val_if_fail (FW_IS_PAGE (self), NULL);

  return get_private (self)->title;
}

GtkWidget *
fw_page_get_view (FwPage *self)
{
  g_return_val_if_fail (FW_IS_PAGE (self), NULL);

  return get_private (self)->view;
}

GtkWidget *
fw_page_get_heading (FwPage *self)
{
  g_return_val_if_fail (FW_IS_PAGE (self), NULL);

  return get_private (self)->heading;
}

GtkWidget *
fw_page_get_bar (FwPage *self)
{
  g_return_val_if_fail (FW_IS_PAGE (self), NULL);

  return get_private (self)->bar;
}

GtkWidget *
fw_page_get_tools (FwPage *self)
{
  g_return_val_if_fail (FW_IS_PAGE (self), NULL);

  return get_private (self)->tools;
}

void
fw_page_enable_action (FwPage     *self,
                       const char *name,
                       gboolean    enabled)
{
  GAction *action = g_action_map_lookup_action (fw_page_get_actions (self), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

void
fw_page_move (FwPage     *self,
              FwDirection direction,
              FwPress     press)
{
  g_return_if_fail (FW_IS_PAGE (self));

  if (fw_page_takes_moves (self))
    FW_PAGE_GET_CLASS (self)->move (self, direction, press);
}

gboolean
fw_page_takes_moves (FwPage *self)
{
  g_return_val_if_fail (FW_IS_PAGE (self), FALSE);

  return FW_PAGE_GET_CLASS (self)->move != NULL;
}

void
fw_page_move_focus (FwPage     *self,
                    FwDirection direction,
                    FwPress     press)
{
  static const GtkDirectionType ways[] = { GTK_DIR_UP, GTK_DIR_RIGHT, GTK_DIR_DOWN, GTK_DIR_LEFT };
  GtkWindow                    *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget                    *focus = gtk_window_get_focus (window);

  /* The focus begins on the scrolled window round the buttons, and never returns there. */
  if (GTK_IS_SCROLLED_WINDOW (focus))
    gtk_widget_child_focus (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (focus)),
                            GTK_DIR_TAB_FORWARD);
  else if (focus != NULL && (!gtk_widget_child_focus (GTK_WIDGET (self), ways[direction]) ||
                             GTK_IS_SCROLLED_WINDOW (gtk_window_get_focus (window))))
    gtk_widget_grab_focus (focus);

  gtk_window_set_focus_visible (window, TRUE);
}

gboolean
fw_page_wants_key (FwPage *self,
                   guint   keyval)
{
  g_return_val_if_fail (FW_IS_PAGE (self), FALSE);

  return FW_PAGE_GET_CLASS (self)->wants_key != NULL &&
         FW_PAGE_GET_CLASS (self)->wants_key (self, keyval);
}

void
fw_page_speak (FwPage     *self,
               const char *text)
{
  g_return_if_fail (FW_IS_PAGE (self));

  g_signal_emit (self, signals[SPEAK], 0, text);
}

void
fw_page_read (FwPage     *self,
              const char *prelude)
{
  g_autofree char *sight = NULL;
  g_autofree char *text = NULL;

  g_return_if_fail (FW_IS_PAGE (self));

  sight = FW_PAGE_GET_CLASS (self)->describe (self);
  text = prelude != NULL ? g_strjoin (" ", prelude, sight, NULL) : g_steal_pointer (&sight);
  fw_page_speak (self, text);
}

void
fw_page_toast (FwPage     *self,
               const char *text)
{
  g_return_if_fail (FW_IS_PAGE (self));

  g_signal_emit (self, signals[TOAST], 0, text);
}

void
fw_page_ask (FwPage    *self,
             GtkWidget *dialog)
{
  g_return_if_fail (FW_IS_PAGE (self));

  g_signal_emit (self, signals[ASK], 0, dialog);
}

void
fw_page_celebrate (FwPage *self)
{
  g_return_if_fail (FW_IS_PAGE (self));

  g_signal_emit (self, signals[CELEBRATE], 0);
}

void
fw_page_open (FwPage *self,
              FwPage *other)
{
  g_autoptr (FwPage) owned = g_object_ref_sink (other);

  g_return_if_fail (FW_IS_PAGE (self));

  g_signal_emit (self, signals[OPEN], 0, owned);
}

void
fw_page_close (FwPage *self)
{
  g_return_if_fail (FW_IS_PAGE (self));

  g_signal_emit (self, signals[CLOSE], 0);
}
