model_sources += files(
  'fw-finger.c',
  'fw-race.c',
  'fw-walk.c',
  'fw-wrong-turns.c',
)
