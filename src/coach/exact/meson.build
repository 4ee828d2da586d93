coach_sources += files(
  'fw-risk.c',
  'fw-solver.c',
)
