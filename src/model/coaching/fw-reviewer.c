/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs a review on a worker thread. The worker has a copy of the game to itself, and shares only
 * its progress, which a timer passes on. */

#include "model/coaching/fw-reviewer.h"

#include "coach/advice/fw-coach.h"
#include "model/coaching/fw-coaching.h"
#include "model/coaching/fw-turns.h"
#include "model/fw-object.h"
#include "model/game/fw-tiles-game.h"

#define PROGRESS_INTERVAL_MS 50
#define PROGRESS_STEPS 1000

/* All that the worker thread touches. */
typedef struct
{
  FwGame    *game;
  FwCoaching coaching;
  int        progress; /* atomic */
  GError    *weights_error;
} Work;

struct _FwReviewer
{
  GObject parent_instance;

  FwGame   *game;
  GTask    *task;
  guint     timer_id;
  FwReview *review;
};

G_DEFINE_FINAL_TYPE (FwReviewer, fw_reviewer, G_TYPE_OBJECT)

enum
{
  PROP_PROGRESS = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint       done_signal;

static void
work_free (gpointer data)
{
  Work *work = data;

  g_object_unref (work->game);
  g_clear_error (&work->weights_error);
  g_free (work);
}

static gboolean
progress_cb (double   fraction,
             gpointer task)
{
  Work *work = g_task_get_task_data (task);

  g_atomic_int_set (&work->progress, (int) (fraction * PROGRESS_STEPS));

  return !g_cancellable_is_cancelled (g_task_get_cancellable (task));
}

static void
review_in_thread (GTask        *task,
                  gpointer      source,
                  gpointer      data,
                  GCancellable *cancellable)
{
  Work          *work = data;
  FwTilesGame   *game = FW_TILES_GAME (work->game);
  const FwRules *rules = &fw_game_get_setup (work->game)->rules;
  FwCoach        coach =
      fw_coaching_get_game_coach (work->coaching, rules->size, &work->weights_error);
  g_autoptr (GArray) turns = fw_turns_list (game);
  FwReview *review = fw_coach_review (&coach, (const FwTurn *) turns->data, turns->len,
                                      fw_tiles_game_get_board (game), rules, progress_cb, task);

  if (review != NULL)
    g_task_return_pointer (task, review, (GDestroyNotify) fw_review_free);
  else
    g_task_return_error_if_cancelled (task);
}

static void
reviewed_cb (GObject      *source,
             GAsyncResult *result,
             gpointer      data)
{
  FwReview   *review = g_task_propagate_pointer (G_TASK (result), NULL);
  FwReviewer *self = data;

  /* Cancelled, and @self is gone. */
  if (review == NULL)
    return;

  self->review = review;
  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROGRESS]);
  g_signal_emit (self, done_signal, 0);
}

static gboolean
timer_cb (gpointer self)
{
  g_object_notify_by_pspec (self, properties[PROP_PROGRESS]);

  return G_SOURCE_CONTINUE;
}

static void
fw_reviewer_get_property (GObject    *object,
                          guint       prop_id,
                          GValue     *value,
                          GParamSpec *pspec)
{
  Work *work = g_task_get_task_data (FW_REVIEWER (object)->task);

  if (prop_id == PROP_PROGRESS)
    g_value_set_double (value, (double) g_atomic_int_get (&work->progress) / PROGRESS_STEPS);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
fw_reviewer_dispose (GObject *object)
{
  FwReviewer *self = FW_REVIEWER (object);

  g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_handle_id (&self->timer_id, g_source_remove);

  G_OBJECT_CLASS (fw_reviewer_parent_class)->dispose (object);
}

static void
fw_reviewer_finalize (GObject *object)
{
  FwReviewer *self = FW_REVIEWER (object);

  g_clear_object (&self->task);
  g_clear_object (&self->game);
  g_clear_pointer (&self->review, fw_review_free);

  G_OBJECT_CLASS (fw_reviewer_parent_class)->finalize (object);
}

static void
fw_reviewer_class_init (FwReviewerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = fw_reviewer_get_property;
  object_class->dispose = fw_reviewer_dispose;
  object_class->finalize = fw_reviewer_finalize;

  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  done_signal = fw_signal_new ("done", klass, G_TYPE_NONE);
}

static void
fw_reviewer_init (FwReviewer *self)
{
}

FwReviewer *
fw_reviewer_new (FwGame *game)
{
  return fw_reviewer_new_for_coach (game, (FwCoaching){ FW_COACH_ENGINE }, NULL);
}

FwReviewer *
fw_reviewer_new_for_coach (FwGame    *game,
                           FwCoaching coaching,
                           GError   **error)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  FwReviewer *self;
  Work       *work;

  g_return_val_if_fail (FW_IS_TILES_GAME (game), NULL);

  if (!fw_review_check_length (fw_game_get_move_count (game), error))
    return NULL;

  work = g_new0 (Work, 1);
  work->coaching = coaching;
  work->game = fw_game_copy (game);

  self = g_object_new (FW_TYPE_REVIEWER, NULL);
  self->game = fw_game_copy (game);
  self->timer_id = g_timeout_add (PROGRESS_INTERVAL_MS, timer_cb, self);
  self->task = g_task_new (NULL, cancellable, reviewed_cb, self);
  g_task_set_task_data (self->task, work, work_free);
  g_task_run_in_thread (self->task, review_in_thread);

  return self;
}

const FwReview *
fw_reviewer_get_review (FwReviewer *self)
{
  return self->review;
}

const char *
fw_reviewer_get_problem (FwReviewer *self)
{
  Work *work = g_task_get_task_data (self->task);

  return self->review != NULL && work->weights_error != NULL ? work->weights_error->message : NULL;
}

const FwBoard *
fw_reviewer_get_board (FwReviewer *self,
                       guint       turn)
{
  fw_game_seek (self->game, turn);

  return fw_tiles_game_get_board (FW_TILES_GAME (self->game));
}
