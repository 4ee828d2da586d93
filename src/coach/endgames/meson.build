coach_sources += files(
  'fw-attempt.c',
  'fw-endgame-finder.c',
  'fw-endgame-reason.c',
)
