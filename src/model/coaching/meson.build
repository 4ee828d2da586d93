model_sources += files(
  'fw-advisor.c',
  'fw-autoplay.c',
  'fw-coaching.c',
  'fw-reviewer.c',
  'fw-turns.c',
  'fw-tutor.c',
  'fw-weights.c',
)
