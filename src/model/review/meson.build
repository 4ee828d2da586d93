model_sources += files(
  'fw-analysis.c',
  'fw-curve.c',
  'fw-game-review.c',
)
