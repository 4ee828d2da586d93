coach_sources += files(
  'fw-book.c',
  'fw-coach.c',
  'fw-engine-file.c',
  'fw-heuristic-search.c',
  'fw-judge-sum.c',
  'fw-judge.c',
  'fw-line.c',
  'fw-network-search.c',
  'fw-network.c',
  'fw-search.c',
  'fw-unpack.c',
)
