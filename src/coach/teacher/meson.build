coach_sources += files(
  'fw-contrast.c',
  'fw-corner.c',
  'fw-engine-review.c',
  'fw-explanation.c',
  'fw-habits.c',
  'fw-move-comparison.c',
  'fw-move-theme.c',
  'fw-opinion.c',
  'fw-outcome.c',
  'fw-review.c',
  'fw-rollout.c',
  'fw-teacher.c',
)
