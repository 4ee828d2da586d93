coach_sources += files(
  'fw-risk.c',
)
