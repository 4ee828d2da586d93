coach_sources += files(
  'fw-goal-reason.c',
  'fw-goal-search.c',
  'fw-goal.c',
  'fw-puzzle-file.c',
  'fw-puzzle.c',
)
