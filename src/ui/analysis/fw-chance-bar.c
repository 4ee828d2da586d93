/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The buttons keep their places whatever they show, so that the pointer can stay where it is.
 * With large text they stand two by two. */

#include "ui/analysis/fw-chance-bar.h"

#include "model/fw-object.h"
#include "ui/a11y/fw-speech.h"
#include "ui/analysis/fw-coach-words.h"
#include "ui/widgets/fw-card-grid.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

/* The room for an arrow, in pixels, and for a chance, in ems. */
#define ARROW_WIDTH 22
#define CHANCE_WIDTH 3.1

struct _FwChanceBar
{
  AdwBin parent_instance;

  GtkWidget *buttons[FW_N_DIRECTIONS];
  GtkLabel  *labels[FW_N_DIRECTIONS];
};

G_DEFINE_FINAL_TYPE (FwChanceBar, fw_chance_bar, ADW_TYPE_BIN)

static const FwDirection order[] = { FW_DIRECTION_LEFT, FW_DIRECTION_UP, FW_DIRECTION_DOWN,
                                     FW_DIRECTION_RIGHT };

static guint chosen_signal;

static void
clicked_cb (FwChanceBar *self,
            GtkWidget   *button)
{
  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (self->buttons[direction] == button)
      g_signal_emit (self, chosen_signal, 0, direction);
}

static void
fw_chance_bar_map (GtkWidget *widget)
{
  GtkWidget *grid = adw_bin_get_child (ADW_BIN (widget));

  g_object_set (grid, "column-width", (int) (ARROW_WIDTH + CHANCE_WIDTH * fw_widget_get_em (widget)), NULL);
  gtk_widget_queue_resize (grid);

  GTK_WIDGET_CLASS (fw_chance_bar_parent_class)->map (widget);
}

static void
fw_chance_bar_class_init (FwChanceBarClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = fw_chance_bar_map;

  chosen_signal = fw_signal_new ("chosen", klass, G_TYPE_UINT);
}

static void
fw_chance_bar_init (FwChanceBar *self)
{
  GtkWidget *grid = g_object_new (FW_TYPE_CARD_GRID, NULL);

  adw_bin_set_child (ADW_BIN (self), grid);
  gtk_widget_add_css_class (GTK_WIDGET (self), "chance-bar");
  gtk_widget_set_direction (grid, GTK_TEXT_DIR_LTR);

  for (guint i = 0; i < FW_N_DIRECTIONS; i++)
    {
      g_autofree char *icon =
          g_strdup_printf ("fw-arrow-%s-symbolic", fw_direction_to_string (order[i]));
      GtkBox    *box = g_object_new (GTK_TYPE_BOX, "spacing", 3, "halign", GTK_ALIGN_CENTER, NULL);
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL);

      self->buttons[order[i]] = button;
      self->labels[order[i]] = g_object_new (GTK_TYPE_LABEL, NULL);
      gtk_box_append (box, gtk_image_new_from_icon_name (icon));
      gtk_box_append (box, GTK_WIDGET (self->labels[order[i]]));
      gtk_widget_set_parent (button, grid);
      fw_connect (button, "clicked", clicked_cb, self);
    }
}

static char *
name_move (FwChanceBar *self,
           FwDirection  direction)
{
  gboolean is_told = gtk_widget_get_visible (GTK_WIDGET (self->labels[direction]));

  return g_strjoin (" ", fw_direction_get_label (direction),
                    is_told ? gtk_label_get_text (self->labels[direction]) : NULL, NULL);
}

static void
show (FwChanceBar  *self,
      const FwTask *task,
      guint         told,
      char *(*format) (double chance))
{
  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      GtkWidget       *button = self->buttons[direction];
      double           chance = task->chances.of[direction];
      gboolean         is_told = chance != FW_NO_MOVE && (told >> direction & 1);
      gboolean         is_right = task->right >> direction & 1;
      g_autofree char *text = is_told ? format (chance) : NULL;
      g_autofree char *name = NULL;

      fw_label_show_text (self->labels[direction], text);
      fw_widget_set_class (button, "right", is_told && is_right);
      fw_widget_set_class (button, "wrong", is_told && !is_right && direction == task->played);
      gtk_widget_set_sensitive (button, chance != FW_NO_MOVE);

      name = name_move (self, direction);
      fw_widget_set_label (button, name);
    }
}

void
fw_chance_bar_show (FwChanceBar  *self,
                    const FwTask *task,
                    guint         told)
{
  g_return_if_fail (FW_IS_CHANCE_BAR (self) && task != NULL);

  show (self, task, told, fw_labels_percent);
}

void
fw_chance_bar_show_keys (FwChanceBar         *self,
                         const FwEndgameKeys *keys,
                         FwDirection          played,
                         gboolean             tells)
{
  FwTask task = { .played = played };

  g_return_if_fail (FW_IS_CHANCE_BAR (self) && keys != NULL);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      double chance = keys->chances[direction];

      task.chances.of[direction] = keys->results[direction] != FW_ENDGAME_NO_MOVE ? chance : FW_NO_MOVE;
      task.right |= (chance > 0 && fw_attempt_grade (keys, direction) <= FW_GRADE_GOOD) << direction;
    }

  show (self, &task, tells ? G_MAXUINT : 0, fw_coach_words_chance);
}

char *
fw_chance_bar_describe (FwChanceBar *self)
{
  GString *list;

  g_return_val_if_fail (FW_IS_CHANCE_BAR (self), NULL);

  list = g_string_new (NULL);
  for (guint i = 0; i < FW_N_DIRECTIONS; i++)
    if (gtk_widget_get_visible (GTK_WIDGET (self->labels[order[i]])))
      fw_speech_add_item (list, name_move (self, order[i]));

  return g_string_free (list, FALSE);
}
