model_sources += files(
  'fw-advisor.c',
  'fw-reviewer.c',
  'fw-turns.c',
  'fw-weights.c',
)
