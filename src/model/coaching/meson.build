model_sources += files(
  'fw-coach-task.c',
  'fw-autoplay.c',
  'fw-coaching.c',
  'fw-reviewer.c',
  'fw-turns.c',
  'fw-hints.c',
  'fw-weights.c',
)
