model_sources += files(
  'fw-analysis.c',
  'fw-curve.c',
  'fw-exact-chances.c',
  'fw-game-review.c',
)
