core_sources += files(
  'fw-board.c',
  'fw-tiles.c',
)
