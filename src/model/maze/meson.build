model_sources += files(
  'fw-finger.c',
  'fw-flags.c',
  'fw-journey.c',
  'fw-race.c',
  'fw-walk.c',
  'fw-wrong-turns.c',
)
