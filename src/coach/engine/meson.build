coach_sources += files(
  'fw-book.c',
  'fw-engine-data.c',
  'fw-engine-file.c',
  'fw-engine.c',
  'fw-heuristic-search.c',
  'fw-network-search.c',
  'fw-network-sum.c',
  'fw-network.c',
  'fw-search.c',
  'fw-stage.c',
  'fw-tile-line.c',
  'fw-unpack.c',
)
