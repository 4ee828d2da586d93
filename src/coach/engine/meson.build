coach_sources += files(
  'fw-coach.c',
  'fw-heuristic-search.c',
  'fw-huge-pages.c',
  'fw-line.c',
  'fw-network-search.c',
  'fw-network-sum.c',
  'fw-network.c',
  'fw-search.c',
)
