coach_sources += files(
  'fw-move-comparison.c',
  'fw-review.c',
  'fw-rollout.c',
)
