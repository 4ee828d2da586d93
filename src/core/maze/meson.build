core_sources += files(
  'fw-maze.c',
)
