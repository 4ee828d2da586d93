model_sources += files(
  'fw-analysis.c',
  'fw-curve.c',
  'fw-drill.c',
  'fw-game-review.c',
)
