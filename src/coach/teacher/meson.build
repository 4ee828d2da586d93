coach_sources += files(
  'fw-review.c',
  'fw-rollout.c',
  'fw-trial.c',
)
