model_sources += files(
  'fw-cards.c',
  'fw-catalog.c',
  'fw-history.c',
  'fw-importer.c',
  'fw-scores.c',
  'fw-statistics.c',
  'fw-summary.c',
)
