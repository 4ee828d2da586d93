model_sources += files(
  'fw-game-kinds.c',
  'fw-game.c',
  'fw-maze-game.c',
  'fw-replay.c',
  'fw-stopwatch.c',
  'fw-tiles-game.c',
  'fw-timeline.c',
)
